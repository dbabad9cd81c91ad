# shellcheck shell=bash
# What the packaging scripts share. They work in build/ and deliver to dist/.
set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."
: "${VERSION:?run this through make, which sets VERSION}"
mkdir -p build dist

fail() { echo "$1" >&2 && exit 1; }
fresh_folder() { rm -rf "$1" && mkdir -p "$1"; }

# build_program OUTPUT [LINKER FLAGS]
build_program() {
	go build -trimpath -buildmode="${BUILDMODE:-default}" -ldflags "-s -w -X main.version=$VERSION ${2:-}" -o "$1" .
}

# copy_translations FROM TO copies Qt's own words in each language that the game speaks.
copy_translations() {
	mkdir -p "$2"
	cp "$1"/qtbase_{de,es,tr,zh_CN}.qm "$2/"
}

# print_licences NAME FOLDER prints the licence files at the top of a folder, and fails if there is none.
print_licences() {
	local files file
	files=$(find -L "$2" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name '*GPL-*.txt' \) | sort)
	[ -n "$files" ] || fail "found no licence for $1 in $2"
	while read -r file; do
		printf '==== %s: %s ====\n\n%s\n\n' "$1" "${file##*/}" "$(cat "$file")"
	done <<<"$files"
}

# Prints the licence of Go and of every module that is compiled in.
go_notices() {
	local name folder
	folder=$(go env GOROOT)
	[ -e "$folder/LICENSE" ] || folder=$folder/.. # Where Homebrew keeps it.
	print_licences "Go $(go env GOVERSION)" "$folder"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}' . | sort -u |
		while IFS='|' read -r name folder; do
			[ -z "$name" ] || print_licences "$name" "$folder"
		done
}

# write_notices FOLDER QT_VERSION QT_SOURCE LGPL_FILE GPL_FILE
write_notices() {
	mkdir -p "$1"
	go_notices >"$1/Go-modules.txt"
	sed "s|@QT_VERSION@|$2|g; s|@QT_SERIES@|${2%.*}|g; s|@QT_SOURCE@|$3|" deploy/Qt-notice.txt >"$1/Qt.txt"
	cp "$4" "$1/LGPL-3.txt"
	cp "$5" "$1/GPL-3.txt"
}

# debian_notices FOLDER FILE...: the copyright file and source version of each Debian package that a file comes from.
debian_notices() {
	local folder=$1 file package
	shift
	mkdir -p "$folder/libraries"
	for file in "$@"; do
		file=$(realpath "$file")
		# Debian knows some files only by their names from before /lib moved into /usr.
		{ dpkg -S "$file" 2>/dev/null || dpkg -S "${file#/usr}"; } | cut -d: -f1
	done | sort -u | while read -r package; do
		cp -L "/usr/share/doc/$package/copyright" "$folder/libraries/$package.txt"
		dpkg-query -W -f '${Package}: apt-get source ${source:Package}=${source:Version}\n' "$package"
	done | sort -u >"$folder/libraries/SOURCES.txt"
	cp -rL /usr/share/common-licenses "$folder/libraries/"
}

write_checksums() {
	local sum=(sha256sum)
	command -v sha256sum >/dev/null || sum=(shasum -a 256)
	(cd dist && "${sum[@]}" minesweeper* >SHA256SUMS)
}
