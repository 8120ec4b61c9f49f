#!/usr/bin/env bash
# The slow proofs of installing and starting, as far as one Linux machine can give them.
# Run as root on Debian 12. docs/releasing.md lists the tools that each step needs.
#
# Usage: check_platforms.sh [deb] [failures] [wayland] [install] [windows] [macos]
set -euo pipefail
cd "$(dirname "$0")/.."

target=${CARGO_TARGET_DIR:-$PWD/target}
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# play DATA_FOLDER COMMAND...
play() { /usr/bin/python3 -B scripts/play_both.py "$@"; }

# A minimal system with the package and nothing else, as $root.
install_deb() {
  root=$work/root
  [ -d "$root" ] && return
  cargo build --locked --profile dist
  /usr/bin/python3 scripts/package.py "$target/dist" deb
  debootstrap --variant=minbase bookworm "$root" >/dev/null
  cp dist/*.deb "$root/app.deb"
  DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -y -qq --no-install-recommends /app.deb >/dev/null
  chroot "$root" useradd --create-home player
  entry=$root/usr/share/applications/pig-tac-toe.desktop
  as_player=(chroot --userspec=player:player "$root" env -u XDG_RUNTIME_DIR HOME=/home/player)
}

deb() {
  install_deb
  lintian --fail-on error,warning dist/*.deb
  desktop-file-validate "$entry"
  appstreamcli validate --no-net "$root"/usr/share/metainfo/*.xml
  play "$root/home/player/.config/pig-tac-toe" "${as_player[@]}" "$(sed -n 's/^Exec=//p' "$entry")"
}

# Takes libraries away from the minimal system, and expects to be told why the app cannot start.
failures() {
  install_deb
  local libraries=$root/usr/lib/x86_64-linux-gnu report=$root/home/player/.config/pig-tac-toe/crash.txt
  for fault in "libxkbcommon-x11.so.0=library is missing" "libXcursor.so.1=library is missing" "dri=no usable graphics"; do
    mv "$libraries/${fault%=*}" "$work/hidden"
    rm -f "$report"
    # Without zenity there is no message box to close.
    if xvfb-run -a -s -ac "${as_player[@]}" PATH=/nowhere /usr/bin/pig-tac-toe 2>"$work/said"; then
      echo "It started without ${fault%=*}" && exit 1
    fi
    grep "${fault#*=}" "$work/said"
    grep -q "${fault#*=}" "$report"
    mv "$work/hidden" "$libraries/${fault%=*}"
  done
}

wayland() {
  cargo build --locked --release
  play --weston "$work/wayland" "$target/release/pig-tac-toe" --data-dir "$work/wayland"
}

# Debug builds, since what is in question is whether the binary needs its sources.
install() {
  git clone --quiet . "$work/checkout"
  (cd "$work/checkout" && cargo package --locked --no-verify --target-dir "$work/crate")
  tar -xzf "$work"/crate/package/*.crate -C "$work/crate"
  cargo install --debug --locked --target-dir "$target" --root "$work/from-git" --git "file://$work/checkout"
  cargo install --debug --locked --target-dir "$target" --root "$work/from-crate" --path "$work"/crate/pig-tac-toe-*
  rm -rf "$work/checkout" "$work/crate"
  for source in from-git from-crate; do
    play "$work/$source/data" env -C / "$work/$source/bin/pig-tac-toe" --data-dir "$work/$source/data"
  done
}

# With RUST_SRC set to the standard library's source, it is built too, for a target that rustup lacks.
cross() {
  if [ -n "${RUST_SRC:-}" ]; then
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$RUST_SRC cargo "$1" -Zbuild-std --locked "${@:2}"
  else
    cargo "$1" --locked "${@:2}"
  fi
}

windows() {
  cross build --release --target x86_64-pc-windows-gnu
  local exe=$target/x86_64-pc-windows-gnu/release/pig-tac-toe.exe
  export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
  xvfb-run -a sh -c 'wineboot --init; wineserver --wait' 2>/dev/null
  # Rust's random numbers come from a library that Wine 8 lacks. This stand-in is never shipped.
  x86_64-w64-mingw32-gcc -shared -x c - -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" -ladvapi32 <<'C'
unsigned char SystemFunction036(void *buffer, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) { return SystemFunction036(buffer, length); }
C
  wine "$exe" --version | grep pig-tac-toe
  (cd "$work" && wine cmd /c "$(winepath --windows "$exe") --print-settings > settings.txt" && wineserver --wait)
  grep goal "$work/settings.txt"
  local data=$WINEPREFIX/drive_c/users/root/AppData/Roaming/pig-tac-toe/config
  play "$data" wine "$exe"
  wineserver --kill --wait || true
  rm -r "$data"
  # As in a virtual machine: OpenGL is too old, and the app has to go over to wgpu.
  # It would choose Direct3D, whose shaders Wine 8 cannot compile.
  WGPU_BACKEND=vulkan MESA_GL_VERSION_OVERRIDE=1.1 MESA_GLES_VERSION_OVERRIDE=1.1 play "$data" wine "$exe"
  wineserver --kill || true
}

macos() {
  cross clippy --target aarch64-apple-darwin -- -D warnings
}

[ $# -gt 0 ] || set -- deb failures wayland install windows macos
for step; do
  "$step"
  echo "Passed: $step"
done
