#!/usr/bin/env bash
# Makes sure that the system packages of the named groups are there. On Debian and
# Ubuntu it installs them; elsewhere it prints the line that does.
set -euo pipefail

debian_packages() {
	case $1 in
	build) echo g++ pkg-config qt6-base-dev qt6-qpa-plugins qt6-translations-l10n libgl-dev fonts-dejavu-core ;;
	test) echo xvfb openbox dbus at-spi2-core x11-xkb-utils qt6-gtk-platformtheme fonts-wqy-microhei fonts-noto-core fontconfig ;;
	checks) echo xauth xdotool python3-pyatspi ;;
	bench) echo sgt-puzzles kmines ;;
	images) echo librsvg2-bin optipng qt6-base-dev-tools ;;
	dist) echo dpkg-dev qt6-wayland ;;
	windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build qt6-base-dev-tools dpkg-dev xz-utils zip nsis icoutils librsvg2-bin ;;
	*) echo "unknown group of packages: $1" >&2 && exit 2 ;;
	esac
}

install_on_debian() {
	local group package wanted missing=() sudo=()
	for group in "$@"; do
		wanted=$(debian_packages "$group")
		for package in $wanted; do
			# pkg-config is a name that another package provides on newer systems.
			[ "$package" != pkg-config ] || ! command -v pkg-config >/dev/null || continue
			dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
		done
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	echo "These system packages are missing: ${missing[*]}"
	if [ "$(id -u)" -ne 0 ]; then
		local answer=
		printf 'Install them with sudo apt-get? [y/N] '
		read -r answer || true
		if [[ $answer != [yY]* ]]; then
			printf '\nNothing was installed. To do it yourself: sudo apt-get install %s\n' "${missing[*]}"
			exit 1
		fi
		sudo=(sudo)
	fi
	# One unreachable source must not stop the others from being used.
	"${sudo[@]}" apt-get update || true
	"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

has_qt() {
	if [ "$(uname -s)" = Darwin ]; then
		[ -d /opt/homebrew/lib/QtWidgets.framework ] || [ -d /usr/local/lib/QtWidgets.framework ]
	else
		command -v "${CXX:-g++}" >/dev/null && pkg-config --exists Qt6Widgets 2>/dev/null
	fi
}

advise() {
	echo "Qt 6 or a C++ compiler is missing. Install them, then try again:"
	if [ -n "${MSYSTEM:-}" ]; then
		local prefix=${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}
		echo "  pacman -S --needed make zip $prefix-gcc $prefix-pkgconf $prefix-qt6-base $prefix-qt6-translations $prefix-librsvg $prefix-icoutils $prefix-nsis"
	elif [ "$(uname -s)" = Darwin ]; then
		echo "  xcode-select --install; brew install qtbase qttranslations librsvg"
	elif command -v dnf >/dev/null; then
		echo "  sudo dnf install gcc-c++ pkgconf-pkg-config qt6-qtbase-devel qt6-qttranslations setxkbmap xorg-x11-server-Xvfb openbox dbus-daemon at-spi2-core"
	elif command -v pacman >/dev/null; then
		echo "  sudo pacman -S --needed gcc pkgconf qt6-base qt6-translations xorg-setxkbmap xorg-server-xvfb openbox dbus at-spi2-core"
	else
		echo "  g++, pkg-config, and the development files of Qt 6 Widgets"
	fi
	exit 1
}

if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
	install_on_debian "$@"
elif ! has_qt; then
	advise
fi
