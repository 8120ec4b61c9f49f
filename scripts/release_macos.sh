#!/usr/bin/env bash
# Builds the disk image into `dist`, and starts the app from it. Run it on a Mac. PROFILE=dev makes it quick.
set -euo pipefail
cd "$(dirname "$0")/.."
profile=${PROFILE:-dist}

for target in aarch64-apple-darwin x86_64-apple-darwin; do
  rustup target add "$target"
  cargo build --locked --profile "$profile" --target "$target"
done
mkdir -p target/universal
lipo -create -output target/universal/pig-tac-toe target/*-apple-darwin/"${profile/#dev/debug}"/pig-tac-toe
imports=$(nm -m -arch all target/universal/pig-tac-toe)
if grep 'undefined.*ProcessTap' <<<"$imports" | grep -v weak; then
  echo "These came with macOS 14.2. Unless they are imported weakly, older systems cannot start the app." >&2
  exit 1
fi

python3 scripts/package.py target/universal dmg
volume=$(mktemp -d)
scripts/retry_hdiutil.sh attach -nobrowse -mountpoint "$volume" dist/*.dmg
trap 'scripts/retry_hdiutil.sh detach -force "$volume"' EXIT
codesign --verify --deep --strict "$volume/Pig-Tac-Toe.app"
packaging/start-once "$volume/Pig-Tac-Toe.app/Contents/MacOS/pig-tac-toe"
