#!/usr/bin/env bash
# Builds the Windows installer from the folder that build-zip.sh has left in build/windows.
# shellcheck source=deploy/common.sh
. "$(dirname "$0")/../common.sh"

name=minesweeper-$VERSION-windows-x86_64
work=$PWD/build/windows
[ -d "$work/$name" ] || fail "$work/$name is missing: run deploy/windows/build-zip.sh first"

# path_for_nsis PATH: MSYS2's makensis is a Windows program.
path_for_nsis() {
	if [ -n "${MSYSTEM:-}" ]; then cygpath -w "$1"; else echo "$1"; fi
}

# shellcheck disable=SC2016 # $INSTDIR is for NSIS.
find "$work/$name" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
	sed 's|/|\\|g' >"$work/removals.nsh"

rm -f dist/minesweeper-*-windows-*-setup.exe
makensis -V2 -WX -INPUTCHARSET UTF8 \
	-DVERSION="$VERSION" -DNUMBERS="$(echo "${VERSION%%[!0-9.]*}.0.0.0" | cut -d. -f1-4)" \
	-DROOT="$(path_for_nsis "$work/$name")" \
	-DICON="$(path_for_nsis "$work/minesweeper.ico")" \
	-DREMOVALS="$(path_for_nsis "$work/removals.nsh")" \
	-DOUTPUT="$(path_for_nsis "$PWD/dist/$name-setup.exe")" \
	deploy/windows/installer.nsi
write_checksums
