# For the tests of camelot-test, whose scratch directories go where they can be counted.
export TMPDIR=$BATS_TEST_TMPDIR/scratch
[ -z "${BATS_TEST_TMPDIR:-}" ] || mkdir -p "$TMPDIR"

# program NAME SCRIPT
program() {
	printf '#!/bin/sh\n%s\n' "$2" >"$1"
	chmod +x "$1"
}

# field KEY: of the JSON report, without its quotes.
field() {
	sed -nE "s/.*\"$1\":(\"(([^\"\\]|\\\\.)*)\"|([^,}]*)).*/\2\4/p" "$OUT"
}

is_clean() {
	same "$(ls -A "$TMPDIR")" ''
}
