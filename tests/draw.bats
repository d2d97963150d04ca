load helpers

@test "a picture, with a piece showing on the gathering square" {
	answers '3x2:A1B2\n' '3x2:A1B2: 1 move, gathering on B2

2  .[N].
1  K . .
   A B C

king    1  A1 B2
knight  0  B2\n\n' --draw
}

@test "an impossible board says why, and an invalid one keeps its place" {
	given '3x3:A1B2C3\nA9\n' 1 -d
	printed '3x3:A1B2C3: impossible

3  . . N
2  . N .
1  K . .
   A B C

The knights on B2 and C3 can never meet: no jumps join their squares.

error\n\n'
}

@test "the brackets fit at either edge" {
	given '2x1:A1\n2x1:B1\n' 0 -d
	same "$(grep '^1' "$OUT")" $'1 [K].\n1  .[K]'
}

@test "a king on a knight's square, and the pick-up, are marked and explained" {
	given '8x8:D4D4A3\n' 0 -d
	grep -Fx '4  . . . & . . . .' "$OUT"
	grep '& is the king and a knight' "$OUT"
	given 'A1D4F4G5\n' 0 -d
	grep -Ex 'knight  1  D4 E6  \(carries the king from D4\)' "$OUT"
	given '26x26:A1Z24Z25Y26\n' 0 -d
	pickup=$(sed -n 's/.*carries the king from \(.*\))/\1/p' "$OUT")
	same "$(awk '/^ *[0-9].*\+/ { printf "%c%d", 64 + (index($0, "+") - 3) / 2, $1 }' "$OUT")" "$pickup"
	grep '+ is the pick-up' "$OUT"
}

@test "no pick-up is marked or explained where nobody carries the king" {
	# Both pieces are one move from D3, where they gather, so no move is left for a ride.
	same "$(echo E4E1 | reference)" "E4E1${TAB}2${TAB}D3"
	given 'E4E1\n' 0 -d
	grep -Fx '3  . . .[.]. . . .' "$OUT"
	run ! grep -E '\+|pick-up|carries' "$OUT"
}

@test "the routes start on the pieces, end on the goal and cost the answer" {
	{ deal 200 8x8 8 && deal 40 2x99 2 && deal 20 26x99 30; } | reference | grep -v impossible >expected
	cut -f1 expected | camelot -d | awk '
		function end_route() {
			if (piece == "king") king_stops = last
			if (piece == "knight" && last != goal || piece && squares != cost + 1) print "bad route"
			piece = ""
		}
		function end_board() {
			end_route()
			if (goal) print pieces "\t" total "\t" (king_stops == pickup ? goal : "stranded king")
			pieces = total = ""
		}
		/gathering on/ { end_board(); pickup = goal = $NF; next }
		/carries the king/ { pickup = $NF; sub(/\)/, "", pickup); sub(/\(.*/, "") }
		/^(king|knight) / { end_route(); piece = $1; total += cost = $2; pieces = pieces $3; squares = -2 }
		piece && NF { squares += NF; last = $NF }
		END { end_board() }' | cmp - <(sed 's/^.*://' expected)
}

@test "the largest pictures fit 80 columns, with their rows aligned" {
	{ camelot -g 1 -s 26x99 -k 2573 -r 1 && echo 1x99:A1A99; } | camelot -d >picture
	awk 'length > 80 { exit 1 }' picture
	same "$(grep -cE '^[ 1-9][0-9] [[ ][KN.]' picture)" 198
}

@test "colour comes only on a terminal, not with NO_COLOR or a dumb one, and changes no text" {
	echo D4A3A8H1H8 >CAMELOT.IN
	camelot -d CAMELOT.IN >plain
	run ! grep -q $'\033' plain
	launch terminal camelot -d CAMELOT.IN >coloured
	grep -q $'\033' coloured
	sed $'s/\033\\[[0-9;]*m//g' coloured | cmp - plain
	NO_COLOR=1 launch terminal camelot -d CAMELOT.IN | cmp - plain
	TERM=dumb launch terminal camelot -d CAMELOT.IN | cmp - plain
	NO_COLOR='' launch terminal camelot -d CAMELOT.IN | cmp - coloured
	launch terminal camelot -df
	cmp CAMELOT.OUT plain
}

@test "a long title is cut between squares" {
	deal 200 26x30 40 | awk 'length > 44' >boards
	camelot -d boards | sed -n 's/\.\.\.: .*//p' | paste - boards >pairs
	awk '!$2 || index($2, $1) != 1 || substr($2, length($1) + 1, 1) !~ /[A-Z]/ { exit 1 }' pairs
	[ -s pairs ]
}
