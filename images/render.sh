#!/usr/bin/env bash
# Renders the tiles from source/, once for each theme's style sheet, lists them in
# images.qrc, and compiles that into the resource file that the program embeds.
set -euo pipefail
cd "$(dirname "$0")/.."

# The largest cell is 96 pixels, on a screen that may have twice as many.
size=192

# Every picture is in memory while the program runs, and optipng makes them two fifths smaller.
render() {
	rsvg-convert --width $size --height $size --stylesheet "images/source/$2.css" --output "$3" "$1"
	optipng -quiet -strip all "$3"
}

themes=(dark contrast classic)
for source in images/source/*.svg; do
	name=$(basename "$source" .svg).png
	render "$source" light "images/$name"
	[ "$name" != icon.png ] || continue
	for theme in "${themes[@]}"; do
		mkdir -p "images/$theme"
		render "$source" "$theme" "images/$theme/$name"
	done
done

{
	printf '<RCC>\n  <qresource prefix="/">\n'
	find images -name '*.png' | LC_ALL=C sort | sed 's|.*|    <file>&</file>|'
	printf '  </qresource>\n</RCC>\n'
} >images.qrc

# These options leave out file times and compression, so the same pictures give the same bytes.
"$(pkg-config --variable=libexecdir Qt6Core)/rcc" --binary --no-compress --format-version 1 \
	--output widgets/images.rcc images.qrc
