// Lays out random boards of a promising shape until a shortcut gets one wrong.
#include "generate/adversarial.h"

#include "generate/shapes.h"

// How to make one board of a round. With NO_SHORTCUT, any board of the shape will do.
typedef struct {
	Shortcut shortcut; // the board must expose it
	Shape *shape;
} Recipe;

// The boards that catch the most solvers come first, so that a short set is good too.
static const Recipe recipes[] = {
	{PICKUP_NEAR_KING, shape_far_pickup},
	{NO_SHORTCUT, shape_lone_king},
	{NO_DIAGONAL_STEPS, shape_scattered},
	{PICKUP_ON_THE_WAY, shape_scattered},
	{NEAREST_CARRIER, shape_scattered},
	{ALWAYS_CARRIES, shape_scattered},
	{SQUARE_BEFORE_KING, shape_scattered},
	{SQUARE_NEAR_KING, shape_far_square},
	{SQUARE_NEAR_CENTRE, shape_far_square},
	{IGNORES_EDGES, shape_corner},
	{DROPS_KNIGHT_UNDER_KING, shape_king_on_knight},
	{NO_SHORTCUT, shape_one_knight},
	{NO_SHORTCUT, shape_full},
	{SKIPS_FIRST_COLUMN, shape_scattered},
	{SKIPS_LAST_COLUMN, shape_scattered},
	{SKIPS_FIRST_ROW, shape_scattered},
	{SKIPS_LAST_ROW, shape_scattered},
	{NO_SHORTCUT, shape_far_crowd},
	{NEVER_CARRIES, shape_two_camps},
	{NO_SHORTCUT, shape_overfull},
};
_Static_assert(COUNT_OF(recipes) == ADVERSARIAL_ROUND, "a round follows each recipe once");

// Returns a hash of the pieces. It is a sum, so the order of the knights does not change it.
static uint64_t fingerprint(const Board *board)
{
	uint64_t sum = (uint64_t)random_word(&(Random){board->king + (uint64_t)SQUARE_LIMIT}) << 32;
	for (int n = 0; n < board->knight_count; n++)
		sum += random_word(&(Random){board->knights[n]});
	return sum;
}

static bool is_repeat(const AdversarialGenerator *generator, const Board *board)
{
	const uint64_t own = fingerprint(board);
	for (int i = 0; i < generator->made; i++)
		if (generator->fingerprints[i] == own)
			return true;
	return false;
}

// Whether the board can be gathered, and exposes the variant and all those with a lower number. A
// lone king will not do for that, since many solvers treat him apart.
static bool exposes(AdversarialGenerator *generator, const Board *board, Variant variant)
{
	Analysis analysis;
	if (!analyse(&analysis, generator->solver, board))
		return false;
	for (; variant.shortcut != NO_SHORTCUT && variant.number >= 0; variant.number--)
		if (board->knight_count == 0 || !variant_is_exposed(variant, &analysis))
			return false;
	return true;
}

// Returns how many boards to try before concluding that the size has none that expose the variant.
// They are rarest on small sizes: a detour pays on one 4x5 board in 9,000. A wide radius gets fewer
// tries, because its shape is built for that radius and the search for the widest always fails.
static int tries_for(Variant variant, Size size)
{
	if (shortcut_has_radius(variant.shortcut) && variant.number > 1)
		return variant.number < 8 ? 4000 : 250;
	const int squares = min(size_area(size), 20);
	return 2000 + 16 * squares * squares * squares;
}

// Replaces `board` with one of the same size that exposes the variant, or returns false.
static bool find(AdversarialGenerator *generator, Variant variant, Shape *shape, Board *board)
{
	const int tries = tries_for(variant, board->size);
	Request request = {.random = &generator->random,
	                   .distances = solver_distances(generator->solver, board->size),
	                   .radius = variant.number,
	                   .king_may_share = generator->king_may_share};
	Board candidate;
	for (int tried = 0; tried < tries; tried++) {
		request.least_knights = 3 - 4 * tried / tries; // It falls from 3 to 0 as the tries run out.
		lay_out(&candidate, board->size, shape, &request);
		if (!is_repeat(generator, &candidate) && exposes(generator, &candidate, variant)) {
			*board = candidate;
			return true;
		}
	}
	return false;
}

// Starts from any board of the right shape, and then exposes as many variants as it can.
static void follow_recipe(AdversarialGenerator *generator, Recipe recipe, Board *board)
{
	const Variant none = {NO_SHORTCUT, 0};
	if (!find(generator, none, recipe.shape, board))
		find(generator, none, shape_anything, board);
	if (recipe.shortcut == NO_SHORTCUT)
		return;
	const int count = shortcut_variant_count(recipe.shortcut, board->size);
	for (Variant variant = {recipe.shortcut, 0}; variant.number < count; variant.number++)
		if (!exposes(generator, board, variant) && !find(generator, variant, recipe.shape, board))
			return;
}

void adversarial_next(AdversarialGenerator *generator, Size size, Board *board)
{
	Recipe recipe = recipes[generator->made];
	if (recipe.shortcut == DROPS_KNIGHT_UNDER_KING && !generator->king_may_share)
		recipe.shortcut = PICKUP_ON_THE_WAY;
	*board = (Board){.size = size}; // A tiny size that runs out of boards repeats this lone king.
	follow_recipe(generator, recipe, board);
	generator->fingerprints[generator->made] = fingerprint(board);
	generator->made = (generator->made + 1) % ADVERSARIAL_ROUND;
}

static Shape *shape_against(Shortcut shortcut)
{
	for (size_t i = 0; i < COUNT_OF(recipes); i++)
		if (recipes[i].shortcut == shortcut)
			return recipes[i].shape;
	return shape_scattered;
}

bool adversarial_against(AdversarialGenerator *generator, Variant variant, Size size, Board *board)
{
	board->size = size;
	return find(generator, variant, shape_against(variant.shortcut), board);
}
