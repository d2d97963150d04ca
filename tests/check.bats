load helpers

accepts() {
	given "$1\n" 0 --check && same "$(cut -f2- "$OUT")" "ok$TAB" && complained
}

# objects CLAIM REASON
objects() {
	given "$1\n" 1 --check && complained || return
	# shellcheck disable=SC2053 # a pattern is meant
	[[ $(cut -f2- "$OUT") == wrong$TAB$2 ]] || same "$(<"$OUT")" "$2"
}

# The task's example, gathered on B5 with the knight from H1 as the carrier.
TASK='D4A3A8H1H8 10 B5'
OTHERS='N:A3-B5 N:A8-C7 N:C7-B5 N:H8-F7 N:F7-D6 N:D6-B5'
FETCH='N:H1-G3 N:G3-F5 N:F5-D4'

@test "three fields, or JSON" {
	claims='a1 b2 1\nA1D4F4G5\t7\nA1A1 0\n'
	given "$claims" 1 -c
	printed 'A1B2\tok\t\nA1D4F4G5\twrong\tclaims 7 moves, the minimum is 6\n-\terror\t\n'
	complained '<stdin>:3:3: A1 is occupied twice'
	given "$claims" 1 -cj
	printed '{"status":"ok","board":"A1B2"}
{"status":"wrong","board":"A1D4F4G5","message":"claims 7 moves, the minimum is 6"}
{"status":"error","message":"A1 is occupied twice","file":"<stdin>","line":3,"column":3}\n'
}

@test "our own answers and traces, and the reference solver's, are accepted" {
	for size in 8x8 1x9 2x9 3x3 4x30 26x30; do deal 100 $size 6 && deal 3 $size 999; done >plain
	cat plain <(mount_kings <plain) >boards
	{ camelot -e boards && camelot -t boards && reference <boards; } | camelot -c | cut -f2 >verdicts
	same "$(grep -c '^ok$' verdicts)" $((3 * $(lines_in boards)))
}

@test "the longest traces are accepted" {
	camelot -g 1 -s 26x99 -k 2573 -r 1 | camelot -t | camelot -c | grep -c "${TAB}ok$TAB"
}

@test "any legal order, any optimal route, with or without the square" {
	accepts "$TASK $OTHERS $FETCH NK:D4-B5"
	accepts "$TASK N:H8-F7 N:H1-G3 N:A8-C7 N:G3-E2 N:F7-D6 N:E2-D4 NK:D4-B5 N:A3-B5 N:D6-B5 N:C7-B5"
	accepts "d4 a3 a8 h1 h8\t10\t$FETCH nk:d4-b5 $OTHERS # mine"
	accepts 'A1B2C4 2 B2 N:C4-B2 K:A1-B2'
}

@test "any optimal square, and no other" {
	# The king walks two steps to C3, or each piece moves once. The knight is four jumps from A1.
	accepts 'A1C3 2 C3'
	accepts 'A1C3 2 A2'
	accepts 'A1C3 2 B1 K:A1-B1 N:C3-B1'
	objects 'A1C3 2 A1' 'gathering on A1 takes 4 moves, the minimum is 2'
	objects '3x3:B2A1A3C1C3 9 B2' 'the knights cannot reach B2'
	objects 'A1B2 1 I9' 'I9 is off the board'
}

@test "every square before the reference solver's is refused" {
	deal 150 5x6 4 | reference | awk '{
		for (square = 0; (name = substr("ABCDE", int(square / 6) + 1, 1) (square % 6 + 1)) != $3; square++)
			print $1, $2, name
	}' >claims
	exits 1 camelot -c claims
	same "$(grep -c 'wrong.gathering on' "$OUT")" "$(lines_in claims)"
}

@test "wrong counts" {
	objects 'A1B2 0' 'claims 0 moves, the minimum is 1'
	objects 'A1B2 4294967297' 'claims 4294967297 moves, the minimum is 1'
	objects 'A1B2 impossible' 'claims impossible, the minimum is 1'
	objects '3x3:A1B2C3 1' 'claims 1 move, but gathering is impossible'
	accepts '3x3:A1B2C3 impossible'
	objects '3x3:A1B2C3 impossible A1' "nothing may follow 'impossible'"
}

@test "a missing, negative or garbled answer is wrong, not an error" {
	objects 'A1' 'no answer follows the board'
	objects 'A1B2\t' 'no answer follows the board'
	for answer in -1 +1 1.0 1x one error impossibles; do objects "A1B2 $answer" "'$answer' is neither *"; done
	objects 'A1B2 \x1b[1m\xff' "'\\\\x1b[[]1m\\\\xff' is neither *"
	objects 'A1B2 1 1' "move 1, '1', is illegal: a move looks like *"
	objects 'A1B2 1 B2x' "'B2x' is not a square"
	for move in K:A1 K:A1-B2x Q:A1-B2 KA1-B2 K:A1B2; do objects "A1B2 1 B2 $move" '*a move looks like *'; done
}

@test "a king who jumps, stands still, leaves the board or is not there" {
	objects 'A1B3 1 B3 K:A1-B3' "move 1, 'K:A1-B3', is illegal: a king steps to a neighbouring square"
	objects 'A1B2 1 B2 K:A1-A1' 'move 1*neighbouring square'
	objects '2x2:B2A1 1 A1 K:B2-C3' 'move 1*off the board'
	objects 'A1B2 1 B2 K:A2-B2' 'move 1*the king is not there'
	objects "$TASK NK:A3-B5" 'move 1*the king is not there'
}

@test "a king who dismounts or changes knights" {
	objects "$TASK $FETCH NK:D4-B5 K:B5-B6" 'move 5*the king cannot dismount'
	objects "$TASK $FETCH NK:D4-B5 N:B5-C7" 'move 5*carries the king*'
	objects "$TASK $FETCH NK:D4-B5 NK:A3-B5" 'move 5*the king is not there'
	objects "$TASK $FETCH NK:D4-B5 N:A3-B5 N:B5-C7 N:B5-D6" 'move 7*carries the king*'
}

@test "a knight may pass through the king's square, before and after he mounts" {
	objects "$TASK $FETCH N:D4-B5" 'claims 10 moves, but lists 4'
	objects "$TASK $FETCH NK:D4-B5 N:A3-B5 N:B5-C7" 'claims 10 moves, but lists 6'
}

@test "a knight who is not there, or does not jump" {
	objects "$TASK N:A4-B6" 'move 1*no knight is there'
	objects "$TASK N:A3-B5 N:A3-B5" 'move 2*no knight is there'
	objects "$TASK NK:D4-B5" 'move 1*no knight is there'
	objects "$TASK N:A3-B4" "move 1*not a knight's jump"
}

@test "too many moves, and pieces left behind" {
	objects 'A1B2 1 B2 K:A1-A2 K:A2-B2' 'claims 1 move, but lists 2'
	objects 'A1B2 2 B2 K:A1-A2 K:A2-B2' 'claims 2 moves, the minimum is 1'
	objects 'A1 0 A1 K:A1-A2' 'claims 0 moves, but lists 1'
	objects "$TASK $OTHERS $FETCH N:D4-B5" 'the moves leave a piece on D4, away from B5'
	objects 'A1C3 2 A2 K:A1-B2 K:B2-C3' 'the moves leave a piece on C3, away from A2'
	objects 'A1B2 1 K:A1-A2' 'the moves leave a piece on B2, away from A2'
}

@test "a square before the count is wrong, and no part of the board" {
	for answer in 'H8\t6' 'a2 2' 'C3\t2' 'Z99\t2' 'A2\t2\tK:A1-A2 N:C3-A2'; do
		objects "A1C3\t$answer" 'the count comes first*'
		same "$(cut -f1 "$OUT")" A1C3
	done
	objects '5x5:A1,C3 \tE5\t2' 'the count comes first*if that is a knight, leave out the tab before it)'
	answers "5x5:A1,C3 E5\t$(echo 5x5:A1C3E5 | reference bare)\n" '5x5:A1C3E5\tok\t\n' -c
}

@test "other squares after a tab or a space are still knights" {
	for board in 'A1\tC3\tH8' 'A1C3 H8' 'A1 C3\tH8' 'A1\tC3H8'; do
		answers "$board\t$(echo A1C3H8 | reference | cut -f2)\n" 'A1C3H8\tok\t\n' -c
	done
	answers 'A1\tB2\t1\nA1B2\tC4D1\t3\n' 'A1B2\tok\t\nA1B2C4D1\tok\t\n' -c
	answers '3x3:A1B2\tC3\timpossible\n' '3x3:A1B2C3\tok\t\n' -c
}

@test "only an invalid board is an error" {
	for claim in '-\terror' '\t5' 'A1B2x 1' 'A1B2,1' 'A1 I9 1'; do
		given "$claim\n" 1 -c
		printed '-\terror\t\n'
	done
}

@test "a claim saved with commas is told what to change" {
	given 'A1B2,1\n"A1B2";"1"\n3x3:A1B2C3,impossible\nA1B2,-1\n' 1 -c
	complained '<stdin>:'{1:6,2:9,3:12,4:6}': an answer needs a tab or a space *'
}

@test "--size applies to claims" {
	answers 'A1Y1 12\n' '26x2:A1Y1\tok\t\n' -c -s 26x2
}

@test "nothing to check is status 1" {
	given '# nothing\n' 1 -c
	complained '*no claim*'
}

@test "a comment may follow a garbled field" {
	given 'A1B2 x # note\nA1B2 1 B9 # note\nA1B2 1 K:A1 # note\n' 1 -c
	same "$(cut -f1,2 "$OUT" | uniq -c | awk '{ print $1, $2, $3 }')" '3 A1B2 wrong'
}
