// A plain solver that takes one shortcut, to tell what a program that takes it would answer.
#include "generate/definition.h"

static bool allows(const Attempt *attempt, Choice choice)
{
	const Definition *const definition = attempt->definition;
	return !definition->allows[choice] || definition->allows[choice](attempt);
}

static bool has_change(const Attempt *attempt, unsigned change)
{
	return attempt->definition->changes & change;
}

static DistanceMap map_from(const Attempt *attempt, Square from)
{
	Distances *const distances = attempt->analysis->distances;
	return has_change(attempt, NO_EDGES) ? distances_by_offset(distances, from)
	                                     : distances_from(distances, from);
}

static int steps_to(const Attempt *attempt, Square square)
{
	const Square king = attempt->board->king;
	return has_change(attempt, STRAIGHT_STEPS) ? rows_plus_columns(king, square)
	                                           : king_distance(king, square);
}

static bool is_dropped(const Attempt *attempt, int n)
{
	const Board *const board = attempt->board;
	return has_change(attempt, NO_KNIGHT_UNDER_KING) && board->knights[n] == board->king;
}

// Returns the lesser of `fare` and the carrier's fare by his best pick-up. A restriction may forbid
// the few pick-ups that the core tries, so this tries every square fewer than `fare` steps away.
static int lower_fare(Attempt *attempt, int fare, DistanceMap to_goal)
{
	const Size size = attempt->board->size;
	const Square king = attempt->board->king, knight = attempt->board->knights[attempt->carrier];
	const DistanceMap from_knight = map_from(attempt, knight);
	const int king_col = square_col(king), king_row = square_row(king);
	for (int col = max(king_col - fare, 0); col < min(king_col + fare, size.cols); col++)
		for (int row = max(king_row - fare, 0); row < min(king_row + fare, size.rows); row++) {
			const Square pickup = square_at(col, row);
			attempt->pickup = pickup;
			attempt->detour = from_knight[pickup] + to_goal[pickup] - to_goal[knight];
			const int offer = steps_to(attempt, pickup) + attempt->detour;
			if (offer < fare && to_goal[pickup] != UNREACHABLE && allows(attempt, CHOICE_OF_PICKUP))
				fare = offer;
		}
	return fare;
}

// Returns the lesser of `best` and the cost of gathering on `goal`.
static int32_t lower_cost(Attempt *attempt, int32_t best, Square goal)
{
	const Board *const board = attempt->board;
	const DistanceMap to_goal = map_from(attempt, goal);
	int32_t sum = 0;
	for (int n = 0; n < board->knight_count; n++) {
		if (is_dropped(attempt, n))
			continue;
		if (to_goal[board->knights[n]] == UNREACHABLE)
			return best;
		sum += to_goal[board->knights[n]];
	}
	if (has_change(attempt, LAST_KNIGHT_TWICE))
		sum += to_goal[board->knights[board->knight_count - 1]];
	attempt->goal = goal;
	if (sum >= best || !allows(attempt, CHOICE_OF_GOAL))
		return best;
	int fare = best - sum;
	if (!has_change(attempt, NO_LONE_WALK))
		fare = min(fare, steps_to(attempt, goal));
	for (attempt->carrier = 0; attempt->carrier < board->knight_count; attempt->carrier++)
		if (!is_dropped(attempt, attempt->carrier) && allows(attempt, CHOICE_OF_CARRIER))
			fare = lower_fare(attempt, fare, to_goal);
	return sum + fare;
}

// Returns the variant's answer, or `limit` if that is less. It stops at the first cost below
// `enough`. A restriction can only raise a square's cost, so a square whose true cost is no better
// than the best so far needs no pricing.
static int32_t least_cost(Variant variant, Analysis *analysis, int32_t limit, int32_t enough)
{
	Attempt attempt = {.definition = definition_of(variant.shortcut),
	                   .variant = variant.number,
	                   .analysis = analysis,
	                   .board = analysis->board,
	                   .goal = analysis->board->king,
	                   .pickup = analysis->board->king};
	const Size size = analysis->board->size;
	if (analysis->board->knight_count == 0 && allows(&attempt, CHOICE_OF_GOAL) &&
	    allows(&attempt, CHOICE_OF_PICKUP))
		return 0; // A lone king stays where he is, unless the restriction forbids that.
	int32_t best = lower_cost(&attempt, limit, analysis->solution.square);
	const bool may_undercount = shortcut_may_undercount(variant.shortcut);
	if (best == analysis->solution.moves && !may_undercount)
		return best;
	for (Square goal = 0; goal != NO_SQUARE && best >= enough; goal = square_after(goal, size))
		if (may_undercount || analysis_map(analysis)->costs[goal] < best)
			best = lower_cost(&attempt, best, goal);
	return best;
}

bool analyse(Analysis *analysis, Solver *solver, const Board *board)
{
	*analysis =
		(Analysis){.board = board, .solution = solver_solve(solver, board), .solver = solver};
	analysis->distances = solver_distances(solver, board->size);
	return analysis->solution.moves != IMPOSSIBLE;
}

bool variant_is_exposed(Variant variant, Analysis *analysis)
{
	const int32_t minimum = analysis->solution.moves;
	return least_cost(variant, analysis, minimum + 1, minimum) != minimum;
}

int32_t variant_answer(Variant variant, Analysis *analysis)
{
	const int32_t beyond_any = (MAX_SQUARES + 4) * LONGEST_PATH;
	const int32_t answer = least_cost(variant, analysis, beyond_any, 0);
	return answer == beyond_any ? IMPOSSIBLE : answer;
}
