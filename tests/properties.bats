load helpers

# keeps_counts STATEMENTS: rewrites each board by awk, on cols, rows, n, col[] and row[].
keeps_counts() {
	for size in 8x8 3x7 5x5 20x26; do deal 1000 $size 7 && deal 100 $size 63; done >boards
	awk 'BEGIN { srand(1); letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" }
	function swap(list, a, b,    kept) { kept = list[a]; list[a] = list[b]; list[b] = kept }
	{
		cols = rows = 8; gap = ""
		if (split($0, part, /[x:]/) == 3) { cols = part[1]; rows = part[2]; $0 = part[3] }
		gsub(/[A-Z]/, " &"); n = split($0, square, " ")
		for (i = 1; i <= n; i++) { col[i] = index(letters, substr(square[i], 1, 1)); row[i] = substr(square[i], 2) }
		'"$1"'
		line = cols == 8 ? "" : cols "x" rows ":"
		for (i = 1; i <= n; i++) {
			letter = substr(letters, col[i], 1)
			if (gap) line = line substr(gap, int(rand() * 9) + 1, int(rand() * 3))
			line = line (gap && rand() < 0.5 ? tolower(letter) : letter) row[i]
		}
		print line (gsub(/"/, "&", line) % 2 ? "\"" : "")
	}' boards >changed
	run ! cmp -s boards changed
	camelot changed | cmp - <(camelot boards)
}

@test "reordering the knights keeps the count" {
	keeps_counts 'for (i = n; i > 2; i--) { j = 2 + int(rand() * (i - 1)); swap(col, i, j); swap(row, i, j) }'
}

@test "mirroring keeps the count" {
	keeps_counts 'for (i = 1; i <= n; i++) col[i] = cols + 1 - col[i]'
}

@test "rotating keeps the count" {
	keeps_counts 'for (i = 1; i <= n; i++) { c = col[i]; col[i] = row[i]; row[i] = cols + 1 - c }
		c = cols; cols = rows; rows = c'
}

@test "re-spelling keeps the count" {
	keeps_counts 'gap = " ,\t;\" , ;"'
}

# Lines of likely fragments and arbitrary bytes. None is blank, since each has a letter before any #.
noise() {
	printf %b "$(awk 'BEGIN {
		srand(1); n = split("A1 b2 H8 Z99 5x5: 0 1 : , \" # \\x20 \\t \\\\ \\xc2\\xa0 \\xef\\xbb\\xbf \\x1a K:A1-B2", word, " ")
		for (line = 0; line < 4000; line++) {
			printf "%s", word[int(rand() * 5) + 1]
			for (i = int(rand() * 8); i > 0; i--) {
				byte = int(rand() * 256)
				if (rand() < 0.6 || byte == 10 || byte == 13) printf "%s", word[int(rand() * n) + 1]
				else printf "\\x%02x", byte
			}
			printf "%s", (rand() < 0.2 ? "\\n, # blank\\r\\n" : "\\n")
		}
	}')"
}

@test "any input gives one line for each line that is not blank, with fixed fields and no controls" {
	noise >input
	for format in -T1:1 -e:2 -t:4 -c:3; do
		exits 1 camelot "${format%:*}" input
		same "$(awk -F '\t' -v fields="${format#*:}" 'NF == fields' "$OUT" | lines_in -)" 4000
		same "$(lines_in "$OUT")" 4000
		same "$(lines_in "$ERR")" "$(grep -cE $'^(-\t)?error' "$OUT")"
		same "$(cat "$OUT" "$ERR" | tr -d '\t\n -~\200-\377')" ''
	done
}

@test "any input gives valid UTF-8 JSON" {
	noise >input
	more=$'[\x80-\xbf]'
	utf8=$'[\xc2-\xdf]'$more$'|(\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef]'"$more)$more"
	utf8+=$'|(\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3]'"$more)$more$more"
	string='"([] !#-[^-~]|\\["\\]|\\u[0-9a-f]{4}|'$utf8')*"'
	pair="$string:($string|0|[1-9][0-9]*)"
	for format in -j -cj; do
		exits 1 camelot $format input
		same "$(grep -cEx "\\{$pair(,$pair)*\\}" "$OUT")" 4000
	done
}
