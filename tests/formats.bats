load helpers

BOARDS='A1B2\nh8\n3x3:A1B2C3\nD4A3D4\n'

@test "plain" {
	given "$BOARDS" 1
	printed '1\n0\nimpossible\nerror\n'
	complained '<stdin>:4:5: D4 is occupied twice'
}

@test "--echo" {
	given "$BOARDS" 1 --echo
	printed 'A1B2\t1\nH8\t0\n3x3:A1B2C3\timpossible\n-\terror\n'
}

@test "--trace, which already echoes" {
	for options in --trace -et; do
		given "$BOARDS" 1 $options
		printed 'A1B2\t1\tB2\tK:A1-B2\nH8\t0\tH8\t\n3x3:A1B2C3\timpossible\t\t\n-\terror\t\t\n'
	done
}

@test "--json" {
	given "$BOARDS" 1 --json
	printed '{"status":"solved","board":"A1B2","moves":1,"square":"B2"}
{"status":"solved","board":"H8","moves":0,"square":"H8"}
{"status":"impossible","board":"3x3:A1B2C3"}
{"status":"error","message":"D4 is occupied twice","file":"<stdin>","line":4,"column":5}\n'
}

@test "--json --trace" {
	given "$BOARDS" 1 --json --trace
	printed '{"status":"solved","board":"A1B2","moves":1,"square":"B2","trace":[{"piece":"king","from":"A1","to":"B2"}]}
{"status":"solved","board":"H8","moves":0,"square":"H8","trace":[]}
{"status":"impossible","board":"3x3:A1B2C3"}
{"status":"error","message":"D4 is occupied twice","file":"<stdin>","line":4,"column":5}\n'
}

@test "a JSON trace holds the moves of the plain one" {
	{ deal 300 8x8 9 && deal 2 26x99 2000; } >boards
	camelot -jt boards | sed -E 's/.*"trace":\[(.*)\]\}$/\1/
		s/\{"piece":"([a-z+]*)","from":"([A-Z0-9]*)","to":"([A-Z0-9]*)"\}/\1:\2-\3/g
		s/knight\+king/NK/g; s/knight/N/g; s/king/K/g; s/,/ /g' >moves
	grep -q NK moves
	camelot -t boards | cut -f4 | cmp - moves
}

@test "boards are echoed in canonical form, at every length" {
	deal 500 8x8 63 >boards
	tr A-H a-h <boards >lower
	camelot -e lower | cut -f1 | cmp - boards
	sed 's/\([1-8]\)\([a-h]\)/\1,\2/g' lower | camelot -e | cut -f1 | cmp - boards
	answers '8x8:d4 a3\n8X8:D4D4A3\n' 'D4A3\t2\n8x8:D4D4A3\t2\n' -e
}

@test "a prefix wins over --size, and sizes change from line to line" {
	answers 'A1\n8x8:H8\n1x99:A1A99\nB2B2\n' '5x5:A1\t0\nH8\t0\n1x99:A1A99\t98\n5x5:B2B2\t0\n' -e -s 5x5
}

@test "--size 8x8 lets the king start on a knight, and the task's board does not" {
	answers 'D4D4A3\n' '2\n' --size=8x8
	refuses 'D4D4A3' '3: D4 is occupied twice'
}

@test "a file name is text in JSON and on the terminal, whatever its bytes" {
	name=$'a"\\\n\033\xc2\x9b\xff\xc3\xa9'
	echo A9 >"$name" || skip "this file system refuses such names"
	exits 1 camelot -j "$name"
	grep -F '"file":"a\"\\\u000a\u001b\u009b\ufffdé"' "$OUT"
	grep -F 'camelot: a"\\x0a\x1b\xc2\x9b\xffé:1:1: ' "$ERR"
}
