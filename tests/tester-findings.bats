# Each kind of finding is made where it holds, and not where it nearly does.
# shellcheck disable=SC2016,SC2086,SC2206 # the programs expand their own variables, and a flaw is several words
load helpers
load tester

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

# is_flaws_own FLAW...: the numbers in the report are those of the reference solver. After a
# diagnosis, no knight can go from the board.
is_flaws_own() {
	local board
	board=$(field board)
	same "$(field moves) $(field output)" "$(answer_to "$board") $(answer_to "$board" "$@")"
	[ "$(field moves)" != "$(field output)" ]
	[ "$(field diagnosis)" != null ] || return 0
	without_each_knight "$board" >smaller
	cmp <(reference bare <smaller) <(reference bare "$@" <smaller)
}

# gets_lead SEED OPTIONS FINDINGS WORDS SOLVER: checks one row of leads.txt.
gets_lead() {
	local command=(reference bare $5) found
	[[ $2 != -u* ]] || command=(reference bare usaco $5)
	[[ $5 != '$ '* ]] || command=(sh -c "${5#$ }")
	exits 1 camelot-test -j -r "$1" $2 "${command[@]}"
	found=$(kinds)
	[ "$(field diagnosis)" = null ] || found+=' diagnosis'
	matches "$found" "$3"
	matches "$(<"$OUT")" "*$4*"
	[[ $5 == '$ '* ]] || [ "$(field status)" = crashed ] || is_flaws_own $5
}

@test "each solver in the table gets its lead, on every seed" {
	shopt -s extglob
	grep '^[0-9]' "$ROOT/tests/leads.txt" | sed -E 's/ *\| */|/g' >rows
	local bad_rows=0
	while IFS='|' read -r seeds options findings words solver <&4; do
		! is_brief || seeds=1
		for seed in $(seq "$seeds"); do
			# In the background, because set -e would not hold inside a function whose status is tested.
			gets_lead "$seed" "$options" "$findings" "$words" "$solver" &
			wait $! || echo "bad row $((++bad_rows)): -r $seed $options $solver"
		done
	done 4<rows
	same "$bad_rows" 0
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

@test "shortcut: a radius comes with a fact about the puzzle, which is true" {
	finds shortcut reference bare radius 2
	says 'In this puzzle the pick-up can be 5 steps from the king on 8x8, and over 20 on a large board.'
	says 'much quicker if it skips each gathering square*see camelot(7).'
	for case in 'A1B8D7F6 radius 4' '26x26:A1V22X22Y23 radius 20' '26x1:A1Z1 fetched 24' \
		'26x1:A1Z1 near-king 24' '26x26:A1A1Y25Z26X24Z23X26W25 centre 2'; do
		[ "$(answer_to $case)" -gt "$(answer_to ${case%% *})" ]
	done
}

@test "shortcut: of two, one is the lead, the board exposes it, and there is no diagnosis" {
	for pair in 'edge 1/last column' 'on-the-way/detour' 'nearest/nearest knight (counting his steps' 'always/all the way'; do
		finds shortcut reference bare radius 2 ${pair%/*}
		same "$(field diagnosis)" null
		if grep -q 'picked up more than 2' "$OUT"; then
			exposes radius 2
		else
			says "${pair#*/}"
			exposes ${pair%/*}
		fi
	done
}

@test "shortcut: the board is changed to fit the lead" {
	program mixed 'read board; [ $board = D4A3A8H1H8 -o $board = D4A3 ] && echo 99 || echo $board | reference bare radius 2'
	finds shortcut ./mixed
	exposes radius 2
	echo D4A3 | finds symmetry -b - ./mixed
	same "$(field board)" D4A3
	# This one has another flaw with two knights, so shrinking must not take the third away.
	finds shortcut sh -c 'grep -qx ...... camelot.in && reference bare near-king 2 || reference bare radius 2'
	exposes radius 2
}

@test "a low answer keeps its line, and does not replace a simpler failure" {
	program mixed 'moves=$(reference bare); echo $((moves + (moves == 1) - (moves == 10)))'
	finds too-low ./mixed
	same "$(field output) $(field moves)" '2 1'
	says '9 for *, which needs 10'
	printf 'A1B2\nD4A3A8H1H8\n' | finds too-low -a -b - ./mixed
	same "$(field output) $(field moves)" '2 1'
}

@test "a low answer that is the lead replaces a larger failure, but with -b only by the user's own board" {
	program mixed 'size=$(camelot -p line camelot.in | wc -c); echo $(($(reference bare) - (size == 5) + (size > 61)))'
	camelot -g 1 -k 40 -r 1 >boards
	finds too-low -b boards ./mixed
	same "$(knights_shown)" 30
	echo A1C2 >>boards
	finds too-low -a -b boards ./mixed
	same "$(knights_shown) $(field output)" "1 $(($(answer_to "$(field board)") - 1))"
}

@test "nor does a lone king's low answer replace one on a board with knights" {
	printf 'A1B2\nC3\n' | finds too-low -a -b - sh -c 'echo $(($(reference bare) - 1))'
	same "$(knights_shown)" 1
}

@test "a lead is dropped if its board does not fail again" {
	program fickle "read board; moves=\$(echo \$board | reference bare)
		[ \${#board} = 2 ] && mkdir '$PWD'/\$board 2>/dev/null && moves=1; echo \$((moves + (moves == 10)))"
	finds '' ./fickle
	same "$(field output)" 11
}

@test "a long test keeps the evidence for its lead, and says how far the counts go" {
	need_quick_runs
	finds form -a -n 4700 reference bare usaco
	matches "$(<"$ERR")" "*only the test's first 4096 different boards*"
	{ echo A1B3C5 && camelot -g 4200 -k 9 -r 1 && echo H8A1; } >boards
	program late 'read board; case $board in A1B3C5) echo 0 ;; H8A1) echo 99 ;; *) echo $board | camelot ;; esac'
	exits 1 camelot-test -a -b boards ./late
	says "first 4096 different boards*answered 99*On 1 board it answered too little: 0 for \"A1B3C5\", which needs $(answer_to A1B3C5)."
}

@test "a board that was right before it failed counts as a failure" {
	program second "[ \$(cat camelot.in) = A1B2 ] && ! mkdir '$PWD/seen' 2>/dev/null && echo 0 || reference bare"
	printf 'A1B2\nA1B2\n' | exits 1 camelot-test -b - ./second
	says 'It failed on 1 of the * boards*On this board it answered less'
}

@test "shortcut: where only some boards of a kind fail, the one that is shown is of that kind" {
	finds shortcut -u reference bare usaco to-pickup
	exposes straight
	finds shortcut -u reference bare usaco fetches
	exposes on-the-way
}

@test "varies: the same input gets another result, and nothing else is said" {
	program flaky "echo >>'$PWD/runs'; echo \$((\$(reference bare) + (\$(wc -l <'$PWD/runs') % \$1 == 0)))"
	for period in 2 10; do
		finds varies ./flaky $period
		same "$(field diagnosis)" null
	done
}

@test "varies: a stray timeout is run again, and gets no cause" {
	program cold "[ -e '$PWD/warm' ] || { touch '$PWD/warm'; sleep 60; }; reference bare usaco"
	finds varies -u -l 2 ./cold
	same "$(field status)" timeout
	rm warm
	exits 1 camelot-test -u -l 2 ./cold
	says 'a timeout on one run, and the right answer in time on another. *Next: run the test again'
}

@test "form: the sample is right in the other form, and the option goes first" {
	finds form sh -c 'camelot -u' --usaco
	echo A1B2 | finds form -b - camelot -u
}

@test "form: also for a draft that crashes or hangs, and is wrong in the other form" {
	for ending in 'exit 3' 'kill -SEGV $$' 'sleep 60'; do
		program draft "grep -q ' ' camelot.in || { $ending; }; reference bare usaco never"
		finds form -l 1 ./draft
		says "in the USACO form, gave the answer $(answer_to D4A3A8H1H8 never)."
	done
	exits 1 camelot-test ./draft
	says 'Next: run the test again with --usaco:   camelot-test --usaco ./draft'
	exits 1 camelot-test -u camelot
	says 'Next: run the test again without --usaco:'
}

@test "form: not for a wrong number in both forms, nor for a constant in the other" {
	program draft "grep -q ' ' camelot.in || { echo 0; exit; }; reference bare usaco never"
	finds constant ./draft
	for pair in 'echo 0/echo 9999' 'exit 3/echo 9999' 'echo 0/echo 10'; do
		program draft "read a b; if [ -n \"\$b\" ]; then ${pair%/*}; else ${pair#*/}; fi"
		finds constant ./draft
		finds constant -u ./draft
	done
}

@test "layout: the board is right with one piece a line" {
	finds layout -u sh -c "cut -d' ' -f1,2 | reference bare usaco"
	same "$(knights_shown)" 2
	finds layout -u sh -c "cut -d' ' -f1-4 | reference bare usaco"
	same "$(knights_shown)" 5
}

@test "layout: the program has to change, and its other symptoms get no advice" {
	program silent ': >camelot.out; misread feof | camelot -u >answer 2>&1 && mv answer camelot.out; true'
	program chatty 'misread feof | camelot -u 2>&1; true'
	for solver in silent chatty; do
		exits 1 camelot-test -u ./$solver
		says "It is right on this board, and on the task's sample, when they are written with no line end"
		says 'The judge writes the input as in the run that failed, so the program has to change, and not the file.  Next: save this input'
	done
}

# is_written BOARD OPTION TEXT...: a program that fails on just this board gets it as each text in
# turn, with / for a line end, and then perhaps as the first again.
is_written() {
	program spy "[ \"\$(camelot $2 -p line camelot.in)\" = $1 ] || exec camelot $2
		{ tr '\n' / <camelot.in && echo; } >>'$PWD/log'; echo 99"
	echo "$1" | exits 1 camelot-test $2 -b - ./spy
	same "$(sed 1q log)" "$3"
	same "$(grep -vxF "$3" log)" "$(printf '%s\n' "${@:4}")"
	rm log
}

@test "layout: each that differs from the judge's is tried once, and three only with up to four knights" {
	is_written A1B2C4D1E3 '' A1B2C4D1E3/ A1B2C4D1E3
	is_written A1B2C4D1E3F5 '' A1B2C4D1E3F5/
	is_written 2x1:A1B1 -u '1 2/A 1/B 1/' '1 2/A 1/B 1' '1 2A 1B 1'
	is_written A1B2C4 -u '8 8/A 1/B 2 C 4/' '8 8/A 1/B 2 C 4' '8 8/A 1/B 2/C 4/' '8 8A 1B 2C 4'
	is_written A1B2C4D1E3 -u '8 8/A 1/B 2 C 4/D 1 E 3/' '8 8/A 1/B 2 C 4/D 1 E 3' \
		'8 8/A 1/B 2/C 4/D 1/E 3/' '8 8/A 1/B 2 C 4 D 1 E 3/' '8 8A 1B 2C 4D 1E 3'
	is_written A1B2C4D1E3F5 -u '8 8/A 1/B 2 C 4 D 1 E 3 F 5/' '8 8/A 1/B 2/C 4/D 1/E 3/F 5/'
}

@test "layout: a program that hangs in the other layouts does so twice, and keeps its lead" {
	program picky "camelot -u -p judge camelot.in | cmp -s - camelot.in || { echo >>'$PWD/hangs'; sleep 60; }
		reference bare usaco radius 2"
	finds shortcut -u -l 2 ./picky
	same "$(lines_in hangs)" 2
	matches "$(field diagnosis)" '* within 2 steps *'
}

@test "constant: a program that ends well with no answer is told to flush or close its output" {
	for script in true ': >camelot.out'; do
		finds constant sh -c "$script"
		says 'gave no answer.*Check that it flushes or closes its output before it ends.'
	done
	finds constant sh -c 'exit 3'
	never_says flushes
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
		never_says 'wrote to'
	done
}

@test "constant: of crashes, only the status or signal is said to be shared, and standard error comes first" {
	finds constant sh -c 'echo "error $(cksum)" >&2; exit 1'
	says 'it ended with exit status 1. First read what it wrote to standard error on this board. One thing to check is that it reads'
	never_says 'same way'
	finds constant sh -c 'kill -9 $$'
	says 'it ended with a crash by signal 9. One thing to check is that it reads'
}

@test "constant: a program that has read its input is not told that it must" {
	for ending in 'kill -SEGV $$' 'exit 0'; do
		finds constant sh -c "reference bare >/dev/null && $ending"
		says 'One thing to check is that it reads standard input or CAMELOT.IN'
		never_says 'must read'
	done
}

@test "constant: an output file that is left empty is said to be, with any printed answer" {
	exits 1 camelot-test sh -c ': >camelot.out'
	says 'made camelot.out, but left it empty. It printed nothing either.*closes the file'
	exits 1 camelot-test sh -c ': >camelot.out; reference bare'
	says 'to standard output:   | [0-9]*left it empty. It printed the text above'
	exits 1 camelot-test sh -c 'echo 0 >camelot.out'
	says 'it answered 0.'
	run ! grep -i 'camelot.out' <(grep -v '^  camelot-test ' "$OUT")
}

@test "constant: right answers with a bad status are said to be right" {
	for status in 1 '$((moves % 3))'; do
		exits 1 camelot-test sh -c "moves=\$(reference bare); echo \$moves; exit $status"
		says 'CRASHED*Every answer was right*Next: make it end with status 0'
		run ! grep debug "$OUT"
	done
	exits 1 camelot-test sh -c 'reference bare never; exit 1'
	never_says 'was right'
}

@test "lone-king: also if only most lone kings fail" {
	program walker 'read board; case $board in [B-H]?) echo 3 ;; *) echo $board | reference bare ;; esac'
	finds lone-king ./walker
	says 'Every failure was on a board with a lone king'
	same "$(knights_shown)" 0
}

@test "lone-king: also if the test has left no fresh one to try" {
	printf '%s\n' {A..H}{1..8} | finds lone-king -a -b - reference bare lone
	says 'It failed on all 64 boards of that kind'
	matches "$(field diagnosis)" 'It fails on a lone king*'
	is_flaws_own lone
}

@test "lone-king: it stands beside a lead about knights, and is then no diagnosis" {
	finds 'shortcut lone-king' -u reference bare usaco lone twice
	same "$(field diagnosis)" null
	exposes twice
	finds 'size lone-king' -u -s 9x12 reference bare usaco lone rows 10
	same "$(field board | measures | cut -d ' ' -f2,3)" '11 1'
}

@test "lone-king: he does not take the place of the user's own board" {
	program mixed 'moves=$(reference bare lone); echo $((moves + (moves == 10)))'
	finds lone-king ./mixed
	echo D4A3A8H1H8 | finds '' -b - ./mixed
	same "$(field output) $(answer_to "$(field board)")" '11 10'
}

@test "lone-king: not if his board's size is why he fails" {
	printf '12 9\nA 1\n' | finds size -u -s 9x12 -b - reference bare usaco rows 10
	same "$(field diagnosis) $(knights_shown)" 'null 1'
}

@test "size: not for one board that fails, however hard it is to shrink" {
	program rare '[ "$(paste -sd , camelot.in)" != "27 2,B 1,A 27" ] && reference bare usaco'
	echo 2x27:B1A27 | finds symmetry -u -b - ./rare
}

@test "size: not if the position matters, even on large boards only" {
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
