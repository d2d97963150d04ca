# Each kind of finding is made where it holds, and not where it nearly does.
# shellcheck disable=SC2016,SC2086 # the programs expand their own variables, and a flaw is several words
load helpers
load tester

# names FLAW PATTERN [OPTION...]: the flaw is diagnosed, on a board from which no knight can go.
names() {
	local board form=
	[ $# = 2 ] || form=usaco
	finds shortcut "${@:3}" reference bare $form $1
	matches "$1: $(field diagnosis)" "$1: $2"
	board=$(field board)
	same "$(field moves) $(field output)" "$(answer_to "$board") $(answer_to "$board" $1)"
	[ "$(field moves)" != "$(field output)" ]
	without_each_knight "$board" >smaller
	cmp <(reference bare <smaller) <(reference bare $1 <smaller)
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

@test "shortcut: each known one is diagnosed" {
	names 'radius 1' '* does that looks for the pick-up within 1 step of the king.'
	names 'radius 2' 'It answers as a solver does that looks for the pick-up within 2 steps of the king.'
	names 'radius 4' '* does that looks for the pick-up within 4 steps of the king.'
	names 'fetched 2' "* king's walk within 2 steps, *"
	names on-the-way '* only on the way*'
	names starts '* only on a square where he or a knight starts.'
	names 'radius 0' '* within 0 steps of the king.'
	names nearest '* nearest the king *'
	names straight '* rows plus columns*'
	names always '* always carries *'
	names never '* never lets a knight *'
	names square-first '* cheapest square first*'
	names 'near-king 5' '* gathering square within 5 steps of the king.'
	names 'centre 2' "* gathering square within 2 steps of the knights' centre."
	names 'edge 0' '* column A.'
	names 'edge 1' '* last column.'
	names 'edge 2' '* row 1.'
	names 'edge 3' '* last row.'
	names offsets '* offset alone*'
	names twice '* last knight twice*'
}

@test "shortcut: so are those that show only in the USACO form, or leave no way to gather there" {
	names drop "* on the king's square." -u
	names 'edge 1' '* last column.' -u
	names always '* always carries *' -u
}

@test "shortcut: the nearest carrier is diagnosed however nearness is measured" {
	for nearness in {1..5}; do
		names "nearest $nearness" '* nearest the king *'
	done
}

@test "shortcut: its counts are those of the boards that the program got" {
	logger radius 2
	finds shortcut ./logger
	sort -u log >boards
	paste <(reference bare <boards) <(reference bare radius 2 <boards) >answers
	missed=$(awk '$1 != $2' answers | lines_in -)
	[ "$missed" -ge 5 ]
	says "missed all $missed boards where the king must be picked up at least 3 steps*right on the other $(($(lines_in boards) - missed))."
}

@test "shortcut: it says how far this board's pick-up must be" {
	echo A1B8D7F6 >board
	for radius in 0 2 4; do
		finds shortcut -b board reference bare radius $radius
		board=$(field board) needed=$radius
		until [ "$(answer_to "$board" radius $needed)" = "$(field moves)" ]; do needed=$((needed + 1)); done
		says "needs a pick-up $needed step"
	done
}

@test "shortcut: two are both found, and there is no diagnosis" {
	for pair in 'edge 1/last column' 'on-the-way/detour' 'nearest/not with' 'always/walk all the way'; do
		finds 'shortcut shortcut' reference bare radius 2 ${pair%/*}
		same "$(field diagnosis)" null
		says 'picked up at least 3 steps'
		says "${pair#*/}"
	done
}

@test "shortcut: one is found beside a flaw outside the table, which gets none of its own" {
	finds 'shortcut symmetry' reference bare radius 2 jump 6
	says 'picked up at least 3 steps'
	exits 1 camelot-test -j reference bare one-route
	matches "$(field diagnosis) $(kinds) $(<"$OUT")" 'null shortcut*must make a detour*'
	for flaw in last stale 'crowd 20'; do
		exits 1 camelot-test -j reference bare $flaw
		same "$flaw $(field diagnosis) $(kinds | grep -c shortcut)" "$flaw null 0"
	done
}

@test "shortcut: not if the program also fails the controls, which have as many knights" {
	finds size reference bare crowd 3
	says 'more than 2 knights'
}

@test "shortcut: a lopsided window is not taken for an even one" {
	for seed in 1 5 7 8; do
		exits 1 camelot-test -j -r $seed reference bare lopsided 2
		same "$(field diagnosis)" null
		says 'picked up at least 3 steps'
	done
}

@test "a program that is always one too high gets no finding" {
	finds '' sh -c 'echo $(($(reference bare) + 1))'
	same "$(field diagnosis)" null
}

@test "varies: the same input gets another result, and nothing else is said" {
	program flaky "echo >>'$PWD/runs'; echo \$((\$(reference bare) + (\$(wc -l <'$PWD/runs') % \$1 == 0)))"
	for period in 2 10; do
		finds varies ./flaky $period
		same "$(field diagnosis)" null
	done
	finds varies sh -c 'echo $$'
}

@test "varies: a stray timeout is run again, and gets no cause" {
	program cold "[ -e '$PWD/warm' ] || { touch '$PWD/warm'; sleep 60; }; reference bare usaco"
	finds varies -u -l 2 ./cold
	same "$(field status)" timeout
	rm warm
	exits 1 camelot-test -u -l 2 ./cold
	says 'a timeout on one run, and the right answer in time on another. *Next: run the test again'
}

@test "varies: not for text that changes beside a steady answer" {
	finds extra-output sh -c 'echo "pid $$"; reference bare'
	finds shortcut sh -c 'echo $$ >&2; reference bare never'
}

@test "form: the sample is right in the other form, and the option goes first" {
	finds form reference bare usaco
	says 'Put --usaco first, before the command'
	finds form sh -c 'camelot -u' --usaco
	finds form -u camelot
	says 'leave out --usaco'
	echo A1B2 | finds form -b - camelot -u
}

@test "form: not for a program that fails the sample in both" {
	finds '' -u sh -c 'echo $(($(reference bare usaco) + 1))'
}

@test "layout: the board is right with one piece a line" {
	finds layout -u sh -c "cut -d' ' -f1,2 | reference bare usaco"
	same "$(field board | measures | cut -d ' ' -f3)" 2
	finds layout -u sh -c "cut -d' ' -f1-4 | reference bare usaco"
	same "$(field board | measures | cut -d ' ' -f3)" 5
}

@test "layout: not for a program that loses knights however they come" {
	finds size -u sh -c "xargs -n 2 | sed 3q | reference bare usaco"
}

@test "constant: it ends the same way everywhere, and its files are named" {
	echo A1B2 >input.txt
	finds constant sh -c 'reference bare <input.txt >output.txt'
	says 'gave no answer; on this one it wrote to output.txt.'
	echo stale >output.txt && touch -t 202001010000 output.txt
	finds constant sh -c 'reference bare <input.txt >output.txt'
	says 'it wrote to output.txt.'
	for script in 'echo 10' 'echo 0' 'echo hello' 'exit 3' 'kill -SEGV $$'; do
		finds constant sh -c "$script"
		run ! grep 'wrote to' "$OUT"
	done
}

@test "constant: not if the answer follows the board, or never comes" {
	finds '' sh -c 'reference bare; exit 3'
	finds '' -l 0.1 sleep 9
}

@test "extra-output: the right number is there each time" {
	finds extra-output sh -c 'printf "Enter the 8x8 board: "; reference bare'
	finds extra-output sh -c 'seq 100000 105000; echo "It takes $(reference bare)."'
	finds extra-output sh -c 'reference bare; echo done'
}

@test "extra-output: not if the number is sometimes wrong, or only part of another" {
	finds '' sh -c 'printf "moves: "; reference bare never'
	for format in 'x 1%s' 'x %s.5' 'x -%s' 'x 0.%s'; do
		finds '' sh -c 'printf "$0" "$(reference bare)"' "$format"
	done
}

@test "lone-king: it fails without knights, and is right with them" {
	finds lone-king reference bare lone
	matches "$(field diagnosis) $(field board)" 'It fails on a lone king* [A-H][1-8]'
	finds lone-king -u sh -c '[ $(wc -l <camelot.in) -gt 2 ] && reference bare usaco'
	same "$(field status) $(field board)" 'crashed 1x1:A1'
}

@test "lone-king: a deeper bug is found too, and shown with knights" {
	finds 'lone-king shortcut' -u reference bare usaco lone radius 2
	[ "$(field board | measures | cut -d ' ' -f3)" -gt 0 ]
	finds 'lone-king size' -u -s 9x12 reference bare usaco lone rows 10
	same "$(field board | measures | cut -d ' ' -f2,3)" '11 1'
}

@test "lone-king: not if only some lone kings fail" {
	printf '12 9\nA 1\n' | finds size -u -s 9x12 -b - reference bare usaco rows 10
	same "$(field diagnosis) $(field board | measures | cut -d ' ' -f3)" 'null 1'
	finds '' -u sh -c '[ "$(sed 1q camelot.in)" != "1 1" ] && reference bare usaco'
}

@test "size: the limit that was seen is named" {
	finds size -u -s 26x40 reference bare usaco rows 33
	says 'more than 33 rows'
	finds size -u -s 14x14 reference bare usaco columns 11
	says 'more than 11 columns'
	finds size -u -s 13x15 reference bare usaco squares 169
	says 'more than 169 squares'
	finds size reference bare crowd 20
	says 'more than 19 knights'
	finds size -u reference bare usaco swapped
	says 'not square*swap rows and columns'
}

@test "size: not if the position matters, even on large boards only" {
	finds shortcut -u -s 11x12 reference bare usaco radius 7
	program corner '[ "$(sed 1q camelot.in | cut -d " " -f1)" -gt 9 ] && [ "$(sed -n 2p camelot.in)" = "A 1" ] && exit 3
		reference bare usaco'
	printf '10 9\nA 1\nI 10\n' | finds symmetry -u -b - ./corner
	program thin 'read rows cols <camelot.in; [ $rows -gt 9 ] && [ $cols = 1 ] && exit 3; reference bare usaco'
	printf '10 1\nA 1\nA 9\n' | finds symmetry -u -b - ./thin
}

@test "too-low: an answer is below the minimum" {
	finds too-low -u reference bare usaco overflow
	says "-1000000 for $(field board), which needs $(field moves)."
	finds too-low sh -c 'echo $(($(reference bare) - 1))'
}

@test "too-low: not where a shortcut or the lone king explains it" {
	finds 'shortcut shortcut' reference bare offsets radius 2
	finds lone-king sh -c 'read board; [ ${#board} = 2 ] && echo -1 || echo $board | reference bare'
}

@test "symmetry: the image that it names is answered rightly" {
	finds symmetry reference bare jump 2
	says 'mirrored left to right'
	mirror=$(field board | tr A-H HGFEDCBA)
	same "$(answer_to "$mirror" jump 2)" "$(answer_to "$mirror")"
	finds symmetry reference bare last
	says 'in reverse order'
}

@test "symmetry: not if every image fails, or if the diagnosis explains it" {
	finds '' sh -c 'moves=$(reference bare); echo $((moves + (moves == 10)))'
	finds shortcut reference bare edge 0
}
