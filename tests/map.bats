load helpers

varied_boards() {
	{ deal 150 8x8 7 && deal 20 8x8 63; } >plain
	for size in 1x1 1x40 2x2 2x33 3x3 26x2 26x3 4x99 5x5 12x33; do deal 12 $size 3; done >>plain
	{ deal 6 26x30 5 && deal 2 26x30 779 && deal 3 26x99 9 && camelot -g 20 -a -r 1; } >>plain
	cat plain <(mount_kings <plain)
}

# From the reference solver's map, the keys that --map adds.
expected_keys() {
	reference map | awk -F '\t' '{
		least = -1; best = costs = ""
		for (i = 3; i <= NF; i++) {
			split($i, pair, " ")
			costs = costs ",\"" pair[1] "\":" (pair[2] == "-" ? "null" : pair[2])
			if (pair[2] == "-") continue
			if (least < 0 || pair[2] + 0 < least) { least = pair[2] + 0; best = "" }
			if (pair[2] + 0 == least) best = best ",\"" pair[1] "\""
		}
		if (least < 0) print "}"
		else print ",\"best\":[" substr(best, 2) "],\"without_ride\":" $2 ",\"costs\":{" substr(costs, 2) "}}"
	}'
}

@test "the JSON keys, after all the others" {
	given '2x1:A1\n3x3:A1B2C3\nA9\n' 1 --json --map
	same "$(sed 2q "$OUT")" '{"status":"solved","board":"2x1:A1","moves":0,"square":"A1","best":["A1"],"without_ride":0,"costs":{"A1":0,"B1":1}}
{"status":"impossible","board":"3x3:A1B2C3"}'
	same "$(sed 1,2d "$OUT")" "$(printf '\n\nA9\n' | camelot -j 2>/dev/null)"
}

@test "every cost agrees with the reference solver, with and without a trace" {
	varied_boards >boards
	expected_keys <boards >keys
	grep -q null keys
	grep -qx '}' keys
	for format in -j -jt; do
		camelot $format boards | sed 's/}$//' | paste -d '\0' - keys >expected
		camelot $format -m boards | cmp - expected
		CAMELOT_KERNEL=portable camelot $format -m boards | cmp - expected
	done
}

@test "alone it adds a grid and the saving to the picture" {
	answers '2x4:A1B3\n' "$(echo 2x4:A1B3 | camelot -d)"'

The moves to gather on each square, with the fewest in brackets:

4  -  -
3  -  2
2  -  -
1 [1] -
   A  B

A ride saves nothing: the king may as well walk.\n\n' -m
	given 'D4A3A8H1H8\n' 0 -dm
	grep -Fx "The king's ride saves 1 move: without it, $(echo D4A3A8H1H8 | reference never | cut -f2) are needed." "$OUT"
	given '3x3:A1B2C3\nA9\n' 1 -m
	cmp "$OUT" <(printf '3x3:A1B2C3\nA9\n' | camelot -d 2>/dev/null)
}

@test "the grid has every cost and marks every best square, within 80 columns" {
	{ deal 20 8x8 3 && deal 3 26x30 4 && camelot -g 1 -s 26x30 -k 779 -r 1 && deal 9 2x12 1; } >boards
	while read -r board; do
		echo "$board" | camelot -m >picture
		awk 'length > 80 || / $/ { exit 1 }' picture
		sed '1,/^The moves/d; s/\[ */ */g; s/\]/ /g' picture | awk '
			$1 ~ /^[0-9]+$/ { for (i = 2; i <= NF; i++) cell[$1, i - 1] = $i; if ($1 > rows) rows = $1 }
			/^  +[A-Z]/ { for (i = 1; i <= NF; i++) for (row = 1; row <= rows; row++) print $i row, cell[row, i] }' >shown
		least=$(echo "$board" | reference | cut -f2)
		echo "$board" | reference map | cut -f3- | tr '\t' '\n' | sed "s/ $least\$/ *$least/" | cmp - shown
	done <boards
}

@test "a wide grid is cut into two panels that differ by a column at most" {
	for cols in 20 21 25; do
		echo "${cols}x5:A1B1C1D1E1F1" | camelot -m | sed '1,/^The moves/d' >grid
		same "$(awk '/^  +[A-Z]/ { print NF }' grid | paste -sd ' ' -)" "$(((cols + 1) / 2)) $((cols / 2))"
	done
}

@test "maps and images are the same for any input form, thread count and --files" {
	deal 700 8x8 9 | sed 's/$/                                                                 /; s/ /&&&&&&&&/g' >CAMELOT.IN
	for format in -m -jm -i -im; do
		camelot -T1 $format CAMELOT.IN | cksum >expected
		camelot -T3 $format CAMELOT.IN | cksum | cmp - expected
		camelot -p usaco CAMELOT.IN | camelot -u $format | cksum | cmp - expected
		camelot -f $format
		cksum <CAMELOT.OUT | cmp - expected
	done
}
