# The forms that read the same as a clean file.
load helpers

BOM='\xef\xbb\xbf'

is_clean() {
	answers "$1" 'D4A3A8H1H8\t10\nA1B2\t1\n' -e
}

# utf16 BE|LE: converts ASCII, and adds the mark.
utf16() {
	local unit='\\x&\\x00' mark='\xff\xfe'
	[ "$1" = LE ] || unit='\\x00\\x&' mark='\xfe\xff'
	printf %b "$mark$(od -An -v -tx1 | tr -d ' \n' | sed "s/../$unit/g")"
}

@test "either letter case" {
	is_clean 'd4a3A8h1H8\na1b2\n'
}

@test "separators and spreadsheet exports" {
	is_clean ' D4 A3\tA8  H1 H8 \n\tA1 B2\t\n'
	is_clean 'D4,A3,A8,H1,H8\r\nA1,B2,,,\r\n,,,,\r\n'
	is_clean '"D4";"A3";"A8";"H1";"H8"\n"A1B2";"";""\n'
	is_clean '\xc2\xa0D4\xc2\xa0A3A8H1H8\nA1\xa0B2\xa0\n'
	is_clean '"8x8:",D4A3A8H1H8\n 8x8: A1 B2\n'
}

@test "a quote in a comment may close one from before it, and otherwise does not count" {
	is_clean '"D4 A3 A8 H1 H8 # note"\nA1B2 # a 5" board\n'
	is_clean '# "\n"D4A3A8H1H8" # "\n"A1B2 # a 5"" board"\n'
}

# spoil SEPARATOR: joins each board's squares with it, after spoiling one square in most boards.
spoil() {
	awk -v separator="$1" 'BEGIN {
		srand(1); kinds = split("I1 i8 @1 `1 A9 A0 A01 A10 A100 A 1 A1A \301\261 A: A/", junk, " ")
	} {
		gsub(/[A-Z]/, " &"); n = split(rand() < 0.5 ? $0 : tolower($0), square, " ")
		kind = int(rand() * (kinds + 8)); place = int(rand() * n) + 1; twin = int(rand() * n) + 1
		if (kind < kinds + 3) square[place] = kind < kinds ? junk[kind + 1] : square[twin]
		for (i = 1; i <= n; i++) printf "%s%s", square[i], (i < n ? separator : "\n")
	}'
}

@test "the fast paths accept and refuse what the general parser does" {
	for size in 8x8 9x12; do
		deal 3000 $size 63 | sed 's/.*://' >boards
		options=(-t)
		[ $size = 8x8 ] || options+=(-s "$size")
		for separator in ' ' ',' ';' '\t' ''; do
			spoil "$separator" <boards >quick
			sed 's/[A-Za-z]/""&/g' quick >quoted # which no fast path takes
			exits 1 camelot "${options[@]}" quoted
			mv "$OUT" expected
			for kernel in best portable; do
				CAMELOT_KERNEL=$kernel exits 1 camelot "${options[@]}" quick
				cmp "$OUT" expected
			done
		done
	done
}

@test "every line end, and none" {
	is_clean 'D4A3A8H1H8\r\nA1B2\r\n'
	is_clean 'D4A3A8H1H8\rA1B2\r'
	is_clean 'D4A3A8H1H8\n\rA1B2\r\r\n'
	is_clean 'D4A3A8H1H8\nA1B2'
}

@test "the end of a file ends a line, and each file counts its own" {
	printf A1 >first
	printf '\nB2\nB9' >second
	given 'C3' 1 -e first - second
	printed 'A1\t0\nC3\t0\nB2\t0\n-\terror\n'
	complained 'second:3:1: *'
}

@test "marks and Ctrl-Z before the first square or after the last" {
	is_clean "${BOM}D4A3A8H1H8\n${BOM}A1B2\n"
	is_clean "$BOM$BOM D4A3A8H1H8$BOM\n\x1a${BOM}8x8:${BOM}A1B2 \x1a\r\n\x1a"
}

@test "comments in any encoding, and blank lines" {
	is_clean "$BOM# caf\xe9 \xff\0 A1\n\n \t\nD4A3A8H1H8 # ten\n\x1a#joined\n  #\nA1B2\t#C3\n\n"
}

@test "no boards are no answers" {
	for input in '' '\n' '# nothing' "$BOM" '\xff\xfe' '\x1a'; do answers "$input" ''; done
}

@test "UTF-16 in either byte order, file by file" {
	printf 'D4A3A8H1H8\r\nA1B2\r\n' | utf16 LE >little
	printf '# title\nA1B2' | utf16 BE >big
	answers 'H8' '10\n1\n0\n1\n' little - big
}

@test "UTF-16 beyond ASCII" {
	answers '\xff\xfeA\x001\x00\xa0\x00B\x002\x00 \x00#\x00\x3d\xd8\x00\xde\x0a\x01\n\x00' '1\n'
	given '\xfe\xff\x00A\x001\xd8\x3d\xde\x00' 1
	complained $'<stdin>:1:3: \'\xf0\x9f\x98\x80\' is not a square; U+1F600 is outside ASCII'
}

@test "broken UTF-16 is an error, not a shorter board" {
	for tail in 'B' '\x3d\xd8' '\x00\xde' '\x3d\xd8B\x002\x00'; do
		given "\xff\xfeA\x001\x00$tail" 1
		printed 'error\n'
		complained $'<stdin>:1:3: \'\xef\xbf\xbd*\' is not a square; U+FFFD is outside ASCII'
	done
}

@test "results and line numbers do not depend on where a read ends" {
	printf 'A1B2\r\n\r\nD4A3A8H1H8\rA9\n\r\n# x\r\nA1A1\r\nH8' >ascii
	printf %b "$BOM" | cat - ascii >marked
	utf16 LE <ascii >little
	{ utf16 BE <ascii && printf '\0 \0#\xd8\x3d\xde\x00'; } >big
	for file in ascii marked little big; do
		for chunk in 1 2 3 5 7; do
			FAULT_CHUNK=$chunk exits 1 camelot-faulty <$file
			printed '1\n10\nerror\nerror\n0\n'
			complained '<stdin>:4:1: A9 *' '<stdin>:7:3: A1 *'
		done
	done
}

@test "CRLF and marks may straddle the edge of a block" {
	# Lines of 9 bytes, shifted by 0 to 8, put each of their bytes at every edge.
	awk 'BEGIN { for (i = 0; i < 70000; i++) printf "\357\273\277A1B2\r\n"; print "A9" }' >body
	for shift in {0..8}; do
		{ repeat "$shift" ' ' && cat body; } >boards
		exits 1 camelot boards
		same "$(grep -c '^1$' "$OUT")" 70000
		complained 'boards:70001:1: *'
	done
}

@test "a long UTF-16 file reads like its ASCII twin" {
	deal 4000 8x8 9 >boards
	sed $'s/$/\r/' boards | utf16 LE | camelot -e | cmp - <(reference <boards | cut -f1,2)
}
