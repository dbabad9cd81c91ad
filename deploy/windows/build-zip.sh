#!/usr/bin/env bash
# Builds the Windows zip: natively in an MSYS2 shell, or else by cross-compiling on Debian.
# shellcheck source=deploy/common.sh
. "$(dirname "$0")/../common.sh"

name=minesweeper-$VERSION-windows-x86_64
work=build/windows
root=$work/$name
fresh_folder "$work"
mkdir -p "$root"
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1

build_programs() {
	local size
	for size in 16 24 32 48 256; do
		rsvg-convert --width $size --height $size --output "$work/icon-$size.png" images/source/icon.svg
	done
	icotool --create --output "$work/minesweeper.ico" "$work"/icon-{16,24,32,48}.png --raw "$work/icon-256.png"
	local numbers=${VERSION%%[!0-9.]*}
	sed "s/@VERSION@/$VERSION/; s/@NUMBERS@/${numbers//./,}/" deploy/windows/minesweeper.rc >"$work/minesweeper.rc"
	"${tools}windres" -I "$work" -I deploy/windows "$work/minesweeper.rc" "$work/resources.o"
	build_program "$root/minesweeper.exe" "-H windowsgui -extldflags=$work/resources.o"
	CGO_ENABLED=0 build_program "$root/minesweeper-cli.exe"
}

# copy_imports FOLDER... copies every DLL that the package imports and that is in one of the folders, until none is missing.
copy_imports() {
	local dll folder before=-1
	while [ ${#borrowed[@]} -gt "$before" ]; do
		before=${#borrowed[@]}
		for dll in $(find "$root" \( -name '*.exe' -o -name '*.dll' \) -exec "${tools}objdump" -p {} + | awk '/DLL Name:/ { print $3 }' | sort -u); do
			for folder in "$@"; do
				if [ ! -e "$root/$dll" ] && [ -e "$folder/$dll" ]; then
					cp "$folder/$dll" "$root/"
					borrowed+=("$folder/$dll")
				fi
			done
		done
	done
}

cross_build() {
	local qt=${QT_MINGW:-${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper/qt-mingw}
	deploy/windows/build-qt.sh "$qt"
	export CC=${tools}gcc-posix CXX=${tools}g++-posix PKG_CONFIG_LIBDIR=$qt/lib/pkgconfig
	build_programs
	install -D "$qt/plugins/platforms/qwindows.dll" "$root/platforms/qwindows.dll"
	copy_translations /usr/share/qt6/translations "$root/translations"
	borrowed+=(/usr/share/qt6/translations/qtbase_de.qm)
	cp "$qt"/bin/Qt6{Core,Gui,Widgets}.dll "$root/"
	copy_imports "$(dirname "$("$CXX" -print-file-name=libstdc++-6.dll)")" /usr/x86_64-w64-mingw32/lib
	find "$root" -name '*.dll' -exec "${tools}strip" {} +
	write_notices "$root/licenses" "$(pkg-config --modversion Qt6Core)" \
		"the orig tarball of Debian's qt6-base package, named in libraries/SOURCES.txt" /usr/share/common-licenses/{LGPL-3,GPL-3}
	# The host's Qt is from the same source, so its notice covers the libraries that are built into this one.
	debian_notices "$root/licenses" "${borrowed[@]}" "/usr/lib/$(gcc -dumpmachine)/libQt6Core.so.6"
}

native_build() {
	build_programs
	local deployer without=(--no-translations --no-opengl-sw --no-system-d3d-compiler)
	deployer=$(command -v windeployqt6 || command -v windeployqt-qt6 || command -v windeployqt)
	# A newer one copies any dxcompiler.dll on the path, which no package owns.
	[[ $("$deployer" --help 2>&1 || true) != *--no-system-dxc-compiler* ]] || without+=(--no-system-dxc-compiler)
	"$deployer" "${without[@]}" "$root/minesweeper.exe"
	copy_translations "$MINGW_PREFIX/share/qt6/translations" "$root/translations"
	copy_imports "$MINGW_PREFIX/bin"
	local texts=$MINGW_PREFIX/share/licenses dll package
	write_notices "$root/licenses" "$(pkg-config --modversion Qt6Core)" \
		"the qt6-base package named in libraries/SOURCES.txt, from https://packages.msys2.org" "$texts"/qt6-base/{LGPL,GPL}-3.0-only.txt
	mkdir -p "$root/licenses/libraries"
	cp "$texts/qt6-base/Qt-GPL-exception-1.0.txt" "$root/licenses/libraries/"
	{
		pacman -Qqo "$MINGW_PREFIX/share/qt6/translations/qtbase_de.qm"
		for dll in "$root"/*.dll; do
			pacman -Qqo "$MINGW_PREFIX/bin/${dll##*/}"
		done
	} | sort -u | while read -r package; do
		pacman -Q "$package"
		pacman -Qql "$package" | { grep "/share/licenses/.*[^/]$" || true; } | xargs -r cat >"$root/licenses/libraries/$package.txt"
	done >"$root/licenses/libraries/SOURCES.txt"
}

borrowed=()
if [ -n "${MSYSTEM:-}" ]; then
	tools=
	native_build
else
	tools=x86_64-w64-mingw32-
	cross_build
fi
printf '[Paths]\nPrefix = .\nPlugins = .\nTranslations = translations\n' >"$root/qt.conf"
rm -f dist/minesweeper-*-windows-*.zip
(cd "$work" && zip -qr9 "../../dist/$name.zip" "$name")
write_checksums
