# Every test starts in an empty directory, with camelot and the test tools on its PATH.
# shellcheck disable=SC2034 # the tests use these variables
bats_require_minimum_version 1.5.0

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
PATH=${CAMELOT_BIN:-$ROOT/build/bin}:$PATH
TAB=$'\t'
# These values of errno are the same on Linux, macOS and the BSDs.
EPERM=1 ENOENT=2 EIO=5 EACCES=13 ENOSPC=28
# Most libraries say "Input/output error", but musl says "I/O error".
IO_ERROR='I*/* error'
export LC_ALL=C
export TERM=vt100
unset CAMELOT_KERNEL NO_COLOR

setup() {
	set -o pipefail
	mkdir "$BATS_TEST_TMPDIR/work"
	cd "$BATS_TEST_TMPDIR/work" || return
	OUT=$BATS_TEST_TMPDIR/stdout ERR=$BATS_TEST_TMPDIR/stderr
}

need() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

need_root() {
	[ "$(id -u)" = 0 ] || skip "only root can give a file away"
}

need_plain_build() {
	[ -z "${INSTRUMENTED:-}" ] || skip "an emulator or a sanitizer adds memory and threads of its own"
}

need_unreadable_directories() {
	! cat "$ROOT/src" >/dev/null 2>&1 || skip "this system reads a directory like a file"
}

same() {
	[ "$1" = "$2" ] || { printf 'got:      %s\nexpected: %s\n' "$1" "$2" && false; }
}

# matches TEXT GLOB: under bash 3.2, a bare [[ ]] in the middle of a test cannot fail it.
matches() {
	# shellcheck disable=SC2053 # a pattern is meant
	[[ $1 == $2 ]] || { printf 'got:      %s\nexpected: %s\n' "$1" "$2" && false; }
}

# exits STATUS COMMAND...: keeps what the command writes for `printed` and `complained`.
exits() {
	local status=0
	"${@:2}" >"$OUT" 2>"$ERR" || status=$?
	same "status $status" "status $1" || { head -c 2000 "$ERR" && false; }
}

# given INPUT STATUS OPTION...: runs camelot. INPUT, like the next argument, is read as by printf %b.
given() {
	printf %b "$1" >"$BATS_TEST_TMPDIR/stdin"
	exits "$2" camelot "${@:3}" <"$BATS_TEST_TMPDIR/stdin"
}

printed() {
	printf %b "$1" | diff -a - "$OUT"
}

# complained PATTERN...: standard error has one line for each glob pattern, after "camelot: ".
complained() {
	local line
	while IFS= read -r line; do
		matches "$line" "camelot: ${1:-(no more lines)}" || return
		shift
	done <"$ERR"
	same "$*" ""
}

# answers INPUT OUTPUT OPTION...: succeeds in silence.
answers() {
	given "$1" 0 "${@:3}" && printed "$2" && complained
}

# refuses LINE COMPLAINT OPTION...: the one line is invalid, at the column and for the reason given.
refuses() {
	given "$1\n" 1 "${@:3}" && printed 'error\n' && complained "<stdin>:1:$2"
}

# is_solved FILE: both kernels, with and without traces, agree with the reference solver, and the
# traces replay.
is_solved() {
	[ -s "$1" ]
	reference <"$1" >expected
	for kernel in best portable; do
		CAMELOT_KERNEL=$kernel camelot "$1" | cmp - <(cut -f2 expected)
		CAMELOT_KERNEL=$kernel camelot -t "$1" >"traces-$kernel"
		CAMELOT_KERNEL=$kernel camelot -j "$1" | cmp - <(as_json <expected)
	done
	cmp traces-best traces-portable
	cut -f1-3 traces-best | cmp - expected
	same "$(replay <traces-best)" "$(lines_in "$1")"
}

# can_be_gathered FILE: the reference solver has a number for every board.
can_be_gathered() {
	same "$(reference <"$1" | cut -f2 | grep -c '^[0-9]')" "$(lines_in "$1")"
}

as_json() {
	awk -F '\t' '
		$2 == "impossible" { printf "{\"status\":\"impossible\",\"board\":\"%s\"}\n", $1; next }
		{ printf "{\"status\":\"solved\",\"board\":\"%s\",\"moves\":%s,\"square\":\"%s\"}\n", $1, $2, $3 }'
}

replay() {
	awk -f "$ROOT/tests/tools/replay.awk"
}

lines_in() {
	awk 'END { print NR }' "$1"
}

# deal COUNT SIZE MOST: seeded boards with up to MOST knights, or as many as fit.
deal() {
	local room=$((${2%x*} * ${2#*x} - 1))
	camelot -g "$1" -s "$2" -k "0-$(($3 < room ? $3 : room))" -r "$1"
}

# Moves each board's king onto its last knight.
mount_kings() {
	sed -E '/:/!s/^/8x8:/' | sed -nE 's/:[A-Z][0-9]+(.*)([A-Z][0-9]+)$/:\2\1\2/p'
}

# repeat COUNT CHARACTER
repeat() {
	[ "$1" = 0 ] || head -c "$1" /dev/zero | tr '\0' "$2" # macOS refuses head -c 0.
}

# The signals after which a program must clean up.
fatal_signals() {
	echo INT QUIT TERM HUP PIPE ABRT ALRM USR1 USR2 VTALRM XCPU
	[ "$(uname)" != Linux ] || echo IO PWR RTMIN+3 RTMAX-3
}

# eventually COMMAND...: for what another process is about to do. The limit only ends a failure.
eventually() {
	for _ in {1..600}; do
		"$@" && return
		sleep 0.05
	done
	false
}

# converse COMMAND...: starts it with its input open on descriptor 7 and its output on 8.
converse() {
	mkfifo "$BATS_TEST_TMPDIR/"{to,from}
	"$@" <"$BATS_TEST_TMPDIR/to" >"$BATS_TEST_TMPDIR/from" 2>"$ERR" 3>&- &
	PARTNER=$!
	exec 7>"$BATS_TEST_TMPDIR/to" 8<"$BATS_TEST_TMPDIR/from"
	rm "$BATS_TEST_TMPDIR/"{to,from}
}

say() {
	printf %b "$1" >&7
}

# hear LINE: the next line of output.
hear() {
	local line
	IFS= read -r -t 30 line <&8
	same "$line" "$1"
}

# hang_up STATUS
hang_up() {
	local status=0
	exec 7>&-
	cat <&8 >"$OUT"
	exec 8<&-
	wait "$PARTNER" || status=$?
	same "status $status" "status $1"
}
