# camelot-test finds, shrinks and names the reference solver's flaws.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

finds_and_names() {
	local board
	exits 1 camelot-test -j "${@:3}" ./solver "$1"
	same "$1: $(field status)" "$1: wrong"
	# shellcheck disable=SC2053 # a pattern is meant
	[[ $(field diagnosis) == $2 ]] || same "$1: $(field diagnosis)" "$1: $2"
	board=$(field board)
	same "$(field moves) $(field output)" "$(answer_to "$board") $(answer_to "$board" "$1")"
	[ "$(field moves)" != "$(field output)" ]
	without_each_knight "$board" >smaller
	# shellcheck disable=SC2086 # a flaw may come with a number
	cmp <(reference <smaller | cut -f2) <(reference $1 <smaller | cut -f2)
}

answer_to() {
	# shellcheck disable=SC2086
	echo "$1" | reference ${2:-} | cut -f2
}

without_each_knight() {
	local size=${1%%[A-Z]*}
	echo "${1#"$size"}" | sed 's/[A-Z]/ &/g' | awk -v size="$size" '{
		for (gone = 2; gone <= NF; gone++) {
			line = size
			for (i = 1; i <= NF; i++) if (i != gone) line = line $i
			print line
		}
	}'
}

@test "the right solver passes in each of the four ways to take input" {
	program a 'reference | cut -f2'
	program b 'reference <CAMELOT.IN | cut -f2 >CAMELOT.OUT; echo chatter'
	program c 'camelot -u -p line | reference | cut -f2'
	program d 'camelot -u -p line camelot.in | reference | cut -f2 >camelot.out'
	for command in ./a ./b '-u -s 12x14 ./c' '-u -s 12x14 ./d'; do
		# shellcheck disable=SC2086 # several words
		exits 0 camelot-test -j -n 35 $command
		printed '{"status":"ok","boards":35}\n'
		same "$(<"$ERR")" ''
	done
}

@test "a pass says what was tried, and claims no proof" {
	exits 0 camelot-test camelot
	grep 'right on all 200 boards' "$OUT"
	grep "sample.* 8x8" "$OUT"
	grep 'no proof' "$OUT"
}

@test "each known flaw is found, shrunk until no knight can go, and named" {
	program solver 'reference $1 | cut -f2'
	finds_and_names 'radius 1' '* does that looks for the pick-up within 1 step of the king.'
	finds_and_names 'radius 2' 'It answers as a solver does that looks for the pick-up within 2 steps of the king.'
	finds_and_names 'radius 4' '* does that looks for the pick-up within 4 steps of the king.'
	finds_and_names 'fetched 2' "* king's walk within 2 steps, *"
	finds_and_names on-the-way '* only on the way*'
	finds_and_names nearest '* nearest the king *'
	finds_and_names straight '* rows plus columns*'
	finds_and_names always '* always carries *'
	finds_and_names never '* never lets a knight *'
	finds_and_names square-first '* cheapest square first*'
	finds_and_names 'near-king 5' '* gathering square within 5 steps of the king.'
	finds_and_names 'centre 2' "* gathering square within 2 steps of the knights' centre."
	finds_and_names 'edge 0' '* column A.'
	finds_and_names 'edge 1' '* last column.'
	finds_and_names 'edge 2' '* row 1.'
	finds_and_names 'edge 3' '* last row.'
	finds_and_names offsets '* offset alone*'
	finds_and_names lone 'It fails on a lone king*'
}

@test "a USACO solver's board loses its empty edges too" {
	program solver 'camelot -u -p line | reference $1 | cut -f2'
	finds_and_names 'radius 7' '* within 7 steps *' -u -s 13x15
	# The king walks 8 steps to a knight, and gathers at least 9 from where he stood.
	[[ $(field board) =~ ^(9x1[01]|1[01]x9|10x10): ]]
	finds_and_names drop "* on the king's square." -u -s 9x9
}

@test "a shortcut that finds no way at all on narrow boards is still named" {
	program solver 'camelot -u -p line | reference $1 | cut -f2'
	finds_and_names 'edge 1' '* last column.' -u -s 9x9
	finds_and_names always '* always carries *' -u -s 9x9
}

@test "a flaw outside the table gets no diagnosis" {
	program solver 'reference $1 | cut -f2'
	finds_and_names 'crowd 20' null
	finds_and_names last null -r 2
	program both 'tee board | reference radius 2 | cut -f2 | sed "$(grep -q "^.\{20\}" board && echo s/^/1/)"'
	exits 1 camelot-test -j ./both
	same "$(field diagnosis)" null
}

@test "the report has the verdict, the input as it was given, the picture and the cause" {
	program solver 'camelot -u -p line | reference radius 2 | cut -f2'
	exits 1 camelot-test -j -u -s 9x9 ./solver
	board=$(field board) moves=$(field moves) output=$(field output)
	exits 1 camelot-test -u -s 9x9 ./solver
	same "$(sed 1q "$OUT")" "WRONG: your program answered $output, but the minimum is $moves."
	[[ $(<"$OUT") == *$'\n\n'"$(echo "$board" | camelot -p usaco)"$'\n\n'*"$(echo "$board" | camelot -d)"*'within 2 steps'* ]]
	run ! grep sample "$OUT"
}

@test "a program that fails on the sample is told of the other input form" {
	exits 1 camelot-test camelot -u
	grep 'add --usaco' "$OUT"
	exits 1 camelot-test -u camelot
	grep 'leave out --usaco' "$OUT"
}

@test "the boards start with the sample, repeat with the seed, and keep the task's limits" {
	program logger "camelot -u -p line | tee -a '$PWD/log' | camelot"
	camelot-test -u -n 90 -s 20x12 ./logger
	mv log first
	same "$(sed 1q first) $(lines_in first)" 'D4A3A8H1H8 90'
	sed -n 2p first | grep ^20x12:
	same "$(camelot first | grep -vx '[0-9]*')" ''
	awk -F '[x:]' '/:/ { if ($1 > 20 || $2 > 12) exit 1; wide += $1 > $2; tall += $1 < $2 } END { if (!wide || !tall) exit 1 }' first
	camelot-test -u -n 20 -s 20x12 ./logger
	head -n 20 first | cmp - log
	rm log
	camelot-test -u -n 20 -s 20x12 -r 2 ./logger
	run ! cmp -s log <(head -n 20 first)
	rm log
	camelot-test -u -n 20 -s 3x3 ./logger
	same "$(grep -v '^[1-3]x[1-3]:' log)" ''
}

@test "no board breaks the 8x8 task's rules while shrinking" {
	program logger "tee -a '$PWD/log' | reference nearest | cut -f2"
	exits 1 camelot-test ./logger
	camelot -p line log | cmp - log
	run ! grep : log
}

@test "an answer is one integer, with any white space around it" {
	for answer in '10' ' \n\t10\r\n\n' '+10' '010' '%5000s10%5000s'; do
		exits 0 camelot-test -n 1 printf "$answer"
	done
	for answer in '' '10 10' '10.0' '-10' 'moves: 10' '10\0' '10%5000sx' 4294967306; do
		exits 1 camelot-test -n 1 printf -- "$answer"
	done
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
	refused() {
		exits 2 camelot-test "${@:2}" && printed ''
		# shellcheck disable=SC2053 # a pattern is meant
		[[ $(<"$ERR") == camelot-test:\ $1 ]] || same "$(<"$ERR")" "$1"
	}
	refused 'name the program*'
	refused '--size goes only with --usaco' -s 5x5 camelot
	refused '--count takes *' -n 0 camelot
	for bad in 0 -1 '' . 1s 1e3 inf 1,5; do refused '--limit takes seconds*' -l "$bad" camelot; done
	refused 'cannot run ./missing: No such file*' ./missing
	program here camelot
	refused 'cannot run here: *write ./here)' here
	touch sol.py
	refused 'cannot run ./sol.py: *interpreter*' ./sol.py
	is_clean
	camelot-test --version | grep -x "camelot-test $(camelot -V | sed -n 's/^camelot //p')"
	camelot-test --help | awk 'length > 80 { exit 1 }'
}
