load helpers

is_clean() {
	answers "$1" 'D4A3A8H1H8\t10\n' --usaco --echo
}

@test "the task's example, however it is laid out" {
	is_clean '8 8\nD 4\nA 3 A 8\nH 1 H 8\n'
	is_clean '8 8 D4 A3A8 h 1\n\n\nh8'
	is_clean '\xef\xbb\xbf# title\r\n  8 8 \r\n\tD 4 # king\r\n A 3 A 8\rH,1,H,8\r\n \r\n\x1a'
}

@test "a letter that ends a line takes its row from the next" {
	is_clean '8 8\nD 4\nA 3 A\n 8 H 1 H 8\n'
	is_clean '8 8 D\r\n4 A \r\n\r\n# wrapped\r\n3 a # again\r\n8 H\r\n1\r\nH\r\n8'
}

@test "so boards may be wrapped at any space after their header, across blocks too" {
	deal 2000 26x30 100 >boards
	camelot -p judge boards | awk '/^[0-9]/ { print "\n" $0; next }
		{ for (i = 1; i <= NF; i++) printf "%s%s", $i, ++words % 3 ? " " : "\n" }' >wrapped
	grep -q '[A-Z]$' wrapped
	camelot -u -p line wrapped | cmp - boards
}

@test "a letter at the end of a file has no row, and the next file gives it none" {
	printf '8 8\nD 4 A\n\n' >first
	printf '3\n1 1\nA 1\n' >second
	exits 1 camelot -u first second
	printed 'error\nerror\n0\n'
	complained 'first:2:5: A has no row number' 'second:1:1: *ROWS COLS'
}

@test "a Ctrl-Z may follow the last piece at once" {
	is_clean '8 8\r\nD 4\r\nA 3 A 8\r\nH 1 H 8\x1a'
}

@test "UTF-16" {
	answers '\xff\xfe2\0 \x003\0\r\0\n\0C\0 \x002\0' '3x2:C2\t0\n' -ue
}

@test "rows come first, the king may start on a knight, and boards follow one another" {
	answers '2 26\nA 1\nY 1\n8 8\nD 4 D 4 A 3\n3 3\nA 1 B 2 C 3\n1 1\nA 1\n' \
		'26x2:A1Y1\t12\n8x8:D4D4A3\t2\n3x3:A1B2C3\timpossible\n1x1:A1\t0\n' -ue
}

@test "a board ends with its file" {
	printf '8 8\nA 1' >first
	printf 'B 2\n' >second
	exits 1 camelot -u first second
	printed '0\nerror\n'
	complained 'second:1:1: no ROWS COLS header*'
}

@test "a bad board is reported once, by line and column, and costs no other" {
	while IFS='|' read -r board complaint; do
		given "1 1\nA 1\n$board\n8 8\nA 1 B 2\n" 1 -u
		printed '0\nerror\n1\n'
		complained "<stdin>:$complaint"
	done <<-'E'
		8 8\nD 4\nA 3 A\nH 1 H|5:5: A has no row number
		8 8\nD 4\nA 3 8 H 1|5:5: '8' has no column letter
		8 8 8\nD 4|3:5: '8' has no column letter
		8 8\nD 4\nA 3\n A 3|6:2: A3 is occupied twice
		8 8\nD 4 I 9|4:5: I 9 is off the 8x8 board
		8 8\n\n# nobody|3:1: the board has no king
		8x8\nD 4|3:1: *ROWS COLS
		8 8\nD 4\n3 A 8\nH 1 H 8|5:1: '3' has no column letter
		8 8\nD 4\n3,a8|5:1: '3' has no column letter
		8 8\nD 4\n 3 # A\nH 1|5:2: '3' has no column letter
		8 8\nD 4 A|4:5: A has no row number
		8 8\nD\n\n# lost\nA 3|4:1: D has no row number
		8 8\nD 4 A\nk7/8/8/8/8/8/8/8|4:5: A has no row number
		8 8\nD 4 A\n\n9|4:5: A 9 is off the 8x8 board
		8 8\nD 4 A\n03|4:5: A 03 is off *leading zero)
		8 8\nD 4 A 3 A\n 3|4:9: A3 is occupied twice
		8 8\nD\n4 A\n3 I 1|6:3: I 1 is off the 8x8 board
		8 8\nD\n4\x1a A 3|5:2: Ctrl-Z *
		0 8\nD 4|3:1: size 0 8 is out of range*rows
		99999999999 8\nD 4|3:1: size * is out of range*
		8 8\nD 4\x1a A 3|4:4: Ctrl-Z *
		8 8\nD\x1a4|4:2: Ctrl-Z *
	E
}

@test "a header on two lines is one error" {
	refuses '8\n8\nD 4' '1: *ROWS COLS' -u
}

@test "a header whose numbers look swapped" {
	refuses '26 30' '1: size 26 30 is out of range*swap*Rows come first*' -u
	refuses '20 3 T 1' '6: T 1 is off the 3x20 board*swap*Rows come first*' -u
}

@test "a line-format file and a title get their own advice" {
	refuses 'D4A3A8H1H8' '1: *leave out --usaco*' -u
	refuses 'Sample input' '1: *with #)' -u
}

@test "an overlong line spoils only its own board" {
	{ printf '1 1\nA 1\n8 8 ' && repeat 1100000 ' ' && printf '\nA 1\n1 1\nA 1\n'; } >boards
	exits 1 camelot -u boards
	printed '0\nerror\n0\n'
	complained 'boards:3:1: the line is longer*'
}

@test "boards and line numbers run on across blocks" {
	deal 2000 26x30 100 >boards
	{ camelot -pusaco boards && echo 5 5; } >usaco
	exits 1 camelot -u -T4 usaco
	{ camelot boards && echo error; } | cmp - "$OUT"
	complained "usaco:$(lines_in usaco):1: the board has no king"
}

@test "a failed read does not pass off part of a board as the whole" {
	printf '1 1\nA 1\n8 8\nA 1\nB 2\n' >boards
	FAULT_READ_AFTER=16 exits 2 camelot-faulty -u boards
	printed '0\n'
}

@test "nor does the next file finish that board" {
	printf '8 8\nA 1\nB 2\n' >first
	printf 'C 3\n2 2\nA 1\n' >second
	FAULT_READ_AFTER=8 exits 2 camelot-faulty -ue first second
	printed '-\terror\n2x2:A1\t0\n'
	complained 'cannot read first: *' 'second:1:1: no ROWS COLS header*'
}
