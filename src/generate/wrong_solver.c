// A plain solver that takes shortcuts, to tell what a program that takes them would answer.
#include "generate/definition.h"

typedef struct {
	const Variant *variants;
	int count;
	unsigned changes; // of all the variants together
	Attempt attempt;
} WrongSolver;

static bool allows(WrongSolver *solver, Choice choice)
{
	for (int i = 0; i < solver->count; i++) {
		const Definition *const definition = definition_of(solver->variants[i].shortcut);
		solver->attempt.variant = solver->variants[i].number;
		if (definition->allows[choice] && !definition->allows[choice](&solver->attempt))
			return false;
	}
	return true;
}

static DistanceMap map_from(const WrongSolver *solver, Square from)
{
	Distances *const distances = solver->attempt.analysis->distances;
	return solver->changes & NO_EDGES ? distances_by_offset(distances, from)
	                                  : distances_from(distances, from);
}

static int steps_to(const WrongSolver *solver, Square square)
{
	const Square king = solver->attempt.board->king;
	return solver->changes & STRAIGHT_STEPS ? rows_plus_columns(king, square)
	                                        : king_distance(king, square);
}

static bool is_dropped(const WrongSolver *solver, int n)
{
	const Board *const board = solver->attempt.board;
	return solver->changes & NO_KNIGHT_UNDER_KING && board->knights[n] == board->king;
}

// Returns the lesser of `fare` and the carrier's fare by his best pick-up. A restriction may forbid
// the few pick-ups that the core tries, so this tries every square fewer than `fare` steps away.
static int lower_fare(WrongSolver *solver, int fare, DistanceMap to_goal)
{
	Attempt *const attempt = &solver->attempt;
	const Size size = attempt->board->size;
	const Square king = attempt->board->king, knight = attempt->board->knights[attempt->carrier];
	const DistanceMap from_knight = map_from(solver, knight);
	const int king_col = square_col(king), king_row = square_row(king);
	for (int col = max(king_col - fare, 0); col < min(king_col + fare, size.cols); col++)
		for (int row = max(king_row - fare, 0); row < min(king_row + fare, size.rows); row++) {
			const Square pickup = square_at(col, row);
			attempt->pickup = pickup;
			attempt->detour = from_knight[pickup] + to_goal[pickup] - to_goal[knight];
			const int offer = steps_to(solver, pickup) + attempt->detour;
			if (offer < fare && to_goal[pickup] != UNREACHABLE && allows(solver, CHOICE_OF_PICKUP))
				fare = offer;
		}
	return fare;
}

// Returns the lesser of `best` and the cost of gathering on `goal`.
static int32_t lower_cost(WrongSolver *solver, int32_t best, Square goal)
{
	Attempt *const attempt = &solver->attempt;
	const Board *const board = attempt->board;
	const DistanceMap to_goal = map_from(solver, goal);
	int32_t sum = 0;
	for (int n = 0; n < board->knight_count; n++) {
		if (is_dropped(solver, n))
			continue;
		if (to_goal[board->knights[n]] == UNREACHABLE)
			return best;
		sum += to_goal[board->knights[n]];
	}
	if (solver->changes & LAST_KNIGHT_TWICE)
		sum += to_goal[board->knights[board->knight_count - 1]];
	attempt->goal = goal;
	if (sum >= best || !allows(solver, CHOICE_OF_GOAL))
		return best;
	int fare = best - sum;
	if (!(solver->changes & NO_LONE_WALK))
		fare = min(fare, steps_to(solver, goal));
	for (attempt->carrier = 0; attempt->carrier < board->knight_count; attempt->carrier++)
		if (!is_dropped(solver, attempt->carrier) && allows(solver, CHOICE_OF_CARRIER))
			fare = lower_fare(solver, fare, to_goal);
	return sum + fare;
}

static WrongSolver wrong_solver(const Variant *variants, int count, Analysis *analysis)
{
	WrongSolver solver = {.variants = variants,
	                      .count = count,
	                      .attempt = {.analysis = analysis, .board = analysis->board}};
	for (int i = 0; i < count; i++)
		solver.changes |= definition_of(variants[i].shortcut)->changes;
	return solver;
}

// Returns the solver's answer, or `limit` if that is less. It stops at the first cost below
// `enough`. A restriction can only raise a square's cost, so a square whose true cost is no better
// than the best so far needs no pricing.
static int32_t least_cost(WrongSolver solver, int32_t limit, int32_t enough)
{
	Analysis *const analysis = solver.attempt.analysis;
	const Size size = analysis->board->size;
	if (analysis->board->knight_count == 0)
		return 0;
	int32_t best = lower_cost(&solver, limit, analysis->solution.square);
	const bool may_undercount = solver.changes & UNDERCOUNTING_CHANGES;
	if (best == analysis->solution.moves && !may_undercount)
		return best;
	for (Square goal = 0; goal != NO_SQUARE && best >= enough; goal = square_after(goal, size))
		if (may_undercount || analysis_map(analysis)->costs[goal] < best)
			best = lower_cost(&solver, best, goal);
	return best;
}

bool analyse(Analysis *analysis, Solver *solver, Distances *distances, const Board *board)
{
	*analysis = (Analysis){.board = board,
	                       .solution = solver_solve(solver, board),
	                       .solver = solver,
	                       .distances = distances};
	if (analysis->solution.moves == IMPOSSIBLE)
		return false;
	distances_set_size(distances, board->size);
	return true;
}

static bool is_exposed(WrongSolver solver)
{
	const int32_t minimum = solver.attempt.analysis->solution.moves;
	return least_cost(solver, minimum + 1, minimum) != minimum;
}

bool variant_is_exposed(Variant variant, Analysis *analysis)
{
	return is_exposed(wrong_solver(&variant, 1, analysis));
}

bool variants_are_exposed(const Variants *variants, Analysis *analysis)
{
	return is_exposed(wrong_solver(variants->list, variants->count, analysis));
}

int32_t variant_answer(Variant variant, Analysis *analysis)
{
	const int32_t beyond_any = (MAX_SQUARES + 4) * LONGEST_PATH;
	const int32_t answer = least_cost(wrong_solver(&variant, 1, analysis), beyond_any, 0);
	return answer == beyond_any ? IMPOSSIBLE : answer;
}
