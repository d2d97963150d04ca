# Replays the output of camelot --trace by the rules, sharing nothing with camelot --check. Prints
# each line that fails with the reason, then the number that passed.

function col(square) { return index("ABCDEFGHIJKLMNOPQRSTUVWXYZ", substr(square, 1, 1)) }
function row(square) { return substr(square, 2) + 0 }
function abs(x) { return x < 0 ? -x : x }

# Fills cols, rows and at[], with the king as piece 1, and returns the number of pieces.
function set_up(board,    size) {
	cols = rows = 8
	if (split(board, size, /[x:]/) == 3) {
		cols = size[1] + 0; rows = size[2] + 0; board = size[3]
	}
	gsub(/[A-Z]/, " &", board)
	return split(board, at, " ")
}

# Pieces must move in order, so a jump belongs to the first knight from `piece` on that can make
# it, having left the earlier ones on the goal.
function play(kind, from, to,    across, along) {
	across = abs(col(from) - col(to)); along = abs(row(from) - row(to))
	if (col(to) < 1 || col(to) > cols || row(to) < 1 || row(to) > rows) return "off the board"
	if (kind == "K") {
		if (piece > 1 || at[1] != from || across > 1 || along > 1 || from == to) return "bad step"
		at[1] = to
		return ""
	}
	if (across * along != 2) return "bad jump"
	if (piece == 1) piece = 2
	while (piece <= pieces && at[piece] != from) piece++
	if (piece > pieces) return "no such knight"
	if (kind == "NK") {
		if (at[1] != from || (carrier && carrier != piece)) return "bad ride"
		carrier = piece; at[1] = to
	} else if (kind != "N" || carrier == piece) return "king dropped"
	at[piece] = to
	return ""
}

function fault(    count, moves, move, i, reason) {
	if (NF != 4) return "not four fields"
	if ($2 == "impossible") return $3 $4 == "" ? "" : "moves for an impossible board"
	pieces = set_up($1); piece = 1; carrier = 0
	count = split($4, moves, / /)
	if (count != $2) return "wrong length"
	for (i = 1; i <= count; i++) {
		split(moves[i], move, /[-:]/)
		reason = play(move[1], move[2], move[3])
		if (reason) return reason
	}
	for (i = 1; i <= pieces; i++) if (at[i] != $3) return "not gathered"
	return ""
}

BEGIN { FS = "\t" }
{ why = fault(); if (why) print why ": " $0; else passed++ }
END { print passed + 0 }
