// Draws boards at random until one is of the kind that is wanted.
#include "tester/findings/fresh.h"

// Uniform boards are the fairest sample of a kind. Adversarial ones are for kinds that are rare.
enum { UNIFORM_TRIES = 200, ADVERSARIAL_TRIES = 8 };

static int between(Tester *tester, int least, int most)
{
	return least + random_below(&tester->boards.random, max(most - least, 0) + 1);
}

// Returns 8x8 where the test allows it, grown if need be to hold the board that is shown.
static Size moderate_size(const Tester *tester)
{
	return size_max(boards_fit(&tester->boards, (Size){8, 8}), tester->shown.board.size);
}

// Returns how many knights a fresh board gets. The shrinker has left only those that the failure
// needs, so it gets no fewer.
static Range usual_knights(const Tester *tester)
{
	const int least = min(tester->shown.board.knight_count, 6);
	return (Range){least, least + 2};
}

// Changes one side of a size, to bring a count to the kind's limit or just beyond it.
static Size size_at_limit(Size size, Kind kind, bool is_beyond)
{
	if (kind.trait == ROWS)
		size.rows = kind.limit + is_beyond;
	else if (kind.trait == COLUMNS)
		size.cols = kind.limit + is_beyond;
	else if (kind.trait == SQUARES)
		size.rows = kind.limit / size.cols + is_beyond;
	return size;
}

// Returns the size whose area is nearest to the limit, on the given side of it. Some areas, such as
// 31, fit no board. Of equal areas it takes the one that is nearest to a square.
static Size size_near_area(int limit, bool is_beyond, Size largest)
{
	Size best = {0, 0};
	for (int cols = 1; cols <= largest.cols; cols++) {
		const Size size = {cols, limit / cols + is_beyond};
		const int gain = abs(size_area(best) - limit) - abs(size_area(size) - limit);
		if (size.rows <= largest.rows &&
		    (best.cols == 0 || gain > 0 || (gain == 0 && cols <= size.rows)))
			best = size;
	}
	return best;
}

// Returns a square within one step of this one, pushed onto the board if it is beyond the edge.
static Square nudge(Tester *tester, Square square, Size size)
{
	const int col = square_col(square) + between(tester, -1, 1);
	const int row = square_row(square) + between(tester, -1, 1);
	return square_at(max(min(col, size.cols - 1), 0), max(min(row, size.rows - 1), 0));
}

// Puts the position that is shown on a board of this size, with a few of its pieces nudged. Where
// large boards fail only rarely, such a variation is far likelier to fail than a uniform board.
static void vary_shown(Tester *tester, Size size, Board *board)
{
	const Board *const shown = &tester->shown.board;
	*board = (Board){.size = size, .king = NO_SQUARE};
	for (int piece = 0; piece <= shown->knight_count; piece++) {
		Square square = piece < shown->knight_count ? shown->knights[piece] : shown->king;
		if (between(tester, 0, shown->knight_count) == 0 ||
		    !size_holds(size, square_col(square), square_row(square)))
			square = nudge(tester, square, size);
		if (piece == shown->knight_count)
			board->king = square;
		else if (!board_is_occupied(board, square))
			board->knights[board->knight_count++] = square;
	}
}

// Returns a size on which to try a count. Beyond the limit the rest is small, and within it the
// rest is as large as the failure suggests, so that a kind with the wrong count is soon refuted.
static Size size_to_try(Tester *tester, Kind kind, bool is_beyond)
{
	const Size largest = size_max(tester->options->largest, tester->shown.board.size);
	if (kind.trait == KNIGHTS) {
		const Size size = moderate_size(tester);
		return size_min((Size){size.cols + 1, size.rows + 1}, largest);
	}
	// Just beyond a high limit failures may be rare, so the size goes farther.
	if (is_beyond && is_large(&tester->shown.board)) {
		const int most[] = {
			[ROWS] = largest.rows, [COLUMNS] = largest.cols, [SQUARES] = size_area(largest)};
		kind.limit = between(tester, kind.limit, most[kind.trait] - 1);
	}
	if (kind.trait == SQUARES)
		return size_near_area(kind.limit, is_beyond, largest);
	const bool is_wide = is_large(&tester->shown.board) && !is_beyond;
	const Size widest = is_wide ? largest : boards_fit(&tester->boards, (Size){8, 8});
	const int cols = between(tester, (widest.cols + 1) / 2, widest.cols);
	const int rows = between(tester, (widest.rows + 1) / 2, widest.rows);
	return size_at_limit((Size){cols, rows}, kind, is_beyond);
}

// Draws a board whose count is at the kind's limit, or just beyond it. A uniform one has a knight
// in the far corner, which an array that is too small cannot hold. Returns false if none fits.
static bool draw_at_limit(Tester *tester, Kind kind, bool is_beyond, bool is_variation,
                          Board *board)
{
	const Size shown = tester->shown.board.size;
	const Size largest = size_max(tester->options->largest, shown);
	const Size size = !is_variation ? size_to_try(tester, kind, is_beyond)
	                  : is_beyond   ? shown
	                                : size_at_limit(shown, kind, false);
	if (!size_holds(largest, size.cols - 1, size.rows - 1))
		return false;
	if (is_variation) {
		vary_shown(tester, size, board);
		return true;
	}
	const int count = kind.limit + is_beyond;
	const Range knights = kind.trait == KNIGHTS ? (Range){count, count} : usual_knights(tester);
	boards_make_uniform(&tester->boards, size, knights, board);
	const Square corner = square_at(size.cols - 1, size.rows - 1);
	if (board->knight_count > 0 && !board_is_occupied(board, corner))
		board->knights[0] = corner;
	return board->knight_count >= knights.least;
}

// Draws a uniform board with a few knights. A lone king gets a small board, so that a fault of size
// is not taken for his.
static void draw_uniform(Tester *tester, Kind kind, bool has_any_size, Board *board)
{
	enum { MOST_SQUARES = 120 };
	const Size size =
		has_any_size ? boards_random_size(&tester->boards, MOST_SQUARES) : moderate_size(tester);
	if (kind.trait == HAS_LONE_KING)
		boards_make_uniform(&tester->boards, size_min(size, (Size){8, 8}), (Range){0, 0}, board);
	else
		boards_make_uniform(&tester->boards, size, usual_knights(tester), board);
}

// Whether the board is new, allowed by the task, and of just the kind that is wanted.
static bool suits(Tester *tester, const Board *board, const Kind *wanted, const Kind *unwanted)
{
	Traits traits;
	return !log_find(&tester->log, board) && (tester->options->is_usaco || is_ioi_board(board)) &&
	       tester_find_traits(tester, board, &traits) &&
	       (!wanted || is_of_kind(&traits, *wanted)) &&
	       !(unwanted && is_of_kind(&traits, *unwanted));
}

bool fresh_board(Tester *tester, const Kind *wanted, const Kind *unwanted, Board *board)
{
	const Kind kind = wanted ? *wanted : *unwanted;
	const bool is_variant = kind.trait == EXPOSES_VARIANT;
	const bool has_any_size = !is_variant || between(tester, 0, 1);
	const bool may_vary = is_large(&tester->shown.board) && between(tester, 0, 1);
	for (int tried = 0; tried < UNIFORM_TRIES; tried++) {
		if (!is_count(kind.trait))
			draw_uniform(tester, kind, has_any_size, board);
		else if (!draw_at_limit(tester, kind, wanted, may_vary && tried < UNIFORM_TRIES / 2, board))
			continue;
		if (suits(tester, board, wanted, unwanted))
			return true;
	}
	for (int tried = 0; wanted && is_variant && tried < ADVERSARIAL_TRIES; tried++) {
		if (!adversarial_against(tester->boards.adversarial, kind.variant, moderate_size(tester),
		                         board))
			return false;
		if (suits(tester, board, wanted, unwanted))
			return true;
	}
	return false;
}
