#!/usr/bin/env bash
# Builds and tests the Windows app under Wine, in build/wine. See docs/building.md for what it needs.
# With no arguments it takes every step; otherwise those named: prepare storage platform build pack installer.
set -euo pipefail
if [ -z "${DICEBEAST_XVFB:-}" ]; then
  DICEBEAST_XVFB=1 exec xvfb-run -a -s "-screen 0 1920x1200x24" "$0" "$@"
fi
cd "$(dirname "$0")/../.."

work=$PWD/build/wine
packages=$work/python/Lib/site-packages
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase,mscms=n,b'
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
unset QT_QPA_PLATFORM
mkdir -p "$work"
trap 'wineserver --kill || true' EXIT

# Python under Wine cannot use a file as its output, only a pipe.
windows() { wine "$@" </dev/null 2>&1 | cat; }
python() { windows "$work/python/python.exe" "$@"; }
fail() { echo "$1" >&2; exit 1; }

prepare() {
  rm -rf "$work/python" "$work/icu" "$WINEPREFIX"
  micromamba create -qy -p "$work/python" -c conda-forge --platform win-64 python=3.11
  micromamba create -qy -p "$work/icu" -c conda-forge --platform win-64 icu=78
  rm -rf "${work:?}/python/lib" # Lib's twin, which would hide it
  uv export --quiet --frozen --no-emit-project --output-file "$work/requirements.txt"
  uv pip install --quiet --target "$packages" --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --only-binary :all: --requirement "$work/requirements.txt"
  uv pip install --quiet --target "$packages" --no-deps --editable .
  windows wineboot --init
  windows winecfg -v win10
  cp /usr/share/fonts/opentype/inter/Inter-*.otf "$WINEPREFIX/drive_c/windows/Fonts"
  stand_ins
}

# Three libraries that Windows has and Wine 8 has not. They go into Wine, never into the app.
stand_ins() {
  local system=$WINEPREFIX/drive_c/windows/system32
  x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" packaging/wine/bcryptprimitives.c -ladvapi32
  x86_64-w64-mingw32-gcc -shared -o "$system/mscms.dll" packaging/wine/mscms.c
  {
    echo EXPORTS
    x86_64-w64-mingw32-objdump -p "$packages/PySide6/Qt6Core.dll" | grep -oE '\b(ucnv|UCNV)_\w+' | sort -u |
      sed 's/.*/& = icuuc78.&_78/'
  } >"$work/icuuc.def"
  x86_64-w64-mingw32-gcc -shared -o "$system/icuuc.dll" "$work/icuuc.def"
  cp "$work"/icu/Library/bin/icu{uc,dt}78.dll "$system"
}

storage() {
  python -m pytest -q -p no:cacheprovider tests/engine/campaign --deselect tests/engine/campaign/test_crashes.py
}

# The other tests that meet the system: files, sockets, threads, processes and sound.
platform() {
  python -m pytest -q -p no:cacheprovider tests/engine/{exchange,lab,test_frozen.py} tests/desktop/web \
    tests/desktop/test_{cli,clips,exchange,opening,platforms,recovery,sound,stream_restart,stream_server,window}.py
}

build() { python packaging/build.py --dist build/wine/dist; }

pack() { uv run --no-sync python packaging/downloads.py --dist "$work/dist"; }

installer() {
  local home app shortcut setup=("$work"/dist/downloads/*-setup.exe)
  home=$WINEPREFIX/drive_c/users/$(id -un)
  app=$home/AppData/Local/Programs/Dicebeast
  shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Dicebeast.lnk"
  rm -rf "$app"
  windows "${setup[0]}" /S
  touch "$app/_internal/from-an-older-version" "$app/Mine.dicebeast"
  windows "${setup[0]}" /S
  diff -r -x Uninstall.exe -x Mine.dicebeast "$work/dist/Dicebeast" "$app" || fail "The installed files differ."
  [ -f "$shortcut" ] || fail "There is no Start menu entry."
  windows reg query 'HKCU\Software\Classes\.dicebeast' | grep Dicebeast.Campaign
  windows reg query 'HKCU\Software\Classes\Dicebeast.Campaign\shell\open\command' | grep -F 'Dicebeast.exe" "%1"'
  WINEPATH='' windows "$app/dicebeast-cli.exe" --smoke-test "Z:$work/installed.png"

  windows "$app/Uninstall.exe" /S
  wineserver --wait # the uninstaller hands over to a copy of itself
  [ "$(ls -A "$app")" = Mine.dicebeast ] || fail "Uninstalling should leave the campaign and nothing else."
  [ ! -e "$shortcut" ] || fail "The Start menu entry is still there."
  if grep -iE 'Classes.*Dicebeast|Uninstall.*Dicebeast' "$WINEPREFIX/user.reg"; then fail "Registry keys are left."; fi
  echo "Installing, upgrading and uninstalling passed."
}

[ $# -gt 0 ] || set -- prepare storage platform build pack installer
for step; do
  echo "== $step"
  case $step in
    prepare) prepare ;;
    storage) storage ;;
    platform) platform ;;
    build) build ;;
    pack) pack ;;
    installer) installer ;;
    *) fail "There is no step called $step." ;;
  esac
done
