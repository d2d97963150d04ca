load helpers

# count PATTERN: how often it is in the figure.
count() {
	{ grep -o "$1" "$OUT" || true; } | lines_in -
}

# The key has one sample of each kind that is in use.
arrows() {
	count "z' fill='[^']*' stroke='[^']*' stroke-width='1.5'"
}

@test "each board is one line, and an invalid one the line error" {
	given 'D4A3A8H1H8\nA9\n3x3:A1B2C3\n' 1 --image
	same "$(sed 's/^<svg xmlns=.*<title>\(.*\)<.title>.*<.svg>$/\1/' "$OUT")" \
		$'D4A3A8H1H8: 10 moves, gathering on B5\nerror\n3x3:A1B2C3: Impossible'
	grep 'The knights on B2 and C3 can never meet' "$OUT"
}

@test "every figure is well-formed XML that needs nothing from outside" {
	need xmllint
	for size in 1x1 1x99 2x9 3x3 26x1 8x8 26x30 26x99; do deal 3 $size 9 && deal 1 $size 2573; done >plain
	cat plain <(mount_kings <plain) >boards
	{ camelot -i boards && camelot -im boards; } | split -l 1 - figure-
	xmllint --noout figure-*
	run ! grep -E "<script|<image|href='[^#]|url\(|[^ -~]" figure-*
}

@test "it has every piece, a label for each line, and an arrow for each move" {
	given 'A1B8D7F6\n' 0 -i
	same "$(count "href='#king'") $(count "href='#knight'") $(count '>[A-H1-8]</text>')" '1 3 16'
	same "$(arrows) $(count stroke-dasharray)" "$((7 + 3)) $((5 + 1))"
	given 'C3\n' 0 -i
	same "$(arrows) $(count pick-up)" '0 0'
}

@test "pieces stand on their squares, and a tall board lies on its side" {
	places() { grep -o "href='#[a-z]*' transform='translate([0-9 ]*" "$OUT" | sed 's/.*(//' |
		awk '{ printf "%d,%d ", $1 / 100, $2 / 100 }'; }
	given '5x6:A1E2B6\n' 0 -i
	same "$(places)" '4,4 1,0 0,5 '
	given '3x40:A1C30\n' 0 -i
	same "$(places)" '29,2 0,0 '
}

@test "a crowded board has only the king's and the carrier's routes, and says so" {
	camelot -g 1 -k 40 -r 1 >board
	exits 0 camelot -i board
	grep -q 'Only the routes of the king and his carrier' "$OUT"
	same "$(count "href='#knight'")" 40
	(($(arrows) > 0 && $(arrows) < 15))
	given 'D4A3A8H1H8\n' 0 -i
	run ! grep -q Only "$OUT"
}

@test "with --map each square shows its cost, and equal costs have equal shades" {
	given 'A1B8D7F6\n' 0 -im
	grep -o "rx='6' fill='#[0-9a-f]*'/><text[^>]*>[0-9]*" "$OUT" | sed "s/^[^#]*#\([0-9a-f]*\).*>/\1 /" >shades
	cut -d ' ' -f2 shades | cmp - <(echo A1B8D7F6 | reference map | cut -f3- | tr '\t' '\n' | cut -d ' ' -f2)
	costs=$(cut -d ' ' -f2 shades | sort -u | lines_in -)
	same "$(sort -u shades | lines_in -) $(cut -d ' ' -f1 shades | sort -u | lines_in -)" "$costs $costs"
}

@test "the README's figure is what the program writes" {
	grep -F 'src="man/figure.svg"' "$ROOT/README.md"
	grep -F 'echo A1B8D7F6H3 | camelot --image > figure.svg' "$ROOT/README.md"
	echo A1B8D7F6H3 | camelot --image | cmp - "$ROOT/man/figure.svg"
}
