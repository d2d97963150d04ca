// The table of shortcuts, and a plain solver that obeys their restrictions.
#include "generate/shortcuts.h"

#include <stdio.h>

// One way to gather, as the solver tries it.
typedef struct {
	const Analysis *analysis;
	const Board *board;
	int variant;
	Square goal, pickup;
	int carrier, detour;
} Attempt;

// What a rule leaves out is not restricted.
typedef struct {
	const char *description;
	const char *radius_from; // if the variant is a radius, this ends the description
	int variants;            // otherwise, if there are several
	bool (*may_gather)(const Attempt *attempt);
	bool (*may_carry)(const Attempt *attempt);
	bool (*may_pick_up)(const Attempt *attempt);
	bool never_walks_all_the_way, steps_straight, ignores_edges, drops_knight_under_king;
} Rule;

static bool is_pickup_near_king(const Attempt *attempt)
{
	return king_distance(attempt->board->king, attempt->pickup) <= attempt->variant;
}

static bool is_on_the_way(const Attempt *attempt)
{
	return attempt->detour == 0;
}

// In variant 0 a king who is on the square already may stay there.
static bool is_carried(const Attempt *attempt)
{
	return attempt->pickup != attempt->goal ||
	       (attempt->variant == 0 && attempt->goal == attempt->board->king);
}

static bool is_nobody(const Attempt *attempt)
{
	(void)attempt;
	return false;
}

// Solvers measure nearness in three ways.
static int distance_to_king(const Attempt *attempt, int n)
{
	const Square king = attempt->board->king, knight = attempt->board->knights[n];
	if (attempt->variant / 2 == 0)
		return king_distance(king, knight);
	return attempt->variant / 2 == 1 ? distances_from(attempt->analysis->distances, king)[knight]
	                                 : rows_plus_columns(king, knight);
}

// Here and in the next, an odd variant takes only the first of those that tie.
static bool is_nearest_knight(const Attempt *attempt)
{
	const int own = distance_to_king(attempt, attempt->carrier);
	for (int n = 0; n < attempt->board->knight_count; n++)
		if (distance_to_king(attempt, n) < own + (attempt->variant % 2 && n < attempt->carrier))
			return false;
	return true;
}

static bool has_least_sum(const Attempt *attempt)
{
	const int32_t *const sums = attempt->analysis->map->sums, own = sums[attempt->goal];
	for (Square other = 0; other != NO_SQUARE; other = square_after(other, attempt->board->size))
		if (sums[other] != IMPOSSIBLE &&
		    sums[other] < own + (attempt->variant % 2 && other < attempt->goal))
			return false;
	return true;
}

static bool is_near_king(const Attempt *attempt)
{
	return king_distance(attempt->board->king, attempt->goal) <= attempt->variant;
}

static bool is_near_centre(const Attempt *attempt)
{
	const Board *const board = attempt->board;
	int cols = 0, rows = 0;
	for (int n = 0; n < board->knight_count; n++) {
		cols += square_col(board->knights[n]);
		rows += square_row(board->knights[n]);
	}
	const int count = max(board->knight_count, 1);
	return king_distance(square_at(cols / count, rows / count), attempt->goal) <= attempt->variant;
}

static bool is_off_first_column(const Attempt *attempt)
{
	return square_col(attempt->goal) > 0;
}

static bool is_off_last_column(const Attempt *attempt)
{
	return square_col(attempt->goal) < attempt->board->size.cols - 1;
}

static bool is_off_first_row(const Attempt *attempt)
{
	return square_row(attempt->goal) > 0;
}

static bool is_off_last_row(const Attempt *attempt)
{
	return square_row(attempt->goal) < attempt->board->size.rows - 1;
}

// clang-format off
static const Rule rules[MISTAKES] = {
	[PICKUP_NEAR_KING] = {"looks for the pick-up", "the king",
		.may_pick_up = is_pickup_near_king},
	[PICKUP_NEAR_KING_NO_WALK] = {"always has the king fetched, and looks for the pick-up", "the king",
		.may_pick_up = is_pickup_near_king, .never_walks_all_the_way = true},
	[PICKUP_ON_THE_WAY] = {"picks the king up only on the way, along a knight's shortest route",
		.may_pick_up = is_on_the_way},
	[NEAREST_CARRIER] = {"lets only the knight nearest the king carry him", .variants = 6,
		.may_carry = is_nearest_knight},
	[NO_DIAGONAL_STEPS] = {"measures the king's walk by rows plus columns, with no diagonal steps",
		.steps_straight = true},
	[ALWAYS_CARRIES] = {"always carries the king, and never lets him walk all the way", .variants = 2,
		.may_pick_up = is_carried, .never_walks_all_the_way = true},
	[NEVER_CARRIES] = {"never lets a knight carry the king",
		.may_carry = is_nobody},
	[SQUARE_BEFORE_KING] = {"chooses the knights' cheapest square first, and adds the king later",
		.variants = 2, .may_gather = has_least_sum},
	[SQUARE_NEAR_KING] = {"looks for the gathering square", "the king",
		.may_gather = is_near_king},
	[SQUARE_NEAR_CENTRE] = {"looks for the gathering square", "the knights' centre",
		.may_gather = is_near_centre},
	[SKIPS_FIRST_COLUMN] = {"is off by one, and never gathers on the edge in column A",
		.may_gather = is_off_first_column},
	[SKIPS_LAST_COLUMN] = {"is off by one, and never gathers on the edge in the last column",
		.may_gather = is_off_last_column},
	[SKIPS_FIRST_ROW] = {"is off by one, and never gathers on the edge in row 1",
		.may_gather = is_off_first_row},
	[SKIPS_LAST_ROW] = {"is off by one, and never gathers on the edge in the last row",
		.may_gather = is_off_last_row},
	[IGNORES_EDGES] = {"takes knight distance from the offset alone, ignoring corners and edges",
		.ignores_edges = true},
	[DROPS_KNIGHT_UNDER_KING] = {"drops the knight that starts on the king's square",
		.drops_knight_under_king = true},
};
// clang-format on

bool mistake_has_radius(Mistake mistake)
{
	return mistake < MISTAKES && rules[mistake].radius_from;
}

int mistake_variants(Mistake mistake, Size size)
{
	return rules[mistake].radius_from ? max(size.cols, size.rows) - 1
	                                  : max(rules[mistake].variants, 1);
}

Description shortcut_describe(Shortcut shortcut)
{
	const Rule *const rule = &rules[shortcut.mistake];
	Description description;
	if (rule->radius_from)
		snprintf(description.text, sizeof description.text, "%s within %d step%s of %s",
		         rule->description, shortcut.variant, shortcut.variant == 1 ? "" : "s",
		         rule->radius_from);
	else
		snprintf(description.text, sizeof description.text, "%s", rule->description);
	return description;
}

static DistanceMap map_from(const Rule *rule, const Attempt *attempt, Square from)
{
	Distances *const distances = attempt->analysis->distances;
	return rule->ignores_edges ? distances_by_offset(distances, from)
	                           : distances_from(distances, from);
}

static int steps_to(const Rule *rule, const Board *board, Square square)
{
	return (rule->steps_straight ? rows_plus_columns : king_distance)(board->king, square);
}

static bool is_dropped(const Rule *rule, const Board *board, int n)
{
	return rule->drops_knight_under_king && board->knights[n] == board->king;
}

// Restrictions may forbid the pick-ups that the core keeps, so this tries all that are near enough.
static int lower_fare(int fare, const Rule *rule, Attempt attempt, DistanceMap to_goal)
{
	const Board *const board = attempt.board;
	const Square knight = board->knights[attempt.carrier];
	const DistanceMap from_knight = map_from(rule, &attempt, knight);
	const int king_col = square_col(board->king), king_row = square_row(board->king);
	for (int col = max(king_col - fare, 0); col < min(king_col + fare, board->size.cols); col++)
		for (int row = max(king_row - fare, 0); row < min(king_row + fare, board->size.rows);
		     row++) {
			attempt.pickup = square_at(col, row);
			attempt.detour =
				from_knight[attempt.pickup] + to_goal[attempt.pickup] - to_goal[knight];
			const int offer = steps_to(rule, board, attempt.pickup) + attempt.detour;
			if (offer < fare && to_goal[attempt.pickup] != UNREACHABLE &&
			    (!rule->may_pick_up || rule->may_pick_up(&attempt)))
				fare = offer;
		}
	return fare;
}

// The lesser of `best` and the shortcut's cost of gathering on the attempt's goal.
static int32_t lower_cost(int32_t best, const Rule *rule, Attempt attempt)
{
	const Board *const board = attempt.board;
	const DistanceMap to_goal = map_from(rule, &attempt, attempt.goal);
	int32_t sum = 0;
	for (int n = 0; n < board->knight_count; n++) {
		if (is_dropped(rule, board, n))
			continue;
		if (to_goal[board->knights[n]] == UNREACHABLE)
			return best;
		sum += to_goal[board->knights[n]];
	}
	if (sum >= best || (rule->may_gather && !rule->may_gather(&attempt)))
		return best;
	int fare = best - sum;
	if (!rule->never_walks_all_the_way)
		fare = min(fare, steps_to(rule, board, attempt.goal));
	for (attempt.carrier = 0; attempt.carrier < board->knight_count; attempt.carrier++)
		if (!is_dropped(rule, board, attempt.carrier) &&
		    (!rule->may_carry || rule->may_carry(&attempt)))
			fare = lower_fare(fare, rule, attempt, to_goal);
	return sum + fare;
}

bool analyse(Analysis *analysis, Solver *solver, Distances *distances, const Board *board)
{
	*analysis = (Analysis){board, solver_solve(solver, board), .distances = distances};
	if (analysis->solution.moves == IMPOSSIBLE)
		return false;
	analysis->map = solver_map(solver, board);
	distances_set_size(distances, board->size);
	return true;
}

// The shortcut's answer, or `limit` if that is less. It stops at the first cost below `enough`.
//
// A restriction only raises a square's true cost, so few squares need pricing. Two shortcuts change
// the puzzle instead, and may lower it.
static int32_t least_cost(Shortcut shortcut, const Analysis *analysis, int32_t limit,
                          int32_t enough)
{
	const Rule *const rule = &rules[shortcut.mistake];
	const Board *const board = analysis->board;
	if (board->knight_count == 0)
		return 0;
	const bool may_lower = rule->ignores_edges || rule->drops_knight_under_king;
	Attempt attempt = {analysis, board, shortcut.variant, .goal = analysis->solution.square};
	int32_t best = lower_cost(limit, rule, attempt);
	for (Square goal = 0; goal != NO_SQUARE && best >= enough;
	     goal = square_after(goal, board->size)) {
		attempt.goal = goal;
		if (may_lower || analysis->map->costs[goal] < best)
			best = lower_cost(best, rule, attempt);
	}
	return best;
}

bool shortcut_answers(Shortcut shortcut, const Analysis *analysis, int32_t moves)
{
	return least_cost(shortcut, analysis, moves + 1, moves) == moves;
}

bool shortcut_is_stuck(Shortcut shortcut, const Analysis *analysis)
{
	const int32_t beyond_any = (MAX_SQUARES + 4) * LONGEST_PATH;
	return least_cost(shortcut, analysis, beyond_any, beyond_any) == beyond_any;
}
