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

# Whether to spare the tester its thousands of runs. They are slow under an emulator or a sanitizer,
# and BRIEF asks the same for a build that only repeats them.
is_brief() {
	[ -n "${INSTRUMENTED:-}${BRIEF:-}" ]
}

need_quick_runs() {
	! is_brief || skip "thousands of runs are left to the plain build"
}

is_clean() {
	same "$(ls -A "$TMPDIR")" ''
}

# refused PATTERN ARGUMENT...: it stops with status 2 and this message, and writes no report.
refused() {
	exits 2 camelot-test "${@:2}" && printed '' && matches "$(<"$ERR")" "camelot-test: $1"
}

# The kinds of the JSON report's findings, in order.
kinds() {
	{ grep -o '"kind":"[^"]*"' "$OUT" || true; } | cut -d '"' -f4 | paste -sd ' ' -
}

# finds KINDS ARGUMENT...: the test fails, with just these findings.
finds() {
	exits 1 camelot-test -j "${@:2}" && same "${*:2}: $(kinds)" "${*:2}: $1"
}

# says PATTERN: the output has this text, wherever its lines were wrapped.
says() {
	matches "$(paste -sd ' ' "$OUT")" "*$1*"
}

# never_says WORDS: the output lacks them. A plain grep would miss words that were wrapped.
never_says() {
	run ! grep -F -e "$1" <(paste -sd ' ' "$OUT")
}

# answer_to BOARD [WORD...]: by the reference solver.
answer_to() {
	echo "$1" | reference bare "${@:2}"
}

# logger [WORD...]: makes a program that appends each input to the file log, with a line end even
# where the input has none, and then solves it.
logger() {
	program logger "awk 1 camelot.in >>'$PWD/log'; exec reference bare $*"
}

# Takes the USACO boards out of the log, in canonical form.
take_log() {
	camelot -u -p line log && rm log
}

# Reads canonical boards, and writes the columns, the rows and the number of knights of each.
measures() {
	sed '/:/!s/^/8x8:/' | awk -F '[x:]' '{ print $1, $2, gsub(/[A-Z]/, "", $3) - 1 }'
}
