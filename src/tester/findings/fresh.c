// Draws boards at random until one is of the kind that is wanted.
#include "tester/findings/fresh.h"

// Uniform boards are the fairest sample of a kind. Adversarial ones are for kinds that are rare.
enum { UNIFORM_DRAWS = 200, ADVERSARIAL_DRAWS = 8 };

// Returns 8x8 where the test allows it, grown if need be to hold the board that is shown.
static Size moderate_size(const Tester *tester)
{
	return size_max(boards_fit(&tester->boards, (Size){8, 8}), tester->shown.board.size);
}

// Returns how many knights a fresh board gets. The shrinker has left only those that the failure
// needs, so it gets no fewer.
static Range usual_knights(const Tester *tester)
{
	enum { FEW_KNIGHTS = 6, SPARE_KNIGHTS = 2 };
	const int least = min(tester->shown.board.knight_count, FEW_KNIGHTS);
	return (Range){least, least + SPARE_KNIGHTS};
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

// Returns a size whose count is at the kind's limit, or beyond it. Its other side is short beyond
// the limit and long within it, so that a kind with the wrong count is soon refuted.
static Size size_to_try(Tester *tester, Kind kind, bool is_beyond, Size largest)
{
	Random *const random = &tester->boards.random;
	const Size moderate = moderate_size(tester);
	if (kind.trait == KNIGHTS)
		return size_min((Size){moderate.cols + 1, moderate.rows + 1}, largest);
	const bool is_high = is_large(&tester->shown.board);
	const int most[] = {
		[ROWS] = largest.rows, [COLUMNS] = largest.cols, [SQUARES] = size_area(largest)};
	if (is_beyond && is_high) // Just beyond a high limit, failures may be rare.
		kind.limit = random_between(random, kind.limit, most[kind.trait] - 1);
	if (kind.trait == SQUARES)
		return size_near_area(kind.limit, is_beyond, largest);
	const Size widest = is_high && !is_beyond ? largest : boards_fit(&tester->boards, (Size){8, 8});
	if (kind.trait == ROWS)
		return (Size){random_between(random, (widest.cols + 1) / 2, widest.cols),
		              kind.limit + is_beyond};
	return (Size){kind.limit + is_beyond,
	              random_between(random, (widest.rows + 1) / 2, widest.rows)};
}

// Draws a board whose count is at the kind's limit, or beyond it. One knight stands in the far
// corner, which an array that is too small cannot hold. Returns false if no such board fits.
static bool draw_at_limit(Tester *tester, Kind kind, bool is_beyond, Board *board)
{
	const Size largest = size_max(tester->options->largest, tester->shown.board.size);
	const Size size = size_to_try(tester, kind, is_beyond, largest);
	if (!size_holds(largest, size.cols - 1, size.rows - 1))
		return false;
	const int count = kind.limit + is_beyond;
	const Range knights = kind.trait == KNIGHTS ? (Range){count, count} : usual_knights(tester);
	boards_make_uniform(&tester->boards, size, knights, board);
	const Square corner = square_at(size.cols - 1, size.rows - 1);
	if (board->knight_count > 0 && !board_is_occupied(board, corner))
		board->knights[0] = corner;
	return board->knight_count >= knights.least;
}

// Draws a uniform board with a few knights. A lone king gets a small board, so that a fault of size
// is not taken for his. Returns false if the knights do not fit, except for a variant: there a
// board so narrow that the king must walk is what tells one shortcut from another.
static bool draw_uniform(Tester *tester, Kind kind, bool has_any_size, Board *board)
{
	enum { MOST_SQUARES = 120 };
	const bool is_alone = kind.trait == HAS_LONE_KING;
	const Range knights = is_alone ? (Range){0, 0} : usual_knights(tester);
	const Size size =
		has_any_size ? boards_random_size(&tester->boards, MOST_SQUARES) : moderate_size(tester);
	boards_make_uniform(&tester->boards, is_alone ? size_min(size, (Size){8, 8}) : size, knights,
	                    board);
	return board->knight_count >= knights.least || kind.trait == EXPOSES_VARIANT;
}

// Whether the board is new, allowed by the task, and of just the kind that is wanted.
static bool suits(Tester *tester, const Board *board, const Kind *wanted, const Kind *unwanted)
{
	Traits traits;
	return !log_find(&tester->log, board) && find_traits(tester->solver, board, &traits) &&
	       (!wanted || is_of_kind(&traits, *wanted)) &&
	       !(unwanted && is_of_kind(&traits, *unwanted)) &&
	       (tester->options->is_usaco || is_ioi_board(board));
}

bool fresh_board(Tester *tester, const Kind *wanted, const Kind *unwanted, Board *board)
{
	const Kind kind = wanted ? *wanted : *unwanted;
	const bool is_variant = kind.trait == EXPOSES_VARIANT;
	const bool has_any_size = !is_variant || random_below(&tester->boards.random, 2);
	for (int drawn = 0; drawn < UNIFORM_DRAWS; drawn++) {
		const bool is_drawn = is_count(kind.trait)
		                          ? draw_at_limit(tester, kind, wanted, board)
		                          : draw_uniform(tester, kind, has_any_size, board);
		if (is_drawn && suits(tester, board, wanted, unwanted))
			return true;
	}
	for (int drawn = 0; wanted && is_variant && drawn < ADVERSARIAL_DRAWS; drawn++) {
		if (!adversarial_against(&tester->boards.adversarial, kind.variant, moderate_size(tester),
		                         board))
			return false;
		if (suits(tester, board, wanted, unwanted))
			return true;
	}
	return false;
}
