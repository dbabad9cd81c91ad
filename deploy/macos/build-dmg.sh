#!/usr/bin/env bash
# Builds Minesweeper.app with Homebrew's Qt inside, and a disk image of it.
# shellcheck source=deploy/common.sh
. "$(dirname "$0")/../common.sh"
. deploy/macos/libraries.sh

work=build/macos
app=$work/image/Minesweeper.app
brew=$(brew --prefix)
command -v rsvg-convert >/dev/null || fail "rsvg-convert is missing: brew install librsvg"
fresh_folder "$work"
mkdir -p "$app"/Contents/{MacOS,Resources} "$work/minesweeper.iconset"

# macdeployqt rewrites the paths of the libraries, which needs room in the header.
build_program "$app/Contents/MacOS/minesweeper" -extldflags=-Wl,-headerpad_max_install_names
write_plist() { sed "s/@VERSION@/${VERSION%%[!0-9.]*}/; s/@MINIMUM@/$(minimum_macos "$app")/" deploy/macos/Info.plist >"$app/Contents/Info.plist"; }
write_plist
for size in 16 32 128 256 512; do
	icon=$work/minesweeper.iconset/icon_${size}x$size
	rsvg-convert --width $size --height $size --output "$icon.png" images/source/icon.svg
	rsvg-convert --width $((2 * size)) --height $((2 * size)) --output "$icon@2x.png" images/source/icon.svg
done
iconutil --convert icns --output "$app/Contents/Resources/minesweeper.icns" "$work/minesweeper.iconset"

"$brew/bin/macdeployqt" "$app" "-libpath=$brew/lib"
complete_bundle "$app" "$brew/lib"
check_imports "$app"
write_plist # Again, as the libraries may need a newer macOS than the program.
copy_translations "$brew/share/qt/translations" "$app/Contents/Resources/translations"
printf '[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n' >"$app/Contents/Resources/qt.conf"

# Homebrew installs no licence texts with Qt, so they come from its source. Other formulae have theirs at the top of their folders.
licenses=$app/Contents/Resources/licenses
brew fetch --build-from-source qtbase
tar -xf "$(brew --cache --build-from-source qtbase)" -C "$work" --strip-components 1 '*/LICENSES/*'
write_notices "$licenses" "$("$brew/bin/qmake" -query QT_VERSION)" \
	"brew fetch --build-from-source, with the formulae named in libraries/SOURCES.txt" "$work"/LICENSES/{LGPL,GPL}-3.0-only.txt
mkdir -p "$licenses/libraries"
cp -R "$work/LICENSES" "$licenses/libraries/qtbase"
cp "$work/LICENSES/Qt-GPL-exception-1.0.txt" "$licenses/libraries/"
brew list --versions qtbase qttranslations >"$licenses/libraries/SOURCES.txt"
for library in "$app"/Contents/Frameworks/*.dylib; do
	# Homebrew's link to a library leads to Cellar/FORMULA/VERSION/lib.
	links=("$brew"/opt/*/lib/"${library##*/}")
	source=$(realpath "${links[0]}")
	folder=${source%/lib/*}
	formula=$(basename "${folder%/*}")
	print_licences "$formula" "$folder" >"$licenses/libraries/$formula.txt"
	echo "$formula ${folder##*/}"
done | sort -u >>"$licenses/libraries/SOURCES.txt"

# Last, as any later change would break the signature. "-" signs ad hoc, which Apple silicon requires at least.
# Apple advises against --deep because it gives all code the same entitlements; nothing here has any.
codesign --force --deep --sign - "$app"
codesign --verify --deep --strict "$app"
check_start "$app" "$brew" "$work"

ln -s /Applications "$work/image/Applications"
rm -f dist/minesweeper-*.dmg
hdiutil create -volname Minesweeper -srcfolder "$work/image" -format UDZO "dist/minesweeper-$VERSION-macos-$(uname -m).dmg"
write_checksums
