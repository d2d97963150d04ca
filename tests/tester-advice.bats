# The advice of camelot-test works as it is typed. Each test follows it, and sees the result.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

# follow STATUS WORDS: runs the command that the report gives after these words.
follow() {
	local command
	command=$(awk -v words="$2" '
		/^  camelot-test / && index(text, words) { print; exit }
		{ text = text " " $0 }' "$OUT")
	[ -n "$command" ]
	exits "$1" bash -c "$command"
}

@test "an option after the command gets a note beside the verdict, and changes nothing" {
	program slow 'sleep 0.3; camelot'
	exits 0 camelot-test -n 1 ./slow --limit=0.1 x --seed 5
	says 'OK: *Your program got --limit=0.1 --seed, and the tester did not*options go first'
	exits 1 camelot-test -n 1 --limit=0.1 ./slow
	exits 1 camelot-test sh -c 'echo 99' --usaco
	says 'Your program got --usaco, *go first*WRONG'
	exits 0 camelot-test -j -n 1 ./slow $'--keep=\e[2J'
	same "$(field status) $(lines_in "$OUT")" 'ok 1'
	matches "$(<"$ERR")" 'camelot-test: Your program got --keep=\\x1b\[2J, *go first*'
	exits 0 camelot-test -n 1 -k -- ./slow --all
	says 'got --all,'
}

@test "there is no such note after --, for an option that the tester got too, or for other words" {
	program solver camelot
	for arguments in '-- ./solver --limit=1' '-l 9 ./solver --limit=1' './solver -u --limits --lim=1 limit --'; do
		# shellcheck disable=SC2086 # several words
		exits 0 camelot-test -n 1 $arguments
		never_says 'Your program got'
	done
}

@test "the commands lead from a failure to a kept board, and on to the fix" {
	program "it's mine" 'exec reference bare usaco $(cat flaws)'
	echo radius 2 >flaws
	exits 1 camelot-test -u -n 30 -r 3 -s 9x9 "./it's mine" '' '$x *'
	board=$(sed -n '/^Your program got/,/^A right/p' "$OUT" | sed '1d; $d' | grep .)
	follow 1 'Next: save this input'
	same "$(<failure-1.in)" "$board"
	cp "$OUT" report
	follow 1 'Then see if this board is fixed'
	: >flaws && cp report "$OUT"
	follow 0 'Then see if this board is fixed'
	says 'right on the one board'
}

# follow_all DEPTH: runs each command in the report, and then each in the reports that come of it.
# None may be refused, and they must end in a pass or in a board to debug on, within this depth.
follow_all() {
	local commands command status
	commands=$(sed -n 's/^  \(camelot-test \)/\1/p' "$OUT")
	[ -n "$commands" ] || return 0
	[ "$1" -gt 0 ]
	while IFS= read -r command <&4; do
		echo "$command"
		status=0
		bash -c "$command" >"$OUT" || status=$?
		[ $status -le 1 ]
		[ $status = 0 ] || [[ $command == *--boards=failure-* ]] || follow_all $(($1 - 1))
	done 4<<<"$commands"
}

@test "no command in a report is refused, changes a file of the user's, or leads in a circle" {
	need_quick_runs
	printf 'D4A3A8H1H8\nA1B3C5\n' | tee CAMELOT.IN camelot.in >failure-1.in
	program never 'exec reference bare usaco never'
	program ioi 'exec reference bare never'
	program constants 'read a b; [ -n "$b" ] && echo 0 || echo 9999'
	program crashes 'read a b; [ -z "$b" ] && echo 0'
	program sample 'read a b; [ -n "$b" ] && echo 0 || echo 10'
	mine=(*)
	cksum "${mine[@]}" >../before
	for solver in never ioi constants crashes sample; do
		for options in '-n 9' '-u -s 8x8' '-u -b camelot.in' '-b - <CAMELOT.IN' '-u -b <(cat camelot.in)' \
			'-u -k missing/input'; do
			echo "== $options ./$solver"
			bash -c "camelot-test $options ./$solver" >"$OUT" || true
			says 'Next: '
			follow_all 4
			cksum "${mine[@]}" | cmp - ../before
		done
	done
}

@test "the file that is advised for --keep is the first failure-N.in that does not exist" {
	advises() { exits 1 camelot-test -u echo 99 && grep -x "  camelot-test --usaco --keep=$1 echo 99" "$OUT"; }
	advises failure-1.in
	follow 1 'Next: save this input'
	advises failure-2.in
	ln -s absent failure-2.in && mkdir failure-3.in && touch failure-5.in
	advises failure-4.in
	run ! grep -i -e '--keep=camelot.in' <(camelot-test --help)
}

@test "the advice spares one board of the user's in the task's file, and its other names" {
	printf '5 5\nA 1\nB 3\n' >camelot.in
	camelot -g 1 -k 30 -r 1 >CAMELOT.IN
	ln camelot.in 1.in
	cksum camelot.in CAMELOT.IN 1.in >../before
	for options in '' -u '-u -b camelot.in' '-b CAMELOT.IN'; do
		# shellcheck disable=SC2086 # several words
		exits 1 camelot-test $options echo 999
		follow 1 'Next: save this input'
		cksum camelot.in CAMELOT.IN 1.in | cmp - ../before
	done
}

@test "a kept board is to be copied to the task's file, whatever its name" {
	mkdir sub
	for file in failure-1.in camelot.out CAMELOT.IN sub/camelot.in camelot.in; do
		exits 1 camelot-test -u -k $file echo 99
		says "debug it on $file, * reads the task's input file needs it copied there."
		never_says ' cp '
	done
}

@test "a long command is printed whole" {
	directory=$PWD/$(repeat 200 x)
	mkdir "$directory" && program "$directory/my solver" 'echo 99'
	exits 1 camelot-test "$directory/my solver"
	follow 1 'Next: save this input'
	says 'answered 99*debug it on failure-1.in'
}

# is_told WORDS: the report has these words in place of a command.
is_told() {
	says "Give the same command again, $1."
	run ! grep '^  camelot-test ' "$OUT"
}

@test "words stand for a command that cannot be shown, or whose boards cannot be read again" {
	for argument in "$(repeat 600 "'")" $'two\nlines' $'\e[2J' /dev/fd/63 my/fd/notes; do
		exits 1 camelot-test sh -c 'echo 99' "$argument"
		is_told 'with --keep=failure-1.in before the program'
	done
	echo A1B2 | tee boards >./-
	mkfifo pipe
	ln -s boards link
	cat boards >pipe 3>&- &
	for boards in pipe link '- <boards' '/dev/stdin <boards' '/dev/fd/7 7<boards' '<(cat boards)'; do
		exits 1 bash -c "camelot-test -b $boards reference bare twice crowd 1"
		is_told 'with --keep=failure-1.in before the program'
	done
	exits 1 camelot-test -u -s 9x9 sh -c camelot $'\n'
	is_told 'without --usaco, without --size'
}

@test "a --keep that has failed is not advised again" {
	echo A1B2 >CAMELOT.IN
	exits 2 camelot-test-full-disk -k CAMELOT.IN echo 99
	says 'Next: put --keep=FILE before the program, with a file that can be written.'
	run ! grep -e '^  camelot-test.* --keep' "$OUT"
}

@test "a pass gives commands for other boards, and for USACO's time limit" {
	logger
	exits 0 camelot-test -n 30 -r 7 -- ./logger --seed
	mv log first
	follow 0 'For other boards'
	never_says 'Your program got'
	same "$(lines_in log)" 30
	run ! cmp -s log first
	program slow 'sleep 1.1; camelot -u'
	exits 0 camelot-test -u -n 1 -l 60 ./slow
	follow 1 'USACO allows'
	says 'TIMEOUT: your program was still running after 1 s (to change that, put --limit=SECONDS before the command)'
}

@test "a stray timeout gets a longer limit" {
	program cold "mkdir '$PWD/warm' 2>/dev/null && sleep 1.5; camelot"
	exits 1 camelot-test -n 1 -l 1 ./cold
	rmdir warm
	follow 0 'allow more time'
}

@test "the command for the other form of the task passes" {
	exits 1 camelot-test -n 30 reference bare usaco
	follow 0 'again with --usaco'
	echo A1B2 | camelot -p judge >board
	exits 1 camelot-test -u -s 9x9 -b board camelot
	follow 0 'again without --usaco'
}

@test "a draft that gets nowhere in either form is told of --usaco" {
	for ending in 'exit 1' exit 'echo 0' 'sleep 60'; do
		program draft "$ending"
		exits 1 camelot-test -n 3 -l 0.3 ./draft
		program draft 'camelot -u'
		sed 's/--limit=0.3//' "$OUT" >report && cp report "$OUT"
		follow 0 'If it was written for USACO'
	done
	for arguments in '-u false' 'reference bare never'; do
		# shellcheck disable=SC2086 # several words
		exits 1 camelot-test $arguments
		never_says 'written for USACO'
	done
}

@test "a constant that is the sample's answer points to another file" {
	echo D4A3A8H1H8 >sample.txt
	exits 1 camelot-test camelot sample.txt
	says "answered 10. That is the answer to the task's sample, so it may be reading another file. It must read standard input or CAMELOT.IN in the current directory."
	exits 0 camelot-test -n 30 camelot CAMELOT.IN
	exits 1 camelot-test echo 11
	run ! grep sample "$OUT"
}

@test "a program that opens its files beside itself is told that they are in the current directory" {
	mkdir src
	for row in 'camelot -u src/camelot.in:must read' 'camelot -u src/camelot.in >src/camelot.out:that it reads'; do
		script=${row%:*}
		rm -f src/*
		exits 1 camelot-test -u sh -c "$script"
		says 'ended with exit status 2. * camelot.in in the current directory.'
		echo D4A3A8H1H8 | camelot -p judge >src/camelot.in
		exits 1 camelot-test -u sh -c "$script"
		says "${row#*:} standard input or camelot.in* in the current directory."
	done
}

@test "before it is installed, the command for the map names the filter beside the tester" {
	for directory in . 'my tools' $'\e[2J'; do
		mkdir -p "$directory"
		ln -s "$(command -v camelot)" "$(command -v camelot-test)" "$directory"
	done
	for directory in . 'my tools'; do
		exits 1 "$directory/camelot-test" echo 99
		PATH=/nowhere "$BASH" -c "$(tail -n 1 "$OUT")" | grep 'The moves to gather on each square'
	done
	exits 1 $'\e[2J/camelot-test' echo 99
	says "give that file to '\\\\x1b\[2J/camelot' --map."
	exits 2 ./camelot A1B2
	complained "* pipe it in: echo 'A1B2' | ./camelot)"
}

@test "a pass with --boards gives the command for a test without it" {
	echo A1 | exits 0 camelot-test -b - reference bare never
	follow 1 'Without --boards'
	says 'never lets a knight'
}

@test "several files after -b are said to be too many" {
	mkdir tests
	printf '1 1\nA 1' >tests/1.in
	printf '8 8\nA 1\nB 3' >tests/2.in
	refused 'cannot run tests/2.in: *-b, takes one file: *' -u -b tests/*.in camelot -u
	exits 0 bash -c "$(sed 's/.* pipe \(.*\) into the tester, and give it \(.*\)); if .*/\1 | camelot-test -u \2/' "$ERR") camelot -u"
	says 'right on both boards'
	chmod +x tests/*.in # Under WSL, every file on a Windows drive is executable.
	refused 'cannot run tests/2.in: *-b, takes one file: *' -u -b tests/*.in camelot -u
	(cd tests && refused 'cannot run 2.in: *-b, takes one file: *' -u -b 1.in 2.in camelot -u)
	for name in sol.py sol.lua; do
		echo 'print(10)' >$name
		refused "cannot run $name: *interpreter*" -u -b tests/1.in $name x
	done
}

@test "a second -b is refused, and the way to join the files tests both" {
	echo A1B2 >a.in && echo A1 >b.in
	for options in '-b a.in -b b.in' '--boards=a.in -jbb.in'; do
		# shellcheck disable=SC2086 # several words
		refused '--boards, or -b, takes one file: *' $options echo 0
	done
	mkdir tests && mv a.in b.in tests
	exits 1 bash -c "$(sed 's/.* pipe \(.*\) into the tester, and give it \(.*\)$/\1 | camelot-test -aj \2/' "$ERR") echo 0"
	same "$(field boards) $(field passed)" '2 1'
}

@test "a program without its run bit is told to get one" {
	cp "$(command -v reference)" 'my sol'
	program mine 'reference bare'
	for name in './my sol' 'my sol' mine; do
		chmod -x "$name"
		refused "cannot run $name: it lacks the permission to run (do chmod +x *)" "$name" bare
		exits 0 bash -c "$(sed 's/.*(do \(.*\), and test \(.*\))$/\1 \&\& camelot-test -n 1 \2 bare/' "$ERR")"
	done
	printf '\312\376\272\276\0\0\0=' >Main.class
	refused 'cannot run ./Main.class: *java Main); *' ./Main.class
}

@test "a pass with --usaco says if the answer is not where the judge reads it" {
	exits 0 camelot-test -u -n 3 camelot -u
	says "USACO's judge reads the answer from camelot.out, but it was written to standard output."
	exits 0 camelot-test -uj -n 3 camelot -u
	matches "$(<"$ERR")" "camelot-test: USACO's judge reads *"
	exits 0 camelot-test -u -n 3 sh -c 'camelot -u camelot.in | tee camelot.out'
	never_says "USACO's judge"
	exits 0 camelot-test -n 3 camelot
	never_says "USACO's judge"
	touch a A
	[ "$(echo ./*)" = './A ./a' ] || return 0
	exits 0 camelot-test -u -n 3 sh -c 'camelot -u >CAMELOT.OUT'
	says 'but it was written to CAMELOT.OUT.'
}

@test "it says too if the program fails with only the input that the judge gives" {
	note="USACO's judge gives the board only in camelot.in. * your program failed on it."
	program piped 'camelot -u >camelot.out'
	exits 0 camelot-test -u -n 3 ./piped
	says "right on all 3 boards.*$note"
	exits 0 camelot-test -uaj -n 3 ./piped
	same "$(field status) $(field boards) $(field passed) $(field failed)" 'ok 3 3 []'
	matches "$(<"$ERR")" "camelot-test: $note"
	printf 'A1\nA1B2\nB2\n' | exits 0 camelot-test -u -b - sh -c '{ camelot -u; echo 0; } | sed 1q >camelot.out'
	says "$note"
	exits 0 camelot-test -u -n 3 sh -c 'camelot -u camelot.in >camelot.out; read -r line'
	says "$note"
	exits 0 camelot-test -u -n 3 sh -c 'camelot -u camelot.in >camelot.out'
	never_says "USACO's judge"
	touch a A
	[ "$(echo ./*)" = './A ./a ./piped' ] || return 0
	exits 0 camelot-test -u -n 3 sh -c 'camelot -u CAMELOT.IN >camelot.out'
	says "$note"
}

@test "that takes one more run, and only after a pass with --usaco whose answers were all in camelot.out" {
	runs() {
		exits 0 camelot-test -n 3 "${@:3}" sh -c "echo >>'$PWD/log'; $2"
		same "$(lines_in log)" "$1"
		rm log
	}
	runs 4 'camelot -u camelot.in >camelot.out' -u
	runs 3 'camelot -u' -u
	runs 3 'camelot >camelot.out'
}

@test "a failure is followed by neither that run nor its note" {
	exits 1 camelot-test -u -n 3 sh -c "grep -q . || touch '$PWD/no-input'; echo 99 >camelot.out"
	never_says "USACO's judge"
	[ ! -e no-input ]
}

@test "where the command is one bare word, the verdict names the path that ran" {
	mkdir bin
	touch solver.cpp
	tester=(env PATH="$PWD/bin:$PATH" camelot-test -n 1)
	for row in '0/OK/camelot' '1/WRONG/echo 99' '1/WRONG/echo text' '1/WRONG/true' '1/CRASHED/false'; do
		IFS=/ read -r status verdict script <<<"$row"
		program bin/solver "$script"
		exits "$status" "${tester[@]}" solver
		says "$verdict: $PWD/bin/solver "
		for command in bin/solver 'solver -'; do
			# shellcheck disable=SC2086 # several words
			exits "$status" "${tester[@]}" $command
			says "$verdict: your program "
		done
		exits "$status" "${tester[@]}" -j solver
		never_says bin/solver
	done
}

@test "that path stays text" {
	mkdir $'\e[2J'
	program $'\e[2J/solver' camelot
	PATH=$'\e[2J':$PATH exits 0 camelot-test -n 1 solver
	says 'OK: *2J/solver'
	never_says $'\e'
}
