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
	{ camelot -i boards && camelot -im boards && camelot -p image boards; } | split -l 1 - figure-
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
	[ "$(arrows)" -gt 0 ]
	[ "$(arrows)" -lt 15 ]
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

# cell_of SQUARE ROWS SIDEWAYS: its place in the figure, counted in squares from the top left.
CELL_OF='function cell_of(square, rows, sideways,    col, row) {
	col = index("ABCDEFGHIJKLMNOPQRSTUVWXYZ", substr(square, 1, 1)) - 1; row = substr(square, 2) - 1
	return sideways ? row "," col : col "," (rows - 1 - row)
}'

# reference_cells BOARD ROWS SIDEWAYS: each reachable square's cell and cost.
reference_cells() {
	echo "$1" | reference map | cut -f3- | tr '\t' '\n' |
		awk -v rows="$2" -v sideways="$3" "$CELL_OF"' $2 != "-" { print cell_of($1, rows, sideways), $2 }' | sort
}

# labels HEIGHT: lists each label with its side of the board, and its place along that side.
labels() {
	grep -o "<text x='[-0-9]*' y='[0-9]*'>[A-Z0-9]*<" "$OUT" | tr "'<>" '   ' | awk -v height="$1" '
		$3 < 0 { printf "left%d:%s ", $5 / 100, $6 } $5 > height * 100 { printf "below%d:%s ", $3 / 100, $6 }'
}

@test "each label stands beside its own row or column, on a sideways board too" {
	given '3x2:A1\n' 0 -i
	same "$(labels 2)" 'below0:A below1:B below2:C left1:1 left0:2 '
	given '2x13:A1\n' 0 -i
	same "$(labels 2)" "left0:A left1:B $(for row in {1..13}; do printf 'below%d:%d ' $((row - 1)) "$row"; done)"
}

@test "with --map each cost is drawn on its own square" {
	for case in 'A1B8D7F6 8 0' '5x3:A1E2B3 3 0' '2x14:A1B3A9 14 1'; do
		read -r board rows sideways <<<"$case"
		given "$board\n" 0 -im
		grep -o "rx='6' fill='#[0-9a-f]*'/><text x='[0-9]*' y='[0-9]*'[^>]*>[0-9]*" "$OUT" | sed 's/.*<text//; s/ fill.*>/>/' |
			tr "'>" '  ' | awk '{ printf "%d,%d %s\n", $2 / 100, $4 / 100, $5 }' | sort >drawn
		reference_cells "$board" "$rows" "$sideways" | diff - drawn
	done
}

@test "with --map a dearer square is darker" {
	given 'A1B8D7F6\n' 0 -im
	grep -o "M[0-9]* [0-9]*h100v100h-100z' fill='#[0-9a-f]*" "$OUT" | sed "s/^M//; s/h100.*#/ /" |
		while read -r x y colour; do echo "$((x / 100)),$((y / 100)) $((0x$colour >> 16))"; done | sort >reds
	reference_cells A1B8D7F6 8 0 | join - reds | cut -d ' ' -f2,3 | sort -u | sort -n >shades
	[ "$(lines_in shades)" -gt 3 ]
	awk 'NR > 1 && $2 >= red { exit 1 } { red = $2 }' shades
}

@test "the gathering square and the pick-up are marked where they are" {
	given 'A1D4F4G5\n' 0 -i
	same "$(echo A1D4F4G5 | reference | cut -f3)" E6
	grep -q "<rect x='403' y='203' width='94'" "$OUT"
	grep -q "<circle cx='350' cy='450' r='45'" "$OUT"
}

@test "an arrow points from where its move starts to where it ends" {
	given '3x2:C2A1\n' 0 -i
	same "$(echo 3x2:C2A1 | reference | cut -f2,3)" $'1\tC2'
	grep -o "<path d='M[0-9]* [0-9]*[QL]" "$OUT" | sed "s/.*M//; s/[QL]/ &/" | sed -n '1p; 3p' >ends
	same "$(awk '{ printf "%s%d,%d ", $3, $1 / 100, $2 / 100 }' ends)" 'Q0,1 L2,0 '
}

@test "a second arrow between two squares bends to the same side, whichever way it goes" {
	# The knight fetches the king and comes back, and each board is the other turned by half a turn.
	for board in 4x4:D2A1B3 4x4:A3D4C2; do
		given "$board\n" 0 -i
		grep -o "M[0-9 ]*Q[0-9 ]*' fill='none' stroke='#fdfcf8'" "$OUT" | awk -F '[ Q]' '
			NR == 1 { y = $4 } NR == 2 { print ($4 > y + 10 ? "below" : $4 < y - 10 ? "above" : "on top") }'
	done >sides
	same "$(paste -sd ' ' sides)" 'below below'
}

@test "--print=image has the same page and pieces as the solved figure, and nothing of the answer" {
	page() { sed 's/<title>.*//' "$1" && grep -o "<use [^>]*scale([.0-9]*)" "$1"; }
	for board in D4A3A8H1H8 A1 3x3:A1B2C3 8x8:D4D4A3 3x40:A1C30 "$(camelot -g 1 -k 40 -s 26x99 -r 1)"; do
		echo "$board" | camelot -i >solved
		given "$board\n" 0 -p image
		same "$(page "$OUT")" "$(page solved)"
		same "$(arrows) $(count '<circle c') $(count opacity)" '0 1 0' # The circle is the knight's eye.
		run ! grep -Eiq 'move|gather|impossible|meet|#8fdca4' "$OUT"
	done
	# These two differ only in whether the knights can meet.
	given '3x3:A1B2C3\n3x3:A1B1C3\n' 0 -p image
	same "$(sed 's/A1B.C3//g; s/<use [^>]*>//g' "$OUT" | uniq | lines_in -)" 1
	given 'A9\n' 1 -p image
	printed ''
}

@test "the README's figure is what the program writes" {
	grep -F 'src="man/figure.svg"' "$ROOT/README.md"
	grep -F 'echo A1B8D7F6H3 | camelot --image > figure.svg' "$ROOT/README.md"
	echo A1B8D7F6H3 | camelot --image | cmp - "$ROOT/man/figure.svg"
}
