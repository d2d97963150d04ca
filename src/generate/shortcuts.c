// The table of shortcuts, and a plain solver that obeys their restrictions.
#include "generate/shortcuts.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WEAKNESSES = 6 };
_Static_assert((int)MOST_WEAKNESSES <= MOST_VARIANTS, "each weakness belongs to a variant");

// One way to gather, as the solver tries it.
typedef struct {
	const Analysis *analysis;
	const Board *board;
	int variant;
	Square goal, pickup;
	int carrier, detour;
} Attempt;

// A definition restricts only what it mentions. In its clauses, # stands for a number of steps.
typedef struct {
	const char *habit;
	const char *weaknesses[MOST_WEAKNESSES]; // one for each variant, or one for every radius
	const char *reach;                       // only for a shortcut with a radius
	bool (*may_gather)(const Attempt *attempt);
	bool (*may_carry)(const Attempt *attempt);
	bool (*may_pick_up)(const Attempt *attempt);
	bool never_walks_all_the_way, steps_straight, ignores_edges, drops_knight_under_king;
} Definition;

static bool is_pickup_near_king(const Attempt *attempt)
{
	return king_distance(attempt->board->king, attempt->pickup) <= attempt->variant;
}

static bool is_on_the_way(const Attempt *attempt)
{
	return attempt->detour == 0;
}

// The first variant lets a king who starts on the gathering square stay there.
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

typedef enum { IN_STEPS, IN_JUMPS, IN_ROWS_PLUS_COLUMNS } Nearness;

static int distance_to_king(const Attempt *attempt, Nearness nearness, int n)
{
	const Square king = attempt->board->king, knight = attempt->board->knights[n];
	if (nearness == IN_JUMPS)
		return distances_from(attempt->analysis->distances, king)[knight];
	return nearness == IN_STEPS ? king_distance(king, knight) : rows_plus_columns(king, knight);
}

// Solvers measure nearness in three ways, and some try only the first of the knights who tie.
static bool is_nearest_knight(const Attempt *attempt)
{
	static const struct {
		Nearness nearness;
		bool takes_first;
	} variants[] = {
		{IN_STEPS, false},
		{IN_STEPS, true},
		{IN_JUMPS, false},
		{IN_JUMPS, true},
		{IN_ROWS_PLUS_COLUMNS, false},
		{IN_ROWS_PLUS_COLUMNS, true},
	};
	_Static_assert(COUNT_OF(variants) == MOST_WEAKNESSES, "the definition lists six variants");
	const Nearness nearness = variants[attempt->variant].nearness;
	const bool takes_first = variants[attempt->variant].takes_first;
	const int own = distance_to_king(attempt, nearness, attempt->carrier);
	for (int n = 0; n < attempt->board->knight_count; n++) {
		const int other = distance_to_king(attempt, nearness, n);
		if (other < own || (other == own && takes_first && n < attempt->carrier))
			return false;
	}
	return true;
}

// The second variant tries only the first of the squares that tie.
static bool has_least_sum(const Attempt *attempt)
{
	const int32_t *const sums = attempt->analysis->map->sums, own = sums[attempt->goal];
	const bool takes_first = attempt->variant == 1;
	for (Square other = 0; other != NO_SQUARE; other = square_after(other, attempt->board->size)) {
		const bool wins_tie = takes_first && other < attempt->goal;
		if (sums[other] != IMPOSSIBLE && (sums[other] < own || (sums[other] == own && wins_tie)))
			return false;
	}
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
static const Definition definitions[] = {
	[PICKUP_NEAR_KING] = {
		.habit = "looks for the pick-up within # of the king",
		.weaknesses = {"the king must be picked up at least # from his square"},
		.reach = "a pick-up # from the king",
		.may_pick_up = is_pickup_near_king},
	[SHORT_WALK] = {
		.habit = "keeps the king's walk within #, even where no knight carries him",
		.weaknesses = {"the king must walk at least #"},
		.reach = "a walk of #",
		.may_pick_up = is_pickup_near_king, .never_walks_all_the_way = true},
	[PICKUP_ON_THE_WAY] = {
		.habit = "picks the king up only on the way, along a knight's shortest route",
		.weaknesses = {"a knight must make a detour for the king"},
		.may_pick_up = is_on_the_way},
	[NEAREST_CARRIER] = {
		.habit = "lets only the knight nearest the king carry him",
		.weaknesses = {
			"the king must ride, but not with a knight who is the fewest steps away",
			"the king must ride, but not with the first knight who is the fewest steps away",
			"the king must ride, but not with a knight who is the fewest jumps away",
			"the king must ride, but not with the first knight who is the fewest jumps away",
			"the king must ride, but not with a knight who is nearest by rows plus columns",
			"the king must ride, but not with the first knight who is nearest by rows plus columns"},
		.may_carry = is_nearest_knight},
	[NO_DIAGONAL_STEPS] = {
		.habit = "measures the king's walk by rows plus columns, with no diagonal steps",
		.weaknesses = {"the king must step diagonally"},
		.steps_straight = true},
	[ALWAYS_CARRIES] = {
		.habit = "always carries the king, and never lets him walk all the way",
		.weaknesses = {"the king must walk all the way", "the king must not ride"},
		.may_pick_up = is_carried, .never_walks_all_the_way = true},
	[NEVER_CARRIES] = {
		.habit = "never lets a knight carry the king",
		.weaknesses = {"the king must ride"},
		.may_carry = is_nobody},
	[SQUARE_BEFORE_KING] = {
		.habit = "chooses the knights' cheapest square first, and adds the king later",
		.weaknesses = {
			"the pieces must not gather on a square that is cheapest for the knights alone",
			"the pieces must not gather on the first square that is cheapest for the knights alone"},
		.may_gather = has_least_sum},
	[SQUARE_NEAR_KING] = {
		.habit = "looks for the gathering square within # of the king",
		.weaknesses = {"the pieces must gather at least # from the king"},
		.reach = "a gathering square # from the king",
		.may_gather = is_near_king},
	[SQUARE_NEAR_CENTRE] = {
		.habit = "looks for the gathering square within # of the knights' centre",
		.weaknesses = {"the pieces must gather at least # from the knights' centre"},
		.reach = "a gathering square # from the knights' centre",
		.may_gather = is_near_centre},
	[SKIPS_FIRST_COLUMN] = {
		.habit = "is off by one, and never gathers on the edge in column A",
		.weaknesses = {"the pieces must gather in column A"},
		.may_gather = is_off_first_column},
	[SKIPS_LAST_COLUMN] = {
		.habit = "is off by one, and never gathers on the edge in the last column",
		.weaknesses = {"the pieces must gather in the last column"},
		.may_gather = is_off_last_column},
	[SKIPS_FIRST_ROW] = {
		.habit = "is off by one, and never gathers on the edge in row 1",
		.weaknesses = {"the pieces must gather in row 1"},
		.may_gather = is_off_first_row},
	[SKIPS_LAST_ROW] = {
		.habit = "is off by one, and never gathers on the edge in the last row",
		.weaknesses = {"the pieces must gather in the last row"},
		.may_gather = is_off_last_row},
	[IGNORES_EDGES] = {
		.habit = "takes knight distance from the offset alone, ignoring corners and edges",
		.weaknesses = {"jumps beyond the edges would save moves"},
		.ignores_edges = true},
	[DROPS_KNIGHT_UNDER_KING] = {
		.habit = "drops the knight that starts on the king's square",
		.weaknesses = {"a knight on the king's square changes the minimum"},
		.drops_knight_under_king = true},
};
// clang-format on
_Static_assert(COUNT_OF(definitions) == SHORTCUT_COUNT, "each shortcut needs a definition");

bool shortcut_has_radius(Shortcut shortcut)
{
	return shortcut != NO_SHORTCUT && definitions[shortcut].reach;
}

bool shortcut_may_undercount(Shortcut shortcut)
{
	return definitions[shortcut].ignores_edges || definitions[shortcut].drops_knight_under_king;
}

int shortcut_variant_count(Shortcut shortcut, Size size)
{
	if (shortcut_has_radius(shortcut))
		return max(size.cols, size.rows) - 1;
	int count = 0;
	while (count < MOST_WEAKNESSES && definitions[shortcut].weaknesses[count])
		count++;
	return count;
}

static Clause with_steps(const char *words, int steps)
{
	Clause clause;
	const char *const mark = strchr(words, '#');
	if (mark)
		snprintf(clause.text, sizeof clause.text, "%.*s%d step%s%s", (int)(mark - words), words,
		         steps, steps == 1 ? "" : "s", mark + 1);
	else
		snprintf(clause.text, sizeof clause.text, "%s", words);
	return clause;
}

Clause variant_habit(Variant variant)
{
	return with_steps(definitions[variant.shortcut].habit, variant.number);
}

Clause variant_weakness(Variant variant)
{
	const int place = shortcut_has_radius(variant.shortcut) ? 0 : variant.number;
	return with_steps(definitions[variant.shortcut].weaknesses[place], variant.number + 1);
}

Clause variant_reach(Variant variant)
{
	return with_steps(definitions[variant.shortcut].reach, variant.number);
}

static DistanceMap map_from(const Definition *definition, const Attempt *attempt, Square from)
{
	Distances *const distances = attempt->analysis->distances;
	return definition->ignores_edges ? distances_by_offset(distances, from)
	                                 : distances_from(distances, from);
}

static int steps_to(const Definition *definition, const Board *board, Square square)
{
	return (definition->steps_straight ? rows_plus_columns : king_distance)(board->king, square);
}

static bool is_dropped(const Definition *definition, const Board *board, int n)
{
	return definition->drops_knight_under_king && board->knights[n] == board->king;
}

// Returns the lesser of `fare` and the attempt's fare by its best pick-up. A restriction may forbid
// the few pick-ups that the core tries, so this tries every square fewer than `fare` steps away.
static int lower_fare(int fare, const Definition *definition, Attempt attempt, DistanceMap to_goal)
{
	const Board *const board = attempt.board;
	const Square knight = board->knights[attempt.carrier];
	const DistanceMap from_knight = map_from(definition, &attempt, knight);
	const int king_col = square_col(board->king), king_row = square_row(board->king);
	for (int col = max(king_col - fare, 0); col < min(king_col + fare, board->size.cols); col++)
		for (int row = max(king_row - fare, 0); row < min(king_row + fare, board->size.rows);
		     row++) {
			attempt.pickup = square_at(col, row);
			attempt.detour =
				from_knight[attempt.pickup] + to_goal[attempt.pickup] - to_goal[knight];
			const int offer = steps_to(definition, board, attempt.pickup) + attempt.detour;
			if (offer < fare && to_goal[attempt.pickup] != UNREACHABLE &&
			    (!definition->may_pick_up || definition->may_pick_up(&attempt)))
				fare = offer;
		}
	return fare;
}

// Returns the lesser of `best` and the shortcut's cost of gathering on the attempt's goal.
static int32_t lower_cost(int32_t best, const Definition *definition, Attempt attempt)
{
	const Board *const board = attempt.board;
	const DistanceMap to_goal = map_from(definition, &attempt, attempt.goal);
	int32_t sum = 0;
	for (int n = 0; n < board->knight_count; n++) {
		if (is_dropped(definition, board, n))
			continue;
		if (to_goal[board->knights[n]] == UNREACHABLE)
			return best;
		sum += to_goal[board->knights[n]];
	}
	if (sum >= best || (definition->may_gather && !definition->may_gather(&attempt)))
		return best;
	int fare = best - sum;
	if (!definition->never_walks_all_the_way)
		fare = min(fare, steps_to(definition, board, attempt.goal));
	for (attempt.carrier = 0; attempt.carrier < board->knight_count; attempt.carrier++)
		if (!is_dropped(definition, board, attempt.carrier) &&
		    (!definition->may_carry || definition->may_carry(&attempt)))
			fare = lower_fare(fare, definition, attempt, to_goal);
	return sum + fare;
}

bool analyse(Analysis *analysis, Solver *solver, Distances *distances, const Board *board)
{
	*analysis =
		(Analysis){.board = board, .solution = solver_solve(solver, board), .distances = distances};
	if (analysis->solution.moves == IMPOSSIBLE)
		return false;
	analysis->map = solver_map(solver, board);
	distances_set_size(distances, board->size);
	return true;
}

// Returns the variant's answer, or `limit` if that is less. It stops at the first cost below
// `enough`. A restriction can only raise a square's cost, so a square whose true cost is no better
// than the best so far needs no pricing.
static int32_t least_cost(Variant variant, const Analysis *analysis, int32_t limit, int32_t enough)
{
	const Definition *const definition = &definitions[variant.shortcut];
	const Board *const board = analysis->board;
	if (board->knight_count == 0)
		return 0;
	const bool may_undercount = shortcut_may_undercount(variant.shortcut);
	Attempt attempt = {.analysis = analysis,
	                   .board = board,
	                   .variant = variant.number,
	                   .goal = analysis->solution.square};
	int32_t best = lower_cost(limit, definition, attempt);
	for (Square goal = 0; goal != NO_SQUARE && best >= enough;
	     goal = square_after(goal, board->size)) {
		attempt.goal = goal;
		if (may_undercount || analysis->map->costs[goal] < best)
			best = lower_cost(best, definition, attempt);
	}
	return best;
}

bool variant_is_exposed(Variant variant, const Analysis *analysis)
{
	const int32_t minimum = analysis->solution.moves;
	return least_cost(variant, analysis, minimum + 1, minimum) != minimum;
}

int32_t variant_answer(Variant variant, const Analysis *analysis)
{
	const int32_t beyond_any = (MAX_SQUARES + 4) * LONGEST_PATH;
	const int32_t answer = least_cost(variant, analysis, beyond_any, 0);
	return answer == beyond_any ? IMPOSSIBLE : answer;
}
