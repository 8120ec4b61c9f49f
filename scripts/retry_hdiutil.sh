#!/usr/bin/env bash
# Runs hdiutil with these arguments. It fails now and then while macOS is still looking at a new volume, so
# "Resource busy" is tried again. Any other failure is final.
set -uo pipefail

for seconds in 2 5 10 20 30; do
  output=$(hdiutil "$@" 2>&1)
  status=$?
  echo "$output" >&2
  if [ "$status" = 0 ] || [[ $output != *"Resource busy"* ]]; then
    exit "$status"
  fi
  sleep "$seconds"
done
exec hdiutil "$@"
