# Each kind of finding is made where it holds, and not where it nearly does.
# shellcheck disable=SC2016,SC2086 # the programs expand their own variables, and a flaw is several words
load helpers
load tester

# names FLAW PATTERN [OPTION...]: the flaw is diagnosed, on a board from which no knight can go.
names() {
	local board form=
	[ $# = 2 ] || form=usaco
	exits 1 camelot-test -j "${@:3}" reference bare $form $1
	matches "$1: $(kinds)" "$1: shortcut*"
	matches "$1: $(field diagnosis)" "$1: $2"
	board=$(field board)
	same "$(field moves) $(field output)" "$(answer_to "$board") $(answer_to "$board" $1)"
	[ "$(field moves)" != "$(field output)" ]
	without_each_knight "$board" >smaller
	cmp <(reference bare <smaller) <(reference bare $1 <smaller)
}

# exposes FLAW...: the board that is shown is one that a solver with just this flaw gets wrong.
exposes() {
	[ "$(answer_to "$(field board)" "$@")" -ne "$(field moves)" ]
}

knights_shown() {
	field board | measures | cut -d ' ' -f3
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
	names 'radius 1' '* does that looks for the pick-up only within 1 step of the king.'
	names 'radius 2' 'On all * boards that it finished, it answers as a solver does that looks for the pick-up only within 2 steps of the king.'
	names 'radius 4' '* does that looks for the pick-up only within 4 steps of the king.'
	names 'fetched 2' '* king walk only within 2 steps *'
	names on-the-way '* only on the way*'
	names starts '* only on a square where he or a knight starts.'
	names 'radius 0' '* within 0 steps of the king.'
	names nearest '* nearest the king *'
	names straight '* rows plus columns*'
	names always '* always carries *'
	names never '* never lets a knight *'
	names square-first '* cheapest square first*'
	names 'near-king 5' '* gathering square only within 5 steps of the king.'
	names 'centre 2' "* gathering square only within 2 steps of the knights' centre."
	names 'edge 0' '* column A.'
	names 'edge 1' '* last column.'
	names 'edge 2' '* row 1.'
	names 'edge 3' '* last row.'
	names offsets '* had no edges.'
	names twice '* last knight twice*'
}

@test "shortcut: so are those that show only in the USACO form, or leave no way to gather there" {
	names drop "* on the king's square." -u
	names 'edge 1' '* last column.' -u
	names always '* always carries *' -u
	names 'near-king 40' '* gathering square only within 40 steps of the king.' -u -s 6x60
}

@test "shortcut: the nearest carrier is diagnosed however nearness is measured" {
	for nearness in {1..5}; do
		names "nearest $nearness" '* nearest the king *'
	done
}

@test "the counts are those of all the different boards that the program got" {
	logger lone radius 2
	finds 'shortcut lone-king' ./logger
	sort -u log >boards
	paste boards <(reference bare <boards) <(reference bare radius 2 <boards) >answers
	missed=$(awk '$2 != $3' answers | lines_in -) lone=$(grep -cx .. boards)
	others=$(($(lines_in boards) - missed))
	says "failed on all $missed boards where the king must be picked up more than 2 steps*right on $((others - lone)) of the other $others."
	says "failed on all $lone boards with a lone king"
	same "$(field diagnosis)" null
	exposes radius 2
	rm log && logger radius 2
	finds shortcut ./logger
	matches "$(field diagnosis)" "On all $(sort -u log | lines_in -) boards *"
}

@test "shortcut: a radius comes with the warning that no small one is enough, which is true" {
	finds shortcut reference bare radius 2
	says 'No small radius is enough: the pick-up can be 5 steps away on 8x8, and over 20 on a large board.'
	for case in 'A1B8D7F6 radius 4' '26x26:A1V22X22Y23 radius 20' '26x1:A1Z1 fetched 24' \
		'26x1:A1Z1 near-king 24' '26x26:A1A1Y25Z26X24Z23X26W25 centre 2'; do
		[ "$(answer_to $case)" -gt "$(answer_to ${case%% *})" ]
	done
}

@test "shortcut: of two, one is the lead, the board exposes it, and there is no diagnosis" {
	for pair in 'edge 1/last column' 'on-the-way/detour' 'nearest/nearest knight (counting his steps' 'always/all the way'; do
		finds shortcut reference bare radius 2 ${pair%/*}
		same "$(field diagnosis)" null
		if grep -q 'picked up more than 2' "$OUT"; then exposes radius 2; else says "${pair#*/}" && exposes ${pair%/*}; fi
		run ! grep 'Check whether' "$OUT"
	done
}

@test "shortcut: the board is changed to fit the lead" {
	program mixed 'read board; [ $board = D4A3A8H1H8 -o $board = D4A3 ] && echo 99 || echo $board | reference bare radius 2'
	finds shortcut ./mixed
	exposes radius 2
	echo D4A3 | finds symmetry -b - ./mixed
	same "$(field board)" D4A3
}

@test "shortcut: a kind is named where only some of its boards fail, and no other" {
	finds shortcut -u reference bare usaco to-pickup
	says 'Every failure was on a board where the king must take a diagonal step.'
	exposes straight
	finds shortcut -u reference bare usaco fetches
	says 'Every failure was on a board where a knight must make a detour'
	exposes on-the-way
	same "$(field diagnosis)" null
}

@test "shortcut: a solver that only nearly takes one gets no diagnosis" {
	for flaw in cheapest 'alone radius 2' 'lopsided 2'; do
		for seed in 1 2; do
			finds shortcut -r $seed -u reference bare usaco $flaw
			same "$flaw $(field diagnosis)" "$flaw null"
		done
	done
}

@test "a program that fails on a hash of its input gets a twin at most" {
	program erratic 'sum=$(cksum <camelot.in); moves=$(reference bare usaco); echo $((moves + (${sum%% *} % 100 < $1)))'
	for percent in 10 30; do
		for seed in {1..5}; do
			exits 1 camelot-test -uj -r $seed ./erratic $percent
			same "$percent $seed $(field diagnosis) $(kinds | sed s/symmetry//)" "$percent $seed null "
			run ! grep -i 'look\|jump' "$OUT"
		done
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
	finds form sh -c 'camelot -u' --usaco
	finds form -u camelot
	echo A1B2 | finds form -b - camelot -u
}

@test "form: also for a draft that crashes or hangs, and is wrong in the other form" {
	for ending in 'exit 3' 'kill -SEGV $$' 'sleep 60' 'echo 0; exit'; do
		program draft "grep -q ' ' camelot.in || { $ending; }; reference bare usaco never"
		finds form -l 1 ./draft
		says "in the USACO form, gave the answer $(answer_to D4A3A8H1H8 never)."
	done
	exits 1 camelot-test ./draft
	says 'Next: run the test again with --usaco. Put it first'
	exits 1 camelot-test -u camelot
	says 'Next: run the test again without --usaco.'
}

@test "form: not for a program that fails the sample in both" {
	finds '' -u sh -c 'echo $(($(reference bare usaco) + 1))'
}

@test "layout: the board is right with one piece a line" {
	finds layout -u sh -c "cut -d' ' -f1,2 | reference bare usaco"
	same "$(knights_shown)" 2
	finds layout -u sh -c "cut -d' ' -f1-4 | reference bare usaco"
	same "$(knights_shown)" 5
}

@test "layout: not for a program that loses knights however they come" {
	finds 'size too-low' -u sh -c "xargs -n 2 | sed 3q | reference bare usaco"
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

@test "constant: an output file that is left empty is said to be, with any printed answer" {
	exits 1 camelot-test sh -c ': >camelot.out'
	says 'made camelot.out, but left it empty. It printed nothing either.*closes the file'
	exits 1 camelot-test sh -c ': >camelot.out; reference bare'
	says 'to standard output:   | [0-9]*left it empty. It printed the text above'
	exits 1 camelot-test sh -c 'echo 0 >camelot.out'
	says 'it answered 0.'
	run ! grep -i 'camelot.out' "$OUT"
}

@test "constant: right answers with a bad status are said to be right" {
	for status in 1 '$((moves % 3))'; do
		exits 1 camelot-test sh -c "moves=\$(reference bare); echo \$moves; exit $status"
		says 'CRASHED*Every answer was right*Next: make it end with status 0'
		run ! grep debug "$OUT"
	done
	exits 1 camelot-test sh -c 'reference bare never; exit 1'
	run ! grep 'was right' "$OUT"
}

@test "constant: not if the answer follows the board, or never comes" {
	finds '' sh -c 'reference bare never; exit 3'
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

@test "lone-king: also if only most lone kings fail, or hang" {
	program walker 'read board; case $board in [B-H]?) echo 3 ;; *) echo $board | reference bare ;; esac'
	finds lone-king ./walker
	says 'Every failure was on a board with a lone king'
	same "$(knights_shown)" 0
	finds lone-king -l 1 sh -c 'grep -qx .. camelot.in && sleep 60; reference bare'
}

@test "lone-king: it stands beside a lead about knights, and is then no diagnosis" {
	finds 'shortcut lone-king' -u reference bare usaco lone twice
	same "$(field diagnosis)" null
	exposes twice
	finds 'size lone-king' -u -s 9x12 reference bare usaco lone rows 10
	same "$(field board | measures | cut -d ' ' -f2,3)" '11 1'
}

@test "lone-king: where there is no other lead, the board that is shown is his" {
	finds lone-king sh -c 'moves=$(reference bare lone); echo $((moves + (moves == 10)))'
	same "$(field diagnosis) $(knights_shown)" 'null 0'
}

@test "lone-king: not if his board's size is why he fails" {
	printf '12 9\nA 1\n' | finds size -u -s 9x12 -b - reference bare usaco rows 10
	same "$(field diagnosis) $(knights_shown)" 'null 1'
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
	finds size reference bare crowd 3
	says 'more than 2 knights'
	finds size -u sh -c '[ $(wc -w <camelot.in) -le $((4 + 2 * 63)) ] && reference bare usaco'
	says 'more than 63 knights'
	finds 'size too-low' -u reference bare usaco swapped
	says 'not square*the rows first'
	finds 'size too-low' -u reference bare usaco overflow
	says 'Every failure was on a board with a square that the knights cannot reach'
}

@test "size: where large boards fail only at times, but not where one board does" {
	finds size -u reference bare usaco pickups 100
	says 'Every failure was on a board with more than 1[0-9][0-9] squares'
	program rare '[ "$(paste -sd , camelot.in)" != "27 2,B 1,A 27" ] && reference bare usaco'
	echo 2x27:B1A27 | finds symmetry -u -b - ./rare
}

@test "size: not if the position matters, even on large boards only" {
	finds shortcut -u -s 11x12 reference bare usaco radius 7
	program corner '[ "$(sed 1q camelot.in | cut -d " " -f1)" -gt 9 ] && [ "$(sed -n 2p camelot.in)" = "A 1" ] && exit 3
		reference bare usaco'
	printf '10 9\nA 1\nI 10\n' | finds symmetry -u -b - ./corner
}

@test "too-low: an answer is below the minimum" {
	finds too-low sh -c 'echo $(($(reference bare) - 1))'
	[ "$(field output)" -lt "$(field moves)" ]
}

@test "too-low: it stands beside a lead about another board, with an example of its own" {
	program low 'moves=$(reference bare radius 0); echo $((moves - (moves == 6)))'
	finds 'shortcut too-low' ./low
	exposes radius 0
	example=$(sed 's/.* 5 for ..\([A-H1-8]*\).., which needs 6.*/\1/' "$OUT")
	same "$(answer_to "$example") $(echo "$example" | ./low)" '6 5'
}

@test "too-low: not where it is only the lone king's" {
	finds lone-king sh -c 'read board; [ ${#board} = 2 ] && echo -1 || echo $board | reference bare'
}

# has_twin WORDS TWIN: a program that is right on just this twin of B1D2H5 is told so in these words.
has_twin() {
	program twin "read board; case \$board in B1D2H5|G1E2A5|B8D7H4|G8E7A4|A2B4E8|A7B5E1|H2G4D8|H7G5D1|B1H5D2)
		[ \$board = $2 ] || exec echo 99 ;; esac; echo \$board | reference bare"
	echo B1D2H5 | finds symmetry -b - ./twin
	says "the same board $1. Compare that run with the one that fails: $2\""
}

@test "symmetry: the twin is given, and named for how it was made" {
	has_twin 'mirrored left to right' G1E2A5
	has_twin 'mirrored top to bottom' B8D7H4
	has_twin 'turned by half a turn' G8E7A4
	has_twin 'with its rows and columns swapped' A2B4E8
	has_twin 'turned clockwise by a quarter' A7B5E1
	has_twin 'turned anticlockwise by a quarter' H2G4D8
	has_twin 'mirrored in the diagonal from the top left' H7G5D1
	has_twin 'with the knights in reverse order' B1H5D2
}

@test "symmetry: not if every twin fails, or beside a lead" {
	finds '' sh -c 'moves=$(reference bare); echo $((moves + (moves == 10)))'
	finds shortcut reference bare edge 0
}
