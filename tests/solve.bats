load helpers

@test "the task's example" {
	answers 'D4A3A8H1H8\n' '10\n'
}

@test "the traps that catch other solvers" {
	cut -f1 "$ROOT/tests/data/traps.tsv" >boards
	camelot -t boards | cut -f1-3 | cmp - <(cut -f1-3 "$ROOT/tests/data/traps.tsv" | tr -d -)
	is_solved boards
}

@test "every 8x8 board with up to two knights" {
	awk -v most=2 -f "$ROOT/tests/tools/every-board.awk" >boards
	same "$(lines_in boards)" $((64 * (1 + 63 + 63 * 62 / 2)))
	is_solved boards
}

@test "random 8x8 boards of every knight count" {
	{ deal 3000 8x8 63 && deal 10000 8x8 12; } >boards
	same "$(awk '!seen[length]++' boards | lines_in -)" 64
	is_solved boards
}

@test "8x8 boards with a knight under the king, up to 64 knights" {
	{ deal 1000 8x8 9 && deal 200 8x8 63; } | mount_kings >boards
	camelot -g 64 -k 63 -r 1 | sed -E 's/^../8x8:&&/' >>boards
	is_solved boards
}

@test "every size up to 8x8" {
	for size in {1..8}x{1..8}; do deal 30 "$size" 4 && deal 10 "$size" 63; done >plain
	cat plain <(mount_kings <plain) >boards
	is_solved boards
}

@test "narrow boards, both ways" {
	for size in {1..4}x{13,33,99} {11,26}x{1..4}; do deal 40 "$size" 3 && deal 3 "$size" 400; done >plain
	cat plain <(mount_kings <plain) >boards
	is_solved boards
}

@test "sizes in rotation, narrow ones and boards with pieces in the corners" {
	for size in 4x30 3x30 4x29 26x4 26x3 2x9 5x5 6x5 5x6; do deal 30 $size 6; done >sorted
	awk '{ print NR % 30, $0 }' sorted | sort -sn | cut -d ' ' -f2 >boards
	is_solved boards
}

@test "boards that are made to expose shortcuts" {
	for size in 8x8 3x40 9x9 26x5 26x30; do camelot -g 40 -a -s $size -r 1; done | awk 'length < 900' >boards
	is_solved boards
}

@test "the largest sums, in the corners of the fullest board, are exact" {
	camelot -g 1 -s 26x99 -k 2573 -r 1 >boards
	corner=$(reference map <boards | awk '{ print $NF }')
	[ "$corner" -gt 65535 ]
	camelot -jm boards | grep -q "\"Z99\":$corner}"
}

@test "large boards" {
	for size in 5x5 5x99 26x5 9x32 12x33 26x26 26x30 26x40 17x64 26x99; do
		deal 100 $size 5 && deal 4 $size 100
	done >boards
	deal 4 26x30 779 >>boards
	is_solved boards
}

@test "knights along the king's diagonal, where far pick-ups win" {
	camelot -g 400 -s 7x7 -k 1-4 -r 1 | tr A-G T-Z | sed -E 's/[1-7]/2&/g; s/.*:.../26x27:A1/' >boards
	run ! cmp -s <(reference <boards) <(reference radius 10 <boards)
	is_solved boards
}

@test "full boards, whose sums outgrow 16 bits" {
	for size in 26x4 4x99 26x30 26x99; do
		camelot -g 1 -s $size -k $((${size/x/*} - 1)) -r 1 | sed -E 's/:([A-Z][0-9]+)/:\1\1/'
	done >boards
	is_solved boards
}

@test "the general solver agrees with the 8x8 kernel" {
	same "$(core-check general 200)" $((200 * 256))
}

@test "knight distances from around the corners agree with a search, on all sizes" {
	same "$(core-check distances 3)" $((26 * 99))
}
