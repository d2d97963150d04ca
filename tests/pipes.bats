load helpers

# is_prompt OPTIONS LAUNCHER...: each answer comes before the next board is sent.
is_prompt() {
	local board claim=
	[[ $1 != -c* ]] || claim=' 1'
	converse "${@:2}" camelot "$1" -
	for board in A1B2 'c3 d4' 5x5:A1B2; do
		say "$board$claim\n"
		echo "$board$claim" | camelot "$1" >answer
		while IFS= read -r line; do hear "$line"; done <answer
	done
	hang_up 0
	printed ''
}

FORMATS=(-T1 -T4 -e -t -j -jt -d -c -cj -pline -pusaco)

@test "a coprocess gets each answer before it sends the next board" {
	for options in "${FORMATS[@]}"; do is_prompt "$options" env; done
}

@test "so does a terminal" {
	for options in "${FORMATS[@]}"; do NO_COLOR=1 is_prompt "$options" launch terminal; done
}

@test "a CR, UTF-16 or an error keeps no answer waiting" {
	converse camelot
	say 'A1\r'
	hear 0
	say '\nA9\n'
	hear error
	hang_up 1
	complained '<stdin>:2:1: *'
	converse camelot
	say '\xff\xfeA\x001\0\n\0'
	hear 0
	hang_up 0
}

@test "a USACO board is answered at the next header" {
	converse camelot -u
	say '8 8\nA 1\nB 2\n1 1\n'
	hear 1
	say 'A 1\n'
	hang_up 0
	printed '0\n'
}

@test "each file is read afresh, whatever the one before it ended in" {
	printf '\xff\xfeA\x001\0B\x002\0\r\0' >wide
	printf '\nA0\n' >narrow
	{ printf A1 && repeat 1100000 ' '; } >long
	exits 1 camelot wide narrow long wide long narrow
	printed '1\nerror\nerror\n1\nerror\nerror\n'
	complained 'narrow:2:1: *' 'long:1:*longer*' 'long:1:*longer*' 'narrow:2:1: *'
}

@test "a terminal is told what to type, unless there is an operand" {
	echo A1 | launch terminal camelot >screen
	[[ $(<screen) == 'camelot: type one board a line'*$'\n0' ]] || false
	same "$(echo A1 | launch terminal camelot -)" 0
}

@test "endless input into a full device stops with status 2" {
	[ -w /dev/full ] || skip "there is no /dev/full"
	for threads in 1 4; do
		exits 2 bash -c "yes D4A3 2>/dev/null | camelot -T$threads >/dev/full"
		complained 'cannot write standard output: No space left*'
	done
	for options in -g99999999999 -h -V; do exits 2 bash -c "camelot $options >/dev/full"; done
}

@test "a closed standard output or input is status 2" {
	echo A1 >boards
	exits 2 bash -c 'camelot boards >&-'
	complained 'cannot write standard output: Bad file*'
	exits 2 bash -c 'camelot <&-'
	complained 'cannot read <stdin>: Bad file*'
}

@test "a closed standard error costs no answer" {
	printf 'A9\nA1\n' >boards
	exits 1 bash -c 'camelot boards 2>&-'
	printed 'error\n0\n'
}

@test "a failing close is status 2" {
	FAULT_CLOSE=1 exits 2 camelot-faulty <<<A1
	complained 'cannot write standard output: I*/[Oo]* error'
}

@test "a failed read is status 2, and half a line is no board" {
	FAULT_READ_AFTER=9 exits 2 camelot-faulty <<<$'A1B2\nD4A3A8H1H8'
	printed '1\n'
	complained 'cannot read <stdin>: *'
}

@test "a directory as standard input is status 2" {
	need_unreadable_directories
	exits 2 camelot <.
	complained 'cannot read <stdin>: Is a directory'
}

@test "head ends it silently by SIGPIPE, even where that is ignored" {
	for prelude in : "trap '' PIPE"; do
		exits 141 bash -c "$prelude; yes A1B2 2>/dev/null | camelot | head -1; exit \${PIPESTATUS[1]}"
		printed '1\n'
		complained
	done
}

@test "short and interrupted reads and writes lose nothing" {
	deal 300 8x8 63 >boards
	FAULT_CHUNK=7 camelot-faulty -e <boards | cmp - <(reference <boards | cut -f1,2)
}

@test "non-blocking descriptors lose nothing" {
	deal 20000 8x8 7 >boards
	{ sleep 0.2 && cat boards; } | launch nonblocking camelot -j | { sleep 0.4 && cat; } >answers
	reference <boards | as_json | cmp - answers
}

@test "an input that is also the output is refused" {
	echo A1 >boards
	echo A1B2 >other
	exits 2 bash -c 'camelot boards other >>boards'
	complained 'boards: the input is the same file as standard output'
	exits 2 bash -c 'camelot <boards >>boards'
	same "$(<boards)" $'A1\n1'
	camelot /dev/null >/dev/null
}

@test "an input that is also standard error is refused" {
	echo I9 >boards
	exits 2 bash -c 'ulimit -f 100; camelot -T1 boards log 2>log'
	printed 'error\n'
	same "$(sed 1d log)" 'camelot: log: the input is the same file as standard error'
	echo A1 >CAMELOT.IN
	exits 2 bash -c 'ulimit -f 100; camelot -f 2>>CAMELOT.IN'
	[ ! -e CAMELOT.OUT ]
}

@test "an overlong line is reported before it ends" {
	converse camelot
	repeat 1048577 A >&7
	hear error
	say 'AAA\r'
	say '\nA9\n'
	hear error
	hang_up 1
	complained '<stdin>:1:1: the line is longer*' '<stdin>:2:1: *'
}

@test "parallel --pipepart gives the bytes of one run" {
	need parallel
	deal 30000 8x8 63 >boards
	HOME=$PWD parallel --will-cite --pipepart --block 300k -k -a boards camelot -e |
		cmp - <(camelot -e boards)
}

@test "each operand is closed before the next is opened" {
	for n in {1..40}; do echo A1B2 >"$n"; done
	exits 0 bash -c 'ulimit -n 20; camelot ./*'
	same "$(grep -cx 1 "$OUT")" 40
}
