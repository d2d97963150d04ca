load ../helpers

@test "every 8x8 board with up to three knights" {
	awk -v most=3 -f "$ROOT/tests/tools/every-board.awk" >boards
	same "$(lines_in boards)" $((64 * (1 + 63 + 63 * 62 / 2 + 63 * 62 * 61 / 6)))
	is_solved boards
}

@test "knight distances between all squares agree with a search, on all sizes" {
	same "$(core-check distances 99)" $((26 * 99))
}

@test "random boards of all sizes" {
	for size in {1..26}x{1..99}; do deal 12 "$size" 6 && deal 1 "$size" 40; done >boards
	is_solved boards
}
