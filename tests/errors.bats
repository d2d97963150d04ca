load helpers

@test "an invalid board costs only itself" {
	given 'A1B2\nA1A1\nA1B2\nI9\n\nA1B2\n' 1
	printed '1\nerror\n1\nerror\n1\n'
	complained '<stdin>:2:3: A1 is occupied twice' '<stdin>:4:1: I9 is off the 8x8 board (see --size)'
}

@test "answers and diagnostics keep their order in one stream" {
	same "$(printf 'A1B2\nA1A1\nH8\n' | camelot 2>&1 | cut -c1-7 | paste -sd, -)" 1,camelot,error,0
}

@test "the fast path refuses a bad byte or a repeat at any place in a line" {
	camelot -g 1 -k 63 -r 1 | awk '{
		for (at = 1; at <= 128; at++) {
			bad = at % 2 ? "I@`i1!" : "09Aq\021\261"
			for (i = 1; i <= 6; i++) print substr($0, 1, at - 1) substr(bad, i, 1) substr($0, at + 1)
			print at % 2 ? substr($0, 1, at) : substr($0, 1, at) substr($0, at - 1, 2)
		}
	}' >boards
	for kernel in best portable; do
		CAMELOT_KERNEL=$kernel exits 1 camelot boards
		same "$(grep -c '^error$' "$OUT")" $((128 * 7))
	done
}

@test "squares off the board" {
	refuses 'D4A3I9' '5: I9 is off the 8x8 board (see --size)'
	refuses 'A10' '1: A10 is off the 8x8 board (see --size)'
	refuses 'A1B0' '3: B0 is off * numbered 1, 2, 3*'
	refuses 'A01' '1: A01 is off *leading zero*'
	refuses 'A4294967297' '1: A4294967297 is off *'
	refuses '5x5:A1F1' '7: F1 is off the 5x5 board'
	refuses '9x12:A1B100' '8: B100 is off the 9x12 board'
	refuses '3x9:A1H2' '7: H2 is off the 3x9 board (swap *'
}

@test "repeated squares" {
	refuses 'D4 a3 A3' '7: A3 is occupied twice'
	refuses '5x5:A1A1A1' '9: A1 is occupied twice'
}

@test "sizes that are no sizes" {
	for size in 0x5 5x0 27x27 5x100 4294967301x5; do
		refuses "$size:A1" "1: size $size is out of range: * 26 columns and * 99 rows"
	done
	refuses '30x26:A1' '1: size 30x26 is out of range* (swap *'
	refuses '5x5 A1' '4: a size needs a colon*'
	refuses '5x5:' '1: the board has no king'
	refuses 'A1 5x5:B2' '4: *'
}

@test "half a square" {
	refuses 'D4A' '3: A has no row number'
	refuses 'D4 3' "4: '3' has no column letter"
	refuses 'D4AB3' "3: 'AB3' is not a square"
}

@test "a title line" {
	refuses 'Boards for round 1' "1: 'Boards' is not a square (* with #)"
	refuses '2026 finals' "1: '2026' is not a square (* with #)"
}

@test "another language's comment is told of ours, in every reader" {
	for comment in '// 3' '/* 3 */' '-- x' '% x' '(* x *)' '{ x }' '<!-- x -->' '; 3' ';; note' 'REM x'; do
		refuses "D4 A3 $comment" '*comment with #)'
		refuses "8 8 D 4 $comment" '*comment with #)' -u
	done
	refuses 'D4A3//3' '5: *comment with #)'
	given '8 8\n// 3\nD 4\n' 1 -u
	complained '<stdin>:2:1: *comment with #)'
	given 'A1B2 1 // 3\nA1B2 // 3\n3x3:A1B2C3 impossible -- x\n' 1 -c
	same "$(grep -c 'wrong.*comment with #)$' "$OUT")" 3
}

@test "a FEN line is named as one" {
	for fen in 'N6N/8/8/8/3K4/N7/8/7N w - - 0 1' 8/8/8/3K4/8/8/8/N7 K7/8/8/8/8/8/8/7N; do
		for options in -T1 -s26x30 -u; do refuses "$fen" '1: *FEN*' $options; done
	done
}

@test "a character outside ASCII is named by its code point" {
	refuses 'D4\xd0\x903' "3: '"$'\xd0\x90'"3' is not a square; U+0410 *"
	refuses '5\xc3\x975:A1' '1: *; U+00D7 *'
	refuses '5x5\xef\xbc\x9aA1' '4: *; U+FF1A *'
	refuses '8 8 D \xef\xbc\x94' '5: *; U+FF14 *' -u
	refuses 'A1\xc2\xa0I9\xc2\xa0B2 # \xc3\xa9' '4: I9 is off the 8x8 board (see --size)'
	given 'A1B2 1 K:A1\xe2\x80\x93B2\n' 1 -c
	grep 'wrong.*U+2013' "$OUT"
	for option in -s8$'\xc3\x97'8 -T$'\xc3\x97' -$'\xc3\x97' --$'\xc3\x97'; do
		exits 2 camelot -e "$option"
		complained '*; U+00D7 *'
	done
}

@test "no invisible character is printed raw" {
	for pair in 00AD:'\xc2\xad' 061C:'\xd8\x9c' 034F:'\xcd\x8f' 2003:'\xe2\x80\x83' 3164:'\xe3\x85\xa4' \
		FE0F:'\xef\xb8\x8f' E0041:'\xf3\xa0\x81\x81'; do
		given "D4${pair#*:}A3\n" 1 -j
		complained "<stdin>:1:3: *; U+${pair%:*} *"
		same "$(cat "$OUT" "$ERR" | tr -d '\n -~')" ''
	done
	echo A9 >$'\xf3\xa0\x81\x81'
	exits 1 camelot -j $'\xf3\xa0\x81\x81'
	grep -F '"file":"\udb40\udc41"' "$OUT"
}

@test "a USACO file" {
	given '8 8\nD 4\n' 1
	complained '<stdin>:1:1: *--usaco*' '<stdin>:2:1: *--usaco*'
}

@test "a spreadsheet's error value" {
	refuses 'D4,#REF!,H8' "4: '#REF!' is not a square*"
	refuses 'D4#H8' '3: *'
	refuses ',#N/A' '2: *'
}

@test "half of a quoted cell" {
	for end in '\n' '\r\n'; do
		given "\"D4 A3 A8${end}H1 H8\"${end}A1B2$end" 1
		printed 'error\nerror\n1\n'
		complained '<stdin>:1:1: this double quote has no partner*' '<stdin>:2:6: this double quote *'
	done
	refuses "$(echo '1,"D4,A3,A8"' | cut -d, -f2)" '1: *a cell may have been broken over lines or cut at a comma'
	refuses '"D4";"A3' '6: this double quote *'
	refuses '"D4 A3 # note' '1: this double quote *'
	refuses '9x9:D4"A3' '7: this double quote *'
	refuses '"D4 I9' '5: I9 is off *'
}

@test "a quoted cell may span the lines of a USACO board, and a claim's quotes are only separators" {
	answers '"8 8\nD 4\nA 3 A 8\nH 1 H 8"\n' '10\n' -u
	answers '"A1B2 1\n' 'A1B2\tok\t\n' -c
}

@test "files joined in mid-line" {
	refuses 'D4A3\xef\xbb\xbfH1H8' '5: byte-order mark between squares*joined*'
	refuses 'D4A3 \x1a H1H8' '6: Ctrl-Z between squares*joined*'
	refuses '9x99:A15x5:B2' '9: x5 is off the 9x99 board'
}

@test "NUL bytes and binary files" {
	refuses 'D4\0A3' "3: '\\\\x00A3' is not a square (*binary file*"
	refuses 'D4A3\0' '5: *binary file*'
	refuses 'PK\x03\x04\x14\0' '1: *binary file*'
	refuses 'D\x004\0' '1: *UTF-16*'
}

@test "columns count characters, without a leading mark" {
	refuses '\xef\xbb\xbfD4\xc2\xa0\xa0I9' '5: I9 *'
	given 'A1\n\xef\xbb\xbfD4I9\n' 1
	complained '<stdin>:2:3: I9 *'
}

@test "control bytes from input and arguments are shown escaped" {
	refuses 'A1\x1b]0;x\xc2\x9b\xe2\x80\xae\xff' "3: '\\\\x1b]0' *"
	refuses 'A1\xc2\x9b\xe2\x80\xae\xff' "3: '\\\\xc2\\\\x9b\\\\xe2\\\\x80\\\\xae\\\\xff' *"
	for argument in $'\033x' $'--\033x' $'-\033' $'-T\033x'; do
		exits 2 camelot "$argument"
		complained '*\\x1b*'
	done
}

@test "a line may have 1,048,576 bytes and no more" {
	for end in '\n' '\r\n' '\r'; do
		{ repeat 1048574 ' ' && printf "A1%bA1" "$end" && repeat 1048575 ' ' && printf '%bA9' "$end"; } >boards
		exits 1 camelot boards
		printed '0\nerror\nerror\n'
		complained 'boards:2:1: the line is longer than 1048576 bytes' 'boards:3:1: A9 *'
	done
}

@test "an operand that cannot be read is reported, and the rest are read" {
	need_unreadable_directories
	echo A1B2 >good
	echo A9 >bad
	mkdir folder
	exits 2 camelot missing good folder bad
	printed '1\nerror\n'
	complained 'cannot open missing: No such file*y' 'cannot read folder: Is a directory' 'bad:1:1: *'
}

@test "a board given as an operand" {
	# The hint repeats the name that was typed, which the emulator must be told to pass on.
	QEMU_ARGV0=camelot exits 2 camelot D4A3A8H1H8
	complained "cannot open D4A3A8H1H8: *echo 'D4A3A8H1H8' | camelot*"
}

@test "a cut line is never taken for a whole one, wherever reads end" {
	for comment in 16376 16377 16378 16379 16380 16381 16382; do
		printf "#%${comment}s\n\357\273\277A1%2000000sH8\nA1B2\n" '' '' >boards
		exits 1 camelot boards
		printed 'error\n1\n'
		complained 'boards:2:1: the line is longer*'
		printf "8 8 #%$((comment - 4))s\n\357\273\277A1%2000000sH8\n" '' '' >boards
		exits 1 camelot -u boards
		printed 'error\n'
	done
}

@test "a line's leading mark does not count towards its length" {
	printf 'A1\n\357\273\277A1%1048572sB2\n\357\273\277A1%1048573sB2\nA1' '' '' >boards
	for chunk in 4093 1000000; do
		FAULT_CHUNK=$chunk exits 1 camelot-faulty -T1 boards
		printed '0\n1\nerror\n0\n'
	done
}
