# The judges are judged first.
load helpers

@test "the reference solver agrees with a move-by-move search on 8x8" {
	{ deal 40 8x8 2 && echo A1A2A3A4 && deal 6 8x8 2 | mount_kings; } >boards
	reference <boards | cmp - <(search <boards)
}

@test "the reference solver agrees with a move-by-move search on small sizes" {
	for size in 1x1 1x6 7x1 2x2 2x3 3x2 3x3 2x7 8x2 3x4 4x3 3x5 4x4; do deal 20 $size 3; done >boards
	for size in 3x9 5x4 5x5 6x5 2x16; do deal 20 $size 2; done >>boards
	deal 10 3x3 4 >>boards
	cat boards <(mount_kings <boards) >all
	search <all >expected
	grep -q impossible expected
	reference <all | cmp - expected
}

@test "the reference solver knows the traps" {
	cut -f1 "$ROOT/tests/data/traps.tsv" | reference |
		cmp - <(cut -f1-3 "$ROOT/tests/data/traps.tsv" | tr -d -)
}

@test "the replayer passes a good trace and names what is wrong with bad ones" {
	replay >verdicts <<-E
		A1B2C4	2	B2	K:A1-B2 N:C4-B2
		A1C3	1	C3	K:A1-C3
		A1B2	1	A1	N:B2-A1
		A1B2	1	A1	N:B3-A1
		A1B2	1	C4	NK:B2-C4
		A1B2	3	D6	K:A1-B2 NK:B2-C4 N:C4-D6
		2x2:A1B2	2	C4	K:A1-B2 NK:B2-C4
		A1B2	2	B2	K:A1-B2
		A1B2C4	1	B2	K:A1-B2
	E
	same "$(cut -d: -f1 verdicts | paste -sd, -)" \
		"bad step,bad jump,no such knight,bad ride,king dropped,off the board,wrong length,not gathered,1"
}
