# The flaws here are the reference solver's, written apart from the shortcuts in src/.
load helpers

FLAWS=(on-the-way nearest straight always never square-first offsets lone twice 'edge '{0..3})

# exposes FLAW...: each gets one of the boards wrong.
exposes() {
	local flaw
	reference <boards | cut -f2 >expected
	for flaw; do
		# shellcheck disable=SC2086 # a flaw may come with a number
		reference $flaw <boards | cut -f2 >answers
		same "$(lines_in answers)" "$(lines_in boards)"
		if cmp -s answers expected; then
			same "$flaw passes $(sed 1q boards) ..." "$flaw fails" || return
		fi
	done
}

knight_counts() {
	sed 's/.*://' boards | awk '{ print gsub(/[A-Z]/, "") - 1 }'
}

@test "twenty 8x8 boards expose every flaw, for any seed" {
	for seed in {1..8}; do
		camelot -g 20 --adversarial -r "$seed" >boards
		exposes "${FLAWS[@]}" 'radius 4' 'fetched 4' 'near-king 5' 'centre 4' 'crowd 63' 'nearest '{1..5}
		run ! grep : boards
	done
}

@test "twenty large boards expose every flaw" {
	for seed in 1 2; do
		camelot -g 20 -a -s 26x30 -r $seed | awk 'length < 100' >boards
		exposes "${FLAWS[@]}" drop 'radius 21' 'near-king 20' 'centre 12'
	done
}

@test "a far crowd beats a guess that is kept for many knights" {
	for seed in 1 2 3; do
		camelot -g 20 -a -s 26x30 -r $seed | awk 'length > 900 && length < 1300' >boards
		same "$(knight_counts)" 390
		exposes 'few 389 never' 'few 389 radius 10'
	done
}

@test "two camps beat a search near both the king and the knights' centre" {
	for seed in 1 2 3; do
		camelot -g 20 -a -s 26x30 -r $seed >boards
		exposes 'few 20 centre 3 or few 20 near-king 15'
	done
}

@test "small and narrow boards expose what they can" {
	for seed in 1 2 3; do
		for size in 4x5 6x3 8x8 3x40; do
			camelot -g 20 -a -s $size -r $seed >boards
			exposes "${FLAWS[@]}" drop 'radius 1'
		done
		camelot -g 20 -a -s 2x12 -r $seed >boards
		exposes nearest straight always never square-first drop 'radius 1'
	done
}

@test "they hold a lone king, one knight, a half-full board and a full one" {
	for size in 3x3 8x8 26x99; do
		camelot -g 20 -a -s $size -r 1 >boards
		for count in 0 1 $((${size/x/*} / 2)) $((${size/x/*} - 1)); do
			knight_counts | grep -x $count
		done
	done
}

@test "where the king may share a square, one board has a knight on every square" {
	for size in 4x5 8x8; do
		camelot -g 20 -a -s $size -r 1 >boards
		knight_counts | grep -x $((${size/x/*}))
	done
	camelot -g 20 -a -r 1 >boards
	same "$(knight_counts | sort -n | tail -n 1)" 63
}

@test "every board has the size asked for and can be gathered, and none repeats" {
	for size in 1x4 2x2 9x1 2x3 3x3 3x4 26x2 5x5 4x99 13x7; do
		camelot -g 20 -a -s $size -r 1 >boards
		same "$size $(sort -u boards | grep -c "^$size:")" "$size 20"
		can_be_gathered boards
	done
	same "$(camelot -g 30 -a -s 1x1 | sort -u)" $'1x1:A1\n1x1:A1A1'
}

@test "a seed gives the same boards for any count and kernel, and another seed others" {
	camelot -g 45 -a -r 7 >boards
	camelot -g 23 -a -r 7 | cmp - <(head -n 23 boards)
	CAMELOT_KERNEL=portable camelot -g 45 -a -r 7 | cmp - boards
	camelot -g 45 -a -r 7 -p usaco | camelot -u -p line | cmp - boards
	[ "$(camelot -g 45 -a -r 8 | grep -cFxf boards)" -lt 5 ]
}

@test "the far pick-up comes in every orientation" {
	same "$(for seed in {1..16}; do camelot -g 1 -a -r "$seed"; done | cut -c1-2 | sort -u | paste -sd ' ' -)" \
		'A1 A8 H1 H8'
}
