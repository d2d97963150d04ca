// Removes knights, cuts edges off and draws pieces together, until none of these helps.
#include "tester/shrink.h"

enum { MOST_TO_MOVE = 8 }; // with more knights, tidying takes many runs and helps nobody

typedef struct {
	Judge *judge;
	Trial *failure;
	double deadline;
	const char *stop;
} Shrinker;

// Takes the board if the program fails on it too. No smaller board is tried once time is up.
static bool try_board(Shrinker *shrinker, const Board *board)
{
	Judge *const judge = shrinker->judge;
	if (solver_solve(judge->solver, board).moves == IMPOSSIBLE)
		return false;
	if (judge->timeouts >= MOST_TIMEOUTS)
		shrinker->stop = "at the third run that timed out";
	else if (seconds_now() > shrinker->deadline)
		shrinker->stop = "after 30 seconds";
	if (shrinker->stop)
		return false;
	judge_progress(judge, "Shrinking: %d pieces", shrinker->failure->board.knight_count + 1);
	Trial trial;
	judge_run(judge, board, &trial);
	if (trial.verdict != shrinker->failure->verdict)
		return false;
	*shrinker->failure = trial;
	return true;
}

// Tries all the knights at once, then halves, and so on down to one at a time.
static bool remove_knights(Shrinker *shrinker)
{
	const Board *const current = &shrinker->failure->board;
	const int before = current->knight_count;
	for (int run = before; run > 0 && !shrinker->stop; run /= 2)
		for (int first = 0; first + run <= current->knight_count;) {
			Board board = *current;
			board.knight_count -= run;
			for (int n = first; n < board.knight_count; n++)
				board.knights[n] = board.knights[n + run];
			first += try_board(shrinker, &board) ? 0 : run;
		}
	return current->knight_count < before;
}

// The king is piece 0.
static Square *piece_of(Board *board, int piece)
{
	return piece == 0 ? &board->king : &board->knights[piece - 1];
}

// Moves the pieces from `first` to `last`. Returns false if one would leave the board.
static bool shift(Board *board, int first, int last, int cols, int rows)
{
	for (int piece = first; piece <= last; piece++) {
		Square *const square = piece_of(board, piece);
		if (!size_holds(board->size, square_col(*square) + cols, square_row(*square) + rows))
			return false;
		*square = square_at(square_col(*square) + cols, square_row(*square) + rows);
	}
	return true;
}

// Cuts off at the far edges, or else at those by A1.
static bool try_cut(Shrinker *shrinker, int cols, int rows, bool is_near_edge)
{
	Board board = shrinker->failure->board;
	board.size = (Size){board.size.cols - cols, board.size.rows - rows};
	return size_is_valid(board.size) &&
	       shift(&board, 0, board.knight_count, -cols * is_near_edge, -rows * is_near_edge) &&
	       try_board(shrinker, &board);
}

static bool cut_edges(Shrinker *shrinker)
{
	bool has_cut = false;
	for (int lines = 64; lines > 0; lines /= 2)
		for (int edge = 0; edge < 4; edge++)
			while (try_cut(shrinker, edge < 2 ? lines : 0, edge < 2 ? 0 : lines, edge % 2))
				has_cut = true;
	return has_cut;
}

// Every move must lower this, so that moving comes to an end.
static int spread(const Board *board)
{
	int total = 0;
	for (int n = 0; n < board->knight_count; n++)
		total += rows_plus_columns(board->king, board->knights[n]);
	return total;
}

static bool has_clash(const Board *board, int piece)
{
	for (int n = 0; n < board->knight_count; n++)
		if (board->knights[n] == board->king ||
		    (piece > 0 && n != piece - 1 && board->knights[n] == board->knights[piece - 1]))
			return true;
	return false;
}

static bool try_move(Shrinker *shrinker, int piece, int cols, int rows)
{
	Board board = shrinker->failure->board;
	return shift(&board, piece, piece, cols, rows) &&
	       spread(&board) < spread(&shrinker->failure->board) && !has_clash(&board, piece) &&
	       try_board(shrinker, &board);
}

// A knight's distances repeat every two or three squares, so longer moves often keep a failure.
static bool move_pieces(Shrinker *shrinker)
{
	const int knights = shrinker->failure->board.knight_count;
	bool has_moved = false;
	for (int piece = 0; piece <= knights && knights <= MOST_TO_MOVE; piece++)
		for (int steps = 3; steps > 0; steps--)
			for (int way = 0; way < 9; way++)
				while (try_move(shrinker, piece, steps * (way / 3 - 1), steps * (way % 3 - 1)))
					has_moved = true;
	return has_moved;
}

const char *shrink(Judge *judge, Trial *failure)
{
	Shrinker shrinker = {judge, failure, seconds_now() + (double)SHRINK_SECONDS, NULL};
	for (bool has_shrunk = true; has_shrunk;) {
		has_shrunk = remove_knights(&shrinker);
		has_shrunk |= judge->options->is_usaco && cut_edges(&shrinker);
		has_shrunk |= move_pieces(&shrinker);
	}
	return shrinker.stop;
}
