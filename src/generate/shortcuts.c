// The table of shortcuts: what each forbids, and the words for it.
#include "generate/definition.h"

#include <string.h>

static bool is_pickup_near_king(const Attempt *attempt)
{
	return king_distance(attempt->board->king, attempt->pickup) <= attempt->variant;
}

static bool is_on_the_way(const Attempt *attempt)
{
	return attempt->detour == 0;
}

// Whether the pick-up is where the carrier starts. The first variant also allows the king's square.
static bool is_at_a_start(const Attempt *attempt)
{
	return attempt->pickup == attempt->board->knights[attempt->carrier] ||
	       (attempt->variant == 0 && attempt->pickup == attempt->board->king);
}

// Whether the king rides. The first variant also lets him stay where he starts.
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

// Whether the carrier is nearest the king. Solvers measure that in three ways, and some try only
// the first of the knights who tie.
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

// Whether the goal is cheapest for the knights alone. In the second variant, a tie goes to the
// first.
static bool has_least_sum(const Attempt *attempt)
{
	const int32_t *const sums = analysis_map(attempt->analysis)->sums, own = sums[attempt->goal];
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
	const int count = board->knight_count;
	const Square centre = count > 0 ? square_at(cols / count, rows / count) : board->king;
	return king_distance(centre, attempt->goal) <= attempt->variant;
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
		.habit = "looks for the pick-up only within # of the king",
		.habit_at_0 = "picks the king up only on his own square",
		.weaknesses = {"the king must walk to the pick-up",
		               "the king must be picked up more than # from his square"},
		.warning = "In this puzzle the pick-up can be 5 steps from the king on 8x8, and over 20 on a "
		           "large board.",
		.allows[CHOICE_OF_PICKUP] = is_pickup_near_king},
	[SHORT_WALK] = {
		.habit = "lets the king walk only within # of his square, even if no knight carries him",
		.habit_at_0 = "never lets the king walk, even if no knight carries him",
		.weaknesses = {"", ""},
		.warning = "In this puzzle he may have to walk most of the way across the board.",
		.allows[CHOICE_OF_PICKUP] = is_pickup_near_king, .changes = NO_LONE_WALK},
	[PICKUP_ON_THE_WAY] = {
		.habit = "picks the king up only on the way, along a knight's shortest route",
		.weaknesses = {"a knight must make a detour to pick the king up"},
		.allows[CHOICE_OF_PICKUP] = is_on_the_way},
	[PICKUP_AT_A_START] = {
		.habit = "picks the king up only on the square where his carrier starts",
		.habit_at_0 = "picks the king up only on a square where he or a knight starts",
		.weaknesses = {"the king and his carrier must both move before they meet", ""},
		.allows[CHOICE_OF_PICKUP] = is_at_a_start},
	[NEAREST_CARRIER] = {
		.habit = "lets only the knight nearest the king carry him",
		.weaknesses = {
			"the king must ride, but not with the nearest knight (counting his steps)", "",
			"the king must ride, but not with the nearest knight (counting jumps)", "",
			"the king must ride, but not with the nearest knight (adding rows and columns)", ""},
		.allows[CHOICE_OF_CARRIER] = is_nearest_knight},
	[NO_DIAGONAL_STEPS] = {
		.habit = "measures the king's walk by rows plus columns, with no diagonal steps",
		.weaknesses = {"the king must take a diagonal step"},
		.changes = STRAIGHT_STEPS},
	[ALWAYS_CARRIES] = {
		.habit = "always carries the king, and never lets him walk all the way",
		.weaknesses = {"the king must walk all the way", "the king must not ride"},
		.allows[CHOICE_OF_PICKUP] = is_carried, .changes = NO_LONE_WALK},
	[NEVER_CARRIES] = {
		.habit = "never lets a knight carry the king",
		.weaknesses = {"the king must ride"},
		.allows[CHOICE_OF_CARRIER] = is_nobody},
	[SQUARE_BEFORE_KING] = {
		.habit = "chooses the knights' cheapest square first, and adds the king later",
		.weaknesses = {"the best square for all is not the best one for the knights alone", ""},
		.allows[CHOICE_OF_GOAL] = has_least_sum},
	[SQUARE_NEAR_KING] = {
		.habit = "looks for the gathering square only within # of the king",
		.habit_at_0 = "gathers only on the king's square",
		.weaknesses = {"the pieces must gather away from the king's square",
		               "the pieces must gather more than # from the king"},
		.warning = "In this puzzle the best square can be at the other end of the board.",
		.allows[CHOICE_OF_GOAL] = is_near_king},
	[SQUARE_NEAR_CENTRE] = {
		.habit = "looks for the gathering square only within # of the knights' centre",
		.habit_at_0 = "gathers only on the knights' centre",
		.weaknesses = {"the pieces must gather away from the knights' centre",
		               "the pieces must gather more than # from the knights' centre"},
		.warning = "In this puzzle the best square can be far from that centre.",
		.allows[CHOICE_OF_GOAL] = is_near_centre},
	[SKIPS_FIRST_COLUMN] = {
		.habit = "is off by one, and never gathers on the edge in column A",
		.weaknesses = {"the pieces must gather in column A"},
		.allows[CHOICE_OF_GOAL] = is_off_first_column},
	[SKIPS_LAST_COLUMN] = {
		.habit = "is off by one, and never gathers on the edge in the last column",
		.weaknesses = {"the pieces must gather in the last column"},
		.allows[CHOICE_OF_GOAL] = is_off_last_column},
	[SKIPS_FIRST_ROW] = {
		.habit = "is off by one, and never gathers on the edge in row 1",
		.weaknesses = {"the pieces must gather in row 1"},
		.allows[CHOICE_OF_GOAL] = is_off_first_row},
	[SKIPS_LAST_ROW] = {
		.habit = "is off by one, and never gathers on the edge in the last row",
		.weaknesses = {"the pieces must gather in the last row"},
		.allows[CHOICE_OF_GOAL] = is_off_last_row},
	[IGNORES_EDGES] = {
		.habit = "counts a knight's jumps as if the board had no edges",
		.weaknesses = {"a jump off the board would save moves"},
		.changes = NO_EDGES},
	[DROPS_KNIGHT_UNDER_KING] = {
		.habit = "drops the knight that starts on the king's square",
		.weaknesses = {"a knight on the king's square changes the minimum"},
		.changes = NO_KNIGHT_UNDER_KING},
	[COUNTS_LAST_KNIGHT_TWICE] = {
		.habit = "reads the last knight twice, as if it saw the end of the input too late",
		.weaknesses = {"the pieces must gather away from the last knight's square"},
		.changes = LAST_KNIGHT_TWICE},
};
// clang-format on
_Static_assert(COUNT_OF(definitions) == SHORTCUT_COUNT, "each shortcut needs a definition");

const Definition *definition_of(Shortcut shortcut)
{
	return &definitions[shortcut];
}

const char *shortcut_warning(Shortcut shortcut)
{
	return shortcut == NO_SHORTCUT ? NULL : definitions[shortcut].warning;
}

bool shortcut_has_radius(Shortcut shortcut)
{
	return shortcut_warning(shortcut);
}

bool shortcut_may_undercount(Shortcut shortcut)
{
	return definitions[shortcut].changes & (NO_EDGES | NO_KNIGHT_UNDER_KING);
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

// Puts a number of steps in place of the # in the words, if they have one.
static Text with_steps(const char *words, int steps)
{
	const char *const mark = strchr(words, '#');
	if (!mark)
		return text_of("%s", words);
	return text_of("%.*s%d step%s%s", (int)(mark - words), words, steps, plural(steps), mark + 1);
}

Text variant_habit(Variant variant)
{
	const Definition *const definition = &definitions[variant.shortcut];
	const bool is_at_0 = variant.number == 0 && definition->habit_at_0;
	return with_steps(is_at_0 ? definition->habit_at_0 : definition->habit, variant.number);
}

static const char *weakness_of(Variant variant)
{
	const int place = shortcut_has_radius(variant.shortcut) ? variant.number > 0 : variant.number;
	return definitions[variant.shortcut].weaknesses[place];
}

bool variant_has_weakness(Variant variant)
{
	return *weakness_of(variant);
}

Text variant_weakness(Variant variant)
{
	return with_steps(weakness_of(variant), variant.number);
}
