# A busy hdiutil is tried again, but not for ever, and no other failure is. A script stands in for it.
# shellcheck shell=bash
source scripts/platforms/common.sh

cat >"$work/hdiutil" <<'SCRIPT'
#!/bin/sh
echo "$2" >>"$CALLS"
[ "$(wc -l <"$CALLS")" -gt "$FAILURES" ] && exit 0
echo "hdiutil: $1 failed - $CAUSE" >&2
exit 1
SCRIPT
echo '#!/bin/sh' >"$work/sleep"
chmod +x "$work/hdiutil" "$work/sleep"

# expect FAILURES CAUSE EXIT_CODE CALLS
expect() {
  local code=0 calls
  calls=$(mktemp -p "$work")
  PATH=$work:$PATH CALLS=$calls FAILURES=$1 CAUSE=$2 scripts/retry_hdiutil.sh create "an image" 2>/dev/null || code=$?
  [ "$code $(grep -cx "an image" "$calls")" = "$3 $4" ] || fail "After $1 times \"$2\", the exit code or the calls are wrong."
}

expect 0 "Resource busy" 0 1
expect 2 "Resource busy" 0 3
expect 99 "Resource busy" 1 6
expect 1 "No space left on device" 1 1
