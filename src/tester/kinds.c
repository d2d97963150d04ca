// Works out a board's traits.
#include "tester/kinds.h"

static bool has_unreachable_square(const Analysis *analysis)
{
	const Board *const board = analysis->board;
	if (board->knight_count == 0)
		return false;
	const DistanceMap reach = distances_from(analysis->distances, board->knights[0]);
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, board->size))
		if (reach[square] == UNREACHABLE)
			return true;
	return false;
}

bool find_traits(Solver *solver, const Board *board, Traits *traits)
{
	Analysis analysis;
	if (!analyse(&analysis, solver, board))
		return false;
	*traits = (Traits){0};
	traits->values[ROWS] = board->size.rows;
	traits->values[COLUMNS] = board->size.cols;
	traits->values[SQUARES] = size_area(board->size);
	traits->values[KNIGHTS] = board->knight_count;
	traits->values[HAS_ONE_ROW] = board->size.rows == 1;
	traits->values[HAS_ONE_COLUMN] = board->size.cols == 1;
	traits->values[IS_OBLONG] = board->size.rows != board->size.cols;
	traits->values[HAS_UNREACHABLE_SQUARE] = has_unreachable_square(&analysis);
	traits->values[HAS_LONE_KING] = board->knight_count == 0;
	for (Shortcut shortcut = 0; shortcut < SHORTCUT_COUNT; shortcut++)
		for (int number = 0; number < shortcut_variant_count(shortcut, board->size); number++) {
			const bool is_exposed = variant_is_exposed((Variant){shortcut, number}, &analysis);
			traits->exposes[shortcut][number] = is_exposed;
			if (!is_exposed && shortcut_has_radius(shortcut))
				break; // Where one radius is enough, so is every wider one.
		}
	return true;
}
