# The report that camelot-test writes for people.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

# reports ARGUMENT...: the test fails, and 23 lines from the end hold the verdict and the next step.
reports() {
	exits 1 camelot-test "$@"
	same "$(sed -En '/^(WRONG|CRASHED|TIMEOUT): /,$p' "$OUT" | awk 'length > (/^  camelot-test / ? 160 : 80) || NR > 23')" ''
	tail -n 23 "$OUT" | grep -Eq '^(WRONG|CRASHED|TIMEOUT): '
	tail -n 5 "$OUT" | grep -q '^Next: '
	same "$(grep -Ev '^(  \| |  camelot-test |[A-Z] ?[0-9])' "$OUT" | awk 'length > 80')" ''
}

has_no_picture() {
	! grep -q 'gathering on' "$OUT"
}

@test "a pass says what was tried, and claims no proof" {
	exits 0 camelot-test reference bare
	says 'right on all 200 boards*8x8*no proof'
	exits 0 camelot-test -u -n 50 reference bare usaco
	says 'It takes 130 boards'
	echo A1 | exits 0 camelot-test -b - camelot
	says 'right on the one board*no proof'
	run ! grep -e --seed "$OUT"
}

@test "a pass names its slowest run, and warns if USACO would not allow it" {
	printf '1 1\nA 1\n5 4\nA 1\nB 2\n2 2\nA 1\n' >boards
	program slow 'grep -q "5 4" camelot.in && sleep 1.1; reference bare usaco'
	exits 0 camelot-test -u -l 60 -b boards ./slow
	says 'slowest run took [1-9]*.[0-9]* s, with 5 rows, 4 columns and 1 knight.*USACO allows'
	exits 0 camelot-test -uj -l 60 -b boards ./slow
	awk -v seconds="$(field seconds)" 'BEGIN { exit seconds < 1.1 }'
}

@test "with --usaco, a pass names white space that the judge would refuse" {
	for pair in '10 \n/a space after' '10\n\n/a blank line' '10/the last line end' ' 10\n/before the number' '\n10\n/before the number'; do
		exits 0 camelot-test -u -n 1 printf "${pair%/*}"
		says "USACO wants*${pair#*/}"
		same "$(paste -sd ' ' "$OUT" | grep -o 'Your program' | lines_in -)" 1
		exits 0 camelot-test -uj -n 1 printf "${pair%/*}"
		matches "$(<"$ERR")" "*USACO wants*${pair#*/}*"
	done
	for arguments in '-u echo 10' '-u printf 10\r\n' 'printf 10'; do
		# shellcheck disable=SC2086 # several words
		exits 0 camelot-test -n 1 $arguments
		never_says 'USACO wants'
	done
}

@test "a wrong number gets the input as it was given, the picture and the cause" {
	exits 1 camelot-test -uj -k input reference bare usaco radius 2
	board=$(field board) moves=$(field moves) output=$(field output)
	read -r cols rows knights < <(echo "$board" | measures)
	reports -u reference bare usaco radius 2
	grep -x "WRONG: your program answered $output, but the minimum is $moves." "$OUT"
	says "$rows rows, $cols columns and $knights knights"
	matches "$(<"$OUT")" $'*\n\n'"$(<input)"$'\n\n*'"$(echo "$board" | camelot -d | sed '1d; s/[][]/\\&/g')"'*WRONG*'
	says 'only within 2 steps'
}

@test "a USACO report gives rows first throughout, and its command prints the board's map" {
	exits 1 camelot-test -uj reference bare usaco lone offsets radius 2
	board=$(field board)
	reports -u -a -n 30 -k input reference bare usaco lone offsets radius 2
	says 'Score*picked up*lone king*too little'
	run ! grep -E '[0-9]x[0-9]+:' "$OUT"
	bash -c "$(tail -n 1 "$OUT")" | cmp - <(echo "$board" | camelot --map)
}

@test "a twin is written as the program would get it" {
	reports -u reference bare usaco jump 2
	sed '1,/one that fails:$/d; /^Next/,$d' "$OUT" | grep . >twin
	camelot -u -p judge twin | cmp - twin
	same "$(reference bare usaco jump 2 <twin)" "$(reference bare usaco <twin)"
}

@test "where nothing is found it gives the counts, and a command that prints the map" {
	program solver "awk 1 camelot.in >>'$PWD/log'; echo \$((\$(reference bare) + 1))"
	reports ./solver
	count=$(sort -u log | grep -c '^[A-H][1-8]')
	says "failed on all $count boards*too high by 1."
	bash -c "$(tail -n 1 "$OUT")" | grep 'The moves to gather on each square'
	same "$(tail -n 1 "$OUT" | awk '{ print $2 }')" "$(grep -Ex '([A-H][1-8])+' "$OUT")"
}

@test "it says once that further boards were tried, if any were" {
	reports -a -n 60 reference bare never
	says 'Score: *of 60 boards.* Further boards were tried, to find the cause. '
	same "$(grep -c 'Further boards' "$OUT")" 1
	echo D4A3A8H1H8 | reports -b - reference bare never
	says 'Further boards were tried'
	reports -u -s 1x1 -a echo 99
	never_says 'Further boards'
}

@test "the counts say by how much it was too high, unless an answer was low or not finite" {
	program off 'moves=$(reference bare); case $moves in 10) echo 11 ;; 2) echo $1 ;; 1) echo $2 ;; *) echo $((moves + 4)) ;; esac'
	reports ./off 9 3
	says 'Its wrong numbers were too high by 1 to 7.'
	for answer in -1 inf; do
		reports ./off 9 $answer
		says 'boards that it was given.'
		never_says 'too high by'
	done
}

@test "a fault in how it writes or ends is the next step, even beside another bug" {
	reports sh -c 'reference bare never; exit 1'
	says 'Next: make it end with status 0'
	reports sh -c 'echo "moves: $(reference bare never)"'
	says 'Next: make it write just the integer'
	reports sh -c ': >camelot.out; [ $(wc -c <camelot.in) -lt 60 ]'
	says 'Next: see that it writes the answer to that file'
	reports sh -c 'grep -q " " camelot.in && reference bare usaco; exit 1'
	says 'Next: run the test again with --usaco'
}

@test "a slow program is told the largest board that it finished" {
	program slow '[ $(wc -w <camelot.in) -gt 10 ] && sleep 60; reference bare usaco'
	printf '12 11\nA 1\nB 3\n4 4\nA 1\nB 1 B 2 B 3 B 4\n' >boards
	reports -u -l 1 -b boards ./slow
	says 'TIMEOUT*largest board that it finished had 12 rows, 11 columns and 1 knight,'
	says 'much quicker if it skips each gathering square*see camelot(7).'
	has_no_picture
	reports -l 0.1 sleep 60
	says 'ran out of time on * that it was given'
}

@test "a slow program's board is not shrunk until it takes just the limit" {
	echo A1B1C1D1E1F1G1H1A2B2C2D2E2 >board
	program slow 'read board; [ ${#board} = 26 ] && sleep 60; case $board in A1*) sleep 0.6 ;; esac
		echo $board | camelot'
	reports -l 1 -b board ./slow
	says 'stopped early, after 2 of its runs'
}

@test "hundreds of knights are not printed, nor is a tall picture" {
	camelot -g 1 -s 26x30 -k 200 -r 1 >boards
	reports -u -l 0.5 -b boards -k input sh -c '[ $(wc -w <camelot.in) -lt 250 ] || sleep 60; camelot -u'
	[ "$(wc -w <input)" -ge 250 ]
	[ "$(wc -w <"$OUT")" -lt 200 ]
	says 'too long to print, but --keep=FILE, before the command, saves it*debug it on input, *camelot --usaco --map'
	printf '36 2\nA 1\nB 36\n' >boards
	reports -u -b boards sh -c 'grep -q "^36 2" camelot.in && grep -q "B 36" camelot.in && echo 99 || reference bare usaco'
	has_no_picture
	says '| camelot --usaco --map'
}

@test "the most that a program can write still makes a short report" {
	program loud 'seq 5000; seq 5000 >&2; exit 1'
	reports -a -n 5 ./loud
	program wide 'printf "%020000d" 1; printf "start%020000dend" 1 >&2; exit 1'
	reports ./wide
	says '| start0* | 0*01end'
	awk 'length > 160 { exit 1 }' "$OUT"
}

@test "standard error is shown beside a wrong number, with its tabs" {
	reports sh -c 'printf "Exception\n\tat Main.java:7\n" >&2; reference bare never'
	grep -x "  | ${TAB}at Main.java:7" "$OUT"
	exits 1 camelot-test -j sh -c 'seq 30 >&2; echo 99'
	same "$(field errors | sed 's/\\u000a/ /g')" '1 2 3 4 5 6 7 8 ... 26 27 28 29 30'
}

@test "long output is shown by its start and its end, without a picture" {
	reports sh -c 'seq 9000; reference bare'
	says '| 1   | 2   | ...   | 9000   | [0-9]*one integer'
	has_no_picture
}

@test "inf is a wrong answer, and 10.0 a wrong format" {
	for answer in inf -Infinity nan 1e+09; do
		reports printf %s $answer
		says "WRONG: your program answered $answer, but"
	done
	reports sh -c 'echo $(reference bare).0'
	says 'must write one integer'
}

@test "a crash has no picture, and a trap is explained" {
	reports sh -c 'kill -TRAP $$'
	says 'SIGTRAP: often a function that does not return'
	has_no_picture
}
