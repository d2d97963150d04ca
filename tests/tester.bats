# camelot-test's options, the input that it gives, its boards and its shrinking.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

@test "the right solver passes in each of the four ways to take input" {
	program b 'reference bare <CAMELOT.IN >CAMELOT.OUT; echo chatter'
	program d 'reference bare usaco <camelot.in >camelot.out'
	for command in 'reference bare' ./b '-u -s 12x14 reference bare usaco' '-u -s 12x14 ./d'; do
		# shellcheck disable=SC2086 # several words
		exits 0 camelot-test -j -n 50 $command
		grep -Ex '\{"status":"ok","boards":50,"passed":50,"seconds":[0-9]+\.[0-9]+\}' "$OUT"
		same "$(grep -v "USACO's judge reads" "$ERR")" ''
	done
}

@test "USACO input is laid out as the judge's is" {
	program copier "cat camelot.in - >'$PWD/got'; camelot -u camelot.in"
	exits 0 camelot-test -u -n 1 ./copier
	same "$(<got)" $'8 8\nD 4\nA 3 A 8\nH 1 H 8\n8 8\nD 4\nA 3 A 8\nH 1 H 8'
	camelot -g 1 -k 22 -s 9x12 >board
	exits 0 camelot-test -u -b board ./copier
	cat board board | camelot -p judge | cmp - got
}

@test "the boards start with the sample, repeat with the seed, and keep the task's limits" {
	logger usaco
	camelot-test -u -n 130 -s 20x12 ./logger
	take_log >first
	same "$(sed 1q first) $(lines_in first)" 'D4A3A8H1H8 130'
	can_be_gathered first
	measures <first | awk '$1 > 20 || $2 > 12 { exit 1 } { wide += $1 > $2; tall += $1 < $2 } END { if (!wide || !tall) exit 1 }'
	camelot-test -u -n 20 -s 20x12 ./logger
	take_log | cmp - <(head -n 20 first)
	camelot-test -u -n 20 -s 20x12 -r 2 ./logger
	take_log >other
	run ! cmp -s other <(head -n 20 first)
	for size in 3x3 1x1 2x1; do
		camelot-test -u -n 100 -s $size ./logger
		same "$(take_log | grep -v "^[1-${size%x*}]x[1-${size#*x}]:")" ''
	done
}

@test "simple boards come first, and the largest within the default count" {
	logger usaco
	camelot-test -u -l 60 ./logger
	take_log | measures >sizes
	same "$(sed -n 2,25p sizes | awk '$3 > 2 || $1 * $2 > 64')" ''
	for side in 1 2 3 4; do
		sed -n 2,25p sizes | grep -q "^$side "
		sed -n 2,25p sizes | grep -q "^[0-9] $side "
	done
	same "$(sed 100q sizes | awk '$1 * $2 > 200')" ''
	grep -x '26 30 779' sizes
	grep -x '26 30 780' sizes
}

@test "46 boards expose a pick-up on starting squares, where the adversarial round does not" {
	for seed in 25 767 1798; do
		exits 1 camelot-test -j -n 46 -r $seed reference bare starts
		same "$(field boards)" 46
	done
}

@test "each hard board defeats all the limits in its note at once, however it is mirrored" {
	need_quick_runs
	sed -nE '/lines\[\] =/,/^}/s,.*// ([a-z].*),\1,p' "$ROOT/src/tester/hard_boards.c" |
		sed 's/,/ or/g; s/detour/on-the-way/; s/nearest/closest/; s/king/near-king/; s/sum/square-first/' >notes
	program logger "cat camelot.in >>'$PWD/log'; exec camelot -u"
	for seed in {1..20}; do
		camelot-test -u -n 130 -r "$seed" ./logger >/dev/null
		take_log | sed -n '47,72p; 123,130p' | paste - notes
	done | sort -u >cases
	[ "$(lines_in cases)" -ge $((34 * 4 - 2)) ]
	while read -r board flaws; do
		# shellcheck disable=SC2086 # several words
		[ "$(answer_to "$board" $flaws)" -gt "$(answer_to "$board")" ]
	done <cases
}

@test "a second attempt fails on every seed" {
	need_quick_runs
	for seed in 1 2; do
		for flaws in 'radius 2 or on-the-way' 'few 10 radius 2' 'few 30 closest 3' 'radius 2 or top 3' \
			'box 1 or closest 2' 'few 20 on-the-way or closest 3' 'between 1' 'few 10 best 5'; do
			# shellcheck disable=SC2086 # several words
			exits 1 camelot-test -r $seed reference bare $flaws
		done
		for flaws in cut-off 'cut-off or radius 1' 'small 200 radius 3 or fetches' 'few 100 radius 4' \
			'depth 15' 'few 100 middle 5 or few 100 first 10'; do
			# shellcheck disable=SC2086 # several words
			exits 1 camelot-test -u -r $seed reference bare usaco $flaws
		done
	done
}

@test "the boards include uniform ones" {
	logger
	camelot-test ./logger
	# After the hard boards, an adversarial one has a few knights, or is half full or full.
	[ "$(sed 1,72d log | measures | awk '$3 > 9 && $3 != 32 && $3 != 63' | lines_in -)" -ge 5 ]
}

@test "no board breaks the 8x8 task's rules while the cause is sought" {
	for flaw in nearest 'crowd 9' 'jump 1'; do
		# shellcheck disable=SC2086 # a flaw may come with a number
		logger $flaw
		exits 1 camelot-test ./logger
	done
	camelot -p line log | cmp - log
	run ! grep : log
}

@test "a program that lacks any one jump is shown one knight" {
	for jump in {0..7}; do
		exits 1 camelot-test -j reference bare jump "$jump"
		same "$jump $(field board | measures) $(kinds)" "$jump 8 8 1 symmetry"
	done
}

@test "a mistake that shows on 8x8 takes at most 150 runs, and at most 5 on large boards" {
	for flaw in 'radius 2' 'radius 4' on-the-way lone 'crowd 20' 'crowd 50' 'crowd 62'; do
		# shellcheck disable=SC2086 # a flaw may come with a number
		logger usaco $flaw
		exits 1 camelot-test -u ./logger
		take_log >boards
		[ "$(lines_in boards)" -le 150 ]
		[ "$(measures <boards | awk '$1 * $2 > 200' | lines_in -)" -le 5 ]
	done
}

@test "a USACO board loses its empty edges" {
	exits 1 camelot-test -j -u -s 13x15 reference bare usaco radius 7
	matches "$(field diagnosis)" '* within 7 steps *'
	# The king walks 8 steps along a diagonal, so no side can be less than 9.
	field board | measures | awk '$1 < 9 || $2 < 9 || $1 * $2 > 120 { exit 1 }'
}

@test "it loses them on all four sides" {
	echo 9x9:E5F7 | exits 1 camelot-test -uj -b - sh -c 'echo $(($(reference bare usaco) + 1))'
	field board | measures | awk '$1 * $2 > 2 { exit 1 }'
}

@test "of two output files, the one that this form's judge reads counts" {
	touch a A
	[ "$(echo ./*)" = './A ./a' ] || skip "this file system ignores case"
	program both 'echo $1 >CAMELOT.OUT; echo $2 >camelot.out'
	exits 0 camelot-test -n 1 ./both 10 99
	exits 0 camelot-test -n 1 -u ./both 99 10
}

@test "shrinking keeps the way in which the program fails" {
	echo A1B1C1D1E1F1G1H1A2 >board
	for ways in 'echo 99/true' 'true/echo text' 'echo text/echo 99' 'exit 3/exit 4' 'kill $$/kill -9 $$' 'echo 99/exit 3'; do
		program split "read board; if [ \${#board} -ge 12 ]; then ${ways%/*}; else ${ways#*/}; fi"
		exits 1 camelot-test -j -b board ./split
		same "$ways $(field board | measures)" "$ways 8 8 5"
	done
}

@test "an answer is one integer, with any white space around it" {
	for answer in '10' ' \n\t10\r\n\n' '+10' '010' '%50000s10%50000s'; do
		exits 0 camelot-test -n 1 printf "$answer"
	done
	for answer in '' '10 10' '10.0' '1e1' 0xa '-10' 'moves: 10' '10\0' '10%50000sx' '10%5000sx%50000s' 4294967306; do
		exits 1 camelot-test -n 1 printf -- "$answer"
	done
}

@test "--boards tries just those boards, in order, however the file was saved" {
	logger
	printf '\357\273\277# mine\r\nd4, a3\r\n\r\n8x8:H8\r\nd4a3' >boards
	exits 0 camelot-test -j -b boards ./logger
	same "$(field boards) $(paste -sd ' ' log)" '3 D4A3 H8 D4A3'
	rm log
	logger usaco
	printf '40 3\nA 1\nC 40 A 1\n1 1\nA 1\n' | exits 0 camelot-test -u -b - ./logger
	same "$(take_log | paste -sd ' ' -)" '3x40:A1C40A1 1x1:A1'
}

@test "with --usaco, --boards takes a board a line too, and the first board decides" {
	logger usaco
	camelot --generate=20 --adversarial --size=12x14 >boards
	exits 0 camelot-test -u -b boards ./logger
	take_log | cmp - boards
	printf '# mine\r\n\r\nd4, a3\r\n3x40:A1C40\r\n' | exits 0 camelot-test -u -b - ./logger
	same "$(take_log | paste -sd ' ' -)" 'D4A3 3x40:A1C40'
	printf '5 4\nA1\nB2C3\n' | exits 0 camelot-test -u -b - ./logger
	same "$(take_log)" 4x5:A1B2C3
	printf '8 8\nD 4\nA 3 A\n 8 H 1 H\n8\n' | exits 0 camelot-test -u -b - ./logger
	same "$(take_log)" D4A3A8H1H8
}

@test "boards that do not fit in memory are trouble, and nobody is blamed" {
	need_plain_build
	(ulimit -v 12000 && camelot-test -V >/dev/null) || skip "this system cannot limit memory so far"
	[ "$(uname)" = Linux ] || skip "this system may not enforce the limit"
	camelot -g 3000 -k 2000 -s 26x99 -p usaco >boards
	exits 2 bash -c 'ulimit -v 12000; exec camelot-test -u -b boards camelot -u'
	printed ''
	same "$(<"$ERR")" 'camelot-test: memory is short'
}

@test "a bad file of boards is refused with the place and the cause, before any run" {
	logger
	bad() { printf %b "$1" >boards && refused "$2" "${@:3}" -b boards ./logger; }
	bad 'A1\n\nA1I9\n' 'boards:3:3: I9 is off the 8x8 board'
	bad 'A1\n"D4 A3 A8\nH1 H8"\n' 'boards:2:1: this double quote has no partner*'
	bad '5x5:A1 B2"\n' 'boards:1:10: this double quote has no partner*' -u
	bad 'A1\n5x5:A1\n' 'boards:2:1: *must be 8x8'
	bad '8x8:A1A1\n' "boards:1:1: *knight's square"
	bad "A1\n$(repeat 1100000 ' ')\n" 'boards:2:1: the line is longer *'
	bad '# none\n' 'boards holds no board'
	bad '' 'boards holds no board' -u
	bad '1 1\nA 1\n3 3\nA 1\nB 2 C 3\n' 'boards:3:1: *impossible*B2 and C3*' -u
	bad '1 1\nA 1\n3 3\nA 1\nB 2 D 3\n' 'boards:5:5: D 3 is off *' -u
	bad '8 8\nA 1 B\n' 'boards:2:5: B has no row number' -u
	bad '1 1\nA 1\n8 8\n' 'boards:3:1: the board has no king' -u
	bad 'A1B2\n8 8\nA 1\n' 'boards:2:1: a USACO board cannot follow *' -u
	bad '8 8\nA 1\n5x5:A1\n' 'boards:3:1: *must give ROWS COLS' -u
	bad '5x5:A1\n3x3:A1B2C3\n' 'boards:2:1: *impossible*' -u
	refused '<stdin>:1:1: *' -b - ./logger <<<Z1
	refused 'cannot open missing: *' -b missing ./logger
	[ ! -e log ]
}

@test "--all scores every board, and further runs do not count" {
	camelot -g 60 -r 5 -k 2-4 >boards
	paste <(reference bare <boards) <(reference bare never <boards) >answers
	right=$(awk '$1 == $2' answers | lines_in -) first=$(awk '$1 != $2 { print NR; exit }' answers)
	exits 1 camelot-test -aj -b boards reference bare never
	same "$(field boards) $(field passed)" "60 $right"
	exits 1 camelot-test -j -b boards reference bare never
	same "$(field boards) $(field passed)" "$first $((first - 1))"
	exits 1 camelot-test --all -b boards reference bare never
	says "right on $right of 60 boards. The first failure was on board $first."
}

@test "--all lists the first 1000 boards that failed, under the JSON's last key" {
	printf 'A1\nA1B3\nB2\nA1B3\n' >boards
	exits 1 camelot-test -aj -b boards echo 0
	matches "$(<"$OUT")" '*"findings":*],"failed":\[2,4\]}'
	exits 1 camelot-test -a -b boards echo 0
	grep -x 'The boards that failed: 2, 4' "$OUT"
	exits 0 camelot-test -aj -b boards camelot
	matches "$(<"$OUT")" '*"seconds":*[0-9],"failed":\[\]}'
	{ echo A1 && seq 1001 | sed 's/.*/A1B3/'; } >boards
	exits 1 camelot-test -aj -b boards echo 0
	matches "$(<"$OUT")" "*\"boards\":1002,\"passed\":1,*\"failed\":\[$(seq 2 1001 | paste -sd , -)\]}"
	exits 1 camelot-test -a -b boards echo 0
	says "The first 1000 boards that failed: $(seq 2 1001 | paste -sd , - | sed 's/,/, /g') WRONG"
}

@test "a failure's JSON has every key, in the manual's order" {
	exits 1 camelot-test -j sh -c 'echo oops >&2; echo 99'
	grep -Ex '\{"status":"wrong","board":"[A-H1-8]+","moves":[0-9]+,"output":"99","diagnosis":null,"boards":1,"passed":0,"seconds":[0-9.]+,"errors":"oops","findings":\[\{"kind":"constant","text":"[^"]+"\}\]\}' "$OUT"
}

@test "progress shows on a terminal only" {
	launch terminal camelot-test -n 3 camelot | grep -c $'\rBoard 3 of 3'
	exits 0 camelot-test -n 3 camelot
	same "$(<"$ERR")" ''
}

@test "options end at the command, whose arguments pass unchanged" {
	program logger "printf '[%s]' \"\$@\" >'$PWD/log'; camelot"
	exits 0 camelot-test -n 1 ./logger -h --json 'a b' '' '$HOME' logger
	same "$(<log)" '[-h][--json][a b][][$HOME][logger]'
}

@test "wrong usage, or a command that cannot start, is status 2" {
	refused 'name the program*'
	refused '--size goes only with --usaco' -s 5x5 camelot
	refused '--count takes *' -n 0 camelot
	refused '--boards cannot be used with --count' -n 5 -b - camelot
	for bad in 0 -1 '' . 1s 1e3 inf 1,5; do refused '--limit takes seconds*' -l "$bad" camelot; done
	refused 'cannot run ./missing: No such file or directory' ./missing
	program here camelot
	refused 'cannot run here: *write ./here)' here
	refused 'cannot run ./here --fast: *leave out the quotes)' './here --fast'
	touch sol.py
	refused 'cannot run ./sol.py: *interpreter*' ./sol.py
	is_clean
	camelot-test --version | grep -x "camelot-test $(camelot -V | sed -n 's/^camelot //p')"
	camelot-test --help | awk 'length > 80 { exit 1 }'
}

@test "an empty name for a file is refused before any run" {
	logger never
	for option in --keep --boards; do
		refused "$option takes the name of a file, not ''" $option= ./logger
	done
	[ ! -e log ]
}

@test "a source file is not given to the shell, even where every file is executable" {
	echo 'int main() {}' >sol.cpp && chmod +x sol.cpp
	refused 'cannot run ./sol.cpp: *compile it*' ./sol.cpp
	program sol.py camelot
	exits 0 camelot-test -n 1 ./sol.py
}

@test "nor is any other file, and a shell script runs once it has the #! line that is advised" {
	for name in run run.{sh,d,lua}; do
		echo "touch '$PWD/ran'; camelot" >"$name" && chmod +x "$name"
		refused "cannot run ./$name: *add #!/bin/sh as its first line*" "./$name"
		PATH=$PWD:$PATH refused "cannot run $name: *add #!/bin/sh *" "$name"
		refused "cannot run ./$name: *add #!/bin/sh *" -b - "./$name" argument <<<A1
	done
	[ ! -e ran ]
	exits 0 camelot-test -n 1 sh run
	program run "$(<run)"
	exits 0 camelot-test -n 1 ./run
}

@test "that line is the last advice, since most such files are no shell scripts" {
	echo 'int main() {}' | tee sol.cpp sol.py >2.in
	printf '\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\2\0\377\177(' >foreign
	chmod +x sol.py foreign
	last='if it is a shell script, add #!/bin/sh as its first line'
	for name in sol.cpp ./sol.py ./foreign; do refused "cannot run $name: *compile it, *interpreter*; $last" $name; done
	refused "cannot run 2.in: *takes one file*; $last" -b - 2.in camelot <<<A1
}

@test "without a PATH, a bare name is looked for in the system's directories alone" {
	program here 'echo 10'
	exits 0 env -u PATH "$(command -v camelot-test)" -n 1 echo 10
	exits 2 env -u PATH "$(command -v camelot-test)" -n 1 here
	matches "$(<"$ERR")" '*write ./here)'
}

@test "a match on PATH that may not be run is passed over, and is denied if there is no other" {
	mkdir first second
	program first/sol 'echo 99' && chmod -x first/sol
	path=$PWD/first:$PWD/second:$PATH
	PATH=$path refused 'cannot run sol: Permission denied' sol
	program second/sol camelot
	PATH=$path exits 0 camelot-test -n 1 sol
}

@test "a binary file that this machine cannot run is not given to the shell" {
	printf '\312\376\272\276\0\0\0=(' >Main.class
	printf 'PK\3\4\n\0\0\10(' >sol.jar
	printf '\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\2\0\377\177(' >foreign
	chmod +x ./*
	for file in Main.class sol.jar foreign; do refused "cannot run ./$file: it is not a program*" ./$file; done
	PATH=$PWD:$PATH refused 'cannot run foreign: it is not a program*' foreign
}

@test "a program may have the name of a task's file" {
	for name in camelot.out CAMELOT.IN; do
		program $name 'camelot -u <camelot.in >camelot.out'
		cp $name copy
		exits 0 camelot-test -u -n 3 ./$name
		cmp $name copy
	done
	printf '#!/bin/sh\r\ncamelot\r\n' >crlf && chmod +x crlf
	[ "$(uname)" != Linux ] || refused 'cannot run ./crlf: *CRLF*' ./crlf
}

@test "a bad #! line gets its hint, and is not taken for a second file of boards" {
	printf '#!/no/such/shell\n' >bad && chmod +x bad
	echo A1 >boards
	refused 'cannot run ./bad: No such file or directory (is its #! line right, *)' -b boards ./bad x
}

@test "a name that could mean two programs is refused, and both ways to write it work" {
	mkdir 'my bin'
	program 'my bin/sol' "touch '$PWD/ran'; camelot"
	program sol "touch '$PWD/ran'; echo 99"
	path="$PWD/my bin:$PATH"
	for options in -n1 -j -u; do
		PATH=$path refused "sol could mean two programs: write ./sol for the one in this directory, or '$PWD/my bin/sol' for the one on your PATH" \
			$options sol
	done
	[ ! -e ran ]
	PATH=$path exits 1 camelot-test -n 2 ./sol
	PATH=$path exits 0 camelot-test -n 2 "$PWD/my bin/sol"
}

@test "it is not refused if PATH finds the one here, or if what is here is no other program" {
	program camelot 'echo 99'
	PATH=.:$PATH exits 1 camelot-test camelot
	says 'answered 99'
	for make in 'ln -s '"$(command -v camelot)" mkdir touch; do
		rm -r camelot && $make camelot
		exits 0 camelot-test -n 2 camelot
	done
}

@test "no board is larger than --size, after a failure either" {
	logger usaco straight
	exits 1 camelot-test -u -s 4x4 ./logger
	exits 1 camelot-test -u -s 4x4 sh -c './logger; exit 3'
	exits 1 camelot-test -u -s 4x4 sh -c './logger >/dev/null'
	logger usaco
	exits 1 camelot-test -u -s 4x4 sh -c 'misread feof | ./logger'
	same "$(grep -Ev '^([1-4] [1-4]([A-D].*)?|[A-D] [1-4].*)$' log)" ''
}
