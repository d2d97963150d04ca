# awk -v most=N: prints every 8x8 board with up to N knights.
function extend(board, first, left,    square) {
	print board
	for (square = first; left && square < 64; square++)
		if (square != king) extend(board name[square], square + 1, left - 1)
}

BEGIN {
	for (i = 0; i < 64; i++) name[i] = substr("ABCDEFGH", int(i / 8) + 1, 1) (i % 8 + 1)
	for (king = 0; king < 64; king++) extend(name[king], 0, most)
}
