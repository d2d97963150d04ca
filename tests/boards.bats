# --print and --generate.
load helpers

# is_even CELLS: the input's lines take that many values, each within five deviations of its share.
is_even() {
	awk -v cells="$1" '{ seen[$0]++ } END {
		for (value in seen) {
			found++
			if ((seen[value] - NR / cells) ^ 2 > 25 * NR / cells) exit 1
		}
		exit found != cells
	}'
}

@test "--print=line cleans boards and drops invalid ones" {
	given 'd4, a3 # x\nA9\n8x8:A1\n8x8:a1a1\n' 1 --print=line
	printed 'D4A3\nA1\n8x8:A1A1\n'
	complained '<stdin>:2:1: *'
}

@test "--print=usaco writes rows first, then a piece a line" {
	answers 'D4A3\n4x30:B15A1\n' '8 8\nD 4\nA 3\n30 4\nB 15\nA 1\n' -p usaco
}

@test "--print=judge has the sample's layout for up to four knights, and 21 a line for more" {
	answers 'D4A3A8H1H8\n4x30:B15\n' '8 8\nD 4\nA 3 A 8\nH 1 H 8\n30 4\nB 15\n' -p judge
	for pair in 1:1 3:2,1 5:5 21:21 22:21,1 63:21,21,21; do
		camelot -g 1 -k "${pair%:*}" -s 9x12 -p judge >board
		same "${pair%:*}:$(awk 'NR > 2 { print NF / 2 }' board | paste -sd , -)" "$pair"
	done
}

@test "--print=draw is the picture without its answer" {
	given '3x2:A1B2\nA9\n3x3:A1B2C3\n2x1:A1A1\n' 1 -p draw
	printed '3x2:A1B2

2  . N .
1  K . .
   A B C

3x3:A1B2C3

3  . . N
2  . N .
1  K . .
   A B C

2x1:A1A1

1  & .
   A B

   & is the king and a knight\n\n'
	complained '<stdin>:2:1: *'
	echo 26x26:A1Z24Z25Y26 | camelot -p draw >picture
	run ! grep '[][+]' picture
	launch terminal camelot -g 1 -p draw | grep -q $'\033'
}

@test "the other formats go with --generate, --usaco and --size" {
	camelot -g 3 -r 1 -s 5x7 >boards
	for format in judge draw image; do
		camelot -p $format boards >expected
		camelot -g 3 -r 1 -s 5x7 -p $format | cmp - expected
		camelot -p usaco boards | camelot -u -p $format | cmp - expected
		sed 's/.*://' boards | camelot -s 5x7 -p $format | cmp - expected
	done
}

@test "line to USACO and back loses nothing" {
	for size in 1x1 8x8 3x40 26x2 26x99; do deal 200 $size 7 && deal 5 $size 2573; done >plain
	cat plain <(mount_kings <plain) >boards
	camelot -p usaco boards | camelot -u -p line | cmp - boards
}

# These sums come from a separate implementation of the recipe in camelot(7). They must never change.
@test "a seed always gives the same boards" {
	same "$(camelot -g 1000 -r 0 | cksum)" '594719890 9836'
	same "$(camelot -g 1000 -r 18446744073709551615 -k 0-63 | cksum)" '3666003284 66552'
	same "$(camelot -g 8000 -r 42 -k 5-2573 -s 26x99 | cksum)" '1007781072 30396645'
}

@test "without a seed, each run differs" {
	run ! cmp -s <(camelot -g 20) <(camelot -g 20)
}

@test "--generate writes that many valid boards, in either format" {
	camelot -g 500 -r 1 -s 12x10 >boards
	same "$(grep -c ^12x10: boards)" 500
	camelot -p line boards | cmp - boards
	camelot -g 500 -r 1 -s 12x10 -p usaco | cmp - <(camelot -p usaco boards)
	answers '' '' -g 0
	answers '' '1x1:A1\n1x1:A1\n' -g 2 -s 1x1
}

@test "the number of knights is uniform in its range, by default 0-7 or what fits" {
	counts() { camelot -g 20000 -r 1 "$@" | awk '{ print gsub(/[A-Z]/, "") - 1 }'; }
	counts | is_even 8
	counts -k 0-63 | is_even 64
	same "$(counts | sort -un | paste -sd ' ' -)" '0 1 2 3 4 5 6 7'
	same "$(counts -s 2x2 | sort -un | paste -sd ' ' -)" '0 1 2 3'
	same "$(counts -k 3-4 | sort -un | paste -sd ' ' -)" '3 4'
	same "$(counts -k 63 | sort -u)" 63
}

@test "all placements are equally likely, whatever board came before" {
	camelot -g 60000 -r 1 -s 2x3 -k 2 | is_even $((6 * 5 * 4))
	camelot -g 60000 -r 2 -s 2x2 -k 1 | paste - - | is_even $((12 * 12))
	camelot -g 60000 -r 3 -k 0 | is_even 64
}
