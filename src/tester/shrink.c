// Removes knights, cuts edges off and draws pieces together, until none of these helps.
#include "tester/shrink.h"

// Moving pieces takes many runs and only tidies the board, so it is done with few knights, and
// stops after this many runs on which the failure was lost.
enum { MOST_KNIGHTS_TO_MOVE = 8, MOST_VAIN_MOVES = 20 };

// Where a failure needs all of its many knights, trying every group of them would double the runs.
// So after this many groups in a row that cannot go, smaller ones are tried.
enum { MOST_VAIN_GROUPS = 2 };

typedef struct {
	Tester *tester;
	const Board *board; // the one that is shown
	const Kind *kind;
	int vain_moves;
	bool was_cut_short;
} Shrinker;

// Shows the board if it is of the right kind, and the program fails on it in the same way.
static bool try_board(Shrinker *shrinker, const Board *board)
{
	Tester *const tester = shrinker->tester;
	const Run *const known = log_find(&tester->log, board);
	const Kind *const kind = shrinker->kind;
	Traits traits;
	if ((known && !ends_same_way(known, &tester->shown)) ||
	    solver_solve(tester->solver, board).moves == IMPOSSIBLE ||
	    (kind && !(find_traits(tester->solver, board, &traits) && is_of_kind(&traits, *kind))))
		return false;
	const Run *const run = probe(tester, board);
	if (!run) {
		shrinker->was_cut_short = true;
		return false;
	}
	// A program that is merely slow would be shrunk, at length, to a board that takes just the
	// limit. So such a run is charged as a timeout.
	if (tester->shown.verdict == VERDICT_TIMEOUT && is_near_time_limit(tester, run))
		tester->allowance.timeouts_left--;
	if (!ends_same_way(run, &tester->shown))
		return false;
	tester_show_latest(tester);
	return true;
}

static bool try_without(Shrinker *shrinker, int first, int count)
{
	Board board = *shrinker->board;
	board.knight_count -= count;
	for (int n = first; n < board.knight_count; n++)
		board.knights[n] = board.knights[n + count];
	return board.knight_count > 0 && try_board(shrinker, &board);
}

// Tries half of the knights at once, then quarters, and so on down to pairs.
static void remove_groups(Shrinker *shrinker)
{
	const Board *const board = shrinker->board;
	for (int count = board->knight_count / 2; count > 1; count /= 2) {
		int first = 0, vain_groups = 0;
		while (first + count <= board->knight_count && vain_groups < MOST_VAIN_GROUPS)
			if (try_without(shrinker, first, count)) {
				vain_groups = 0;
			} else {
				vain_groups++;
				first += count;
			}
	}
}

static bool remove_knights(Shrinker *shrinker)
{
	const Board *const board = shrinker->board;
	const int before = board->knight_count;
	for (int n = 0; n < board->knight_count && !shrinker->was_cut_short;)
		if (!try_without(shrinker, n, 1))
			n++;
	return board->knight_count < before;
}

// Returns a piece's square. The king is piece 0, and the knights follow.
static Square *piece_of(Board *board, int piece)
{
	return piece == 0 ? &board->king : &board->knights[piece - 1];
}

// Returns false if the piece would leave the board.
static bool shift(Square *piece, Size size, int cols, int rows)
{
	const int col = square_col(*piece) + cols, row = square_row(*piece) + rows;
	if (!size_holds(size, col, row))
		return false;
	*piece = square_at(col, row);
	return true;
}

// Tries the board without some outer rows or columns. A cut next to A1 moves every piece too.
static bool try_cut(Shrinker *shrinker, Size cut, bool is_next_to_a1)
{
	Board board = *shrinker->board;
	const Size moved = is_next_to_a1 ? cut : (Size){0, 0};
	board.size = (Size){board.size.cols - cut.cols, board.size.rows - cut.rows};
	if (!size_is_valid(board.size))
		return false;
	for (int piece = 0; piece <= board.knight_count; piece++)
		if (!shift(piece_of(&board, piece), board.size, -moved.cols, -moved.rows))
			return false;
	return try_board(shrinker, &board);
}

static bool cut_edges(Shrinker *shrinker)
{
	const int before = size_area(shrinker->board->size);
	for (int lines = 64; lines > 0; lines /= 2) {
		const Size columns = {lines, 0}, rows = {0, lines};
		while (try_cut(shrinker, columns, false) || try_cut(shrinker, columns, true))
			continue;
		while (try_cut(shrinker, rows, false) || try_cut(shrinker, rows, true))
			continue;
	}
	return size_area(shrinker->board->size) < before;
}

// Returns how far the knights are from the king. Each move must lower this, so that moving ends.
static int spread(const Board *board)
{
	int total = 0;
	for (int n = 0; n < board->knight_count; n++)
		total += rows_plus_columns(board->king, board->knights[n]);
	return total;
}

static bool try_move(Shrinker *shrinker, int piece, int cols, int rows)
{
	const Board *const before = shrinker->board;
	Board board = *before;
	Square *const square = piece_of(&board, piece);
	if (shrinker->vain_moves >= MOST_VAIN_MOVES || !shift(square, board.size, cols, rows) ||
	    board_is_occupied(before, *square) || spread(&board) >= spread(before))
		return false;
	const int runs = shrinker->tester->allowance.runs;
	if (try_board(shrinker, &board))
		return true;
	shrinker->vain_moves += shrinker->tester->allowance.runs - runs;
	return false;
}

static void move_piece(Shrinker *shrinker, int piece, int steps)
{
	for (int cols = -steps; cols <= steps; cols += steps)
		for (int rows = -steps; rows <= steps; rows += steps)
			while (try_move(shrinker, piece, cols, rows))
				continue;
}

// Draws the pieces together. Long moves come first, since a knight's distances repeat every two or
// three squares.
static bool move_pieces(Shrinker *shrinker)
{
	const Board *const board = shrinker->board;
	const int before = spread(board);
	if (board->knight_count > MOST_KNIGHTS_TO_MOVE)
		return false;
	for (int piece = 0; piece <= board->knight_count; piece++)
		for (int steps = 3; steps > 0; steps--)
			move_piece(shrinker, piece, steps);
	return spread(board) < before;
}

Shrunk shrink(Tester *tester, const Kind *kind)
{
	Shrinker shrinker = {.tester = tester, .board = &tester->shown.board, .kind = kind};
	tester->allowance =
		(Allowance){.name = "Shrinking", .timeouts_left = SHRINK_TIMEOUTS, .is_shrinking = true};
	remove_groups(&shrinker);
	for (bool has_shrunk = true; has_shrunk;) {
		has_shrunk = remove_knights(&shrinker);
		if (tester->options->is_usaco)
			has_shrunk |= cut_edges(&shrinker);
		has_shrunk |= move_pieces(&shrinker);
	}
	if (!shrinker.was_cut_short)
		return SHRUNK_FULLY;
	return tester->allowance.timeouts_left > 0 ? SHRUNK_UNTIL_TIME_WAS_UP : SHRUNK_UNTIL_TIMEOUTS;
}
