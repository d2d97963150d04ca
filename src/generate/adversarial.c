// Lays out random boards of a promising shape until a shortcut gets one wrong.
#include "generate/adversarial.h"

#include "generate/layouts.h"

// What is aimed at, where no shortcut is: only the shape counts.
#define NO_MISTAKE MISTAKES

struct AdversarialGenerator {
	Random random;
	Solver *solver;
	bool king_may_share;
	int made; // in this round
	uint64_t fingerprints[ADVERSARIAL_ROUND];
	Distances distances;
};

typedef struct {
	Mistake mistake;
	Layout *layout;
} Kind;

// Those that catch the most solvers come first, for the sake of short sets.
static const Kind kinds[ADVERSARIAL_ROUND] = {
	{PICKUP_NEAR_KING, layout_far_pickup},
	{NO_MISTAKE, layout_lone_king},
	{NO_DIAGONAL_STEPS, layout_scattered},
	{PICKUP_ON_THE_WAY, layout_scattered},
	{NEAREST_CARRIER, layout_scattered},
	{ALWAYS_CARRIES, layout_scattered},
	{SQUARE_BEFORE_KING, layout_scattered},
	{SQUARE_NEAR_KING, layout_far_square},
	{SQUARE_NEAR_CENTRE, layout_far_square},
	{IGNORES_EDGES, layout_corner},
	{DROPS_KNIGHT_UNDER_KING, layout_king_on_knight},
	{NO_MISTAKE, layout_one_knight},
	{NO_MISTAKE, layout_full},
	{SKIPS_FIRST_COLUMN, layout_scattered},
	{SKIPS_LAST_COLUMN, layout_scattered},
	{SKIPS_FIRST_ROW, layout_scattered},
	{SKIPS_LAST_ROW, layout_scattered},
	{NO_MISTAKE, layout_half_full},
	{NEVER_CARRIES, layout_scattered},
	{NO_MISTAKE, layout_overfull},
};

AdversarialGenerator *adversarial_new(uint64_t seed, bool king_may_share, Kernel kernel)
{
	AdversarialGenerator *const generator = calloc(1, sizeof *generator);
	Solver *const solver = generator ? solver_new(kernel) : NULL;
	if (!solver) {
		free(generator);
		return NULL;
	}
	generator->random = (Random){seed};
	generator->solver = solver;
	generator->king_may_share = king_may_share;
	return generator;
}

void adversarial_free(AdversarialGenerator *generator)
{
	solver_free(generator->solver);
	free(generator);
}

// The same in any order of the knights.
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

// Whether the board can be gathered, and the shortcut and its earlier variants all get it wrong.
static bool exposes(AdversarialGenerator *generator, const Board *board, Shortcut shortcut)
{
	Analysis analysis;
	if (!analyse(&analysis, generator->solver, &generator->distances, board))
		return false;
	for (; shortcut.mistake != NO_MISTAKE && shortcut.variant >= 0; shortcut.variant--)
		if (shortcut_answers(shortcut, &analysis, analysis.solution.moves))
			return false;
	return true;
}

// How many boards to try before the size is taken not to allow one. The rarest kinds are on small
// sizes: a detour pays on one 4x5 board in 9,000. A search that widens a radius ends by failing, so
// it must cost less, and can, since its layout aims at that radius.
static int tries_for(Shortcut shortcut, Size size)
{
	if (mistake_has_radius(shortcut.mistake) && shortcut.variant > 1)
		return shortcut.variant < 8 ? 4000 : 250;
	const int squares = min(size.cols * size.rows, 20);
	return 2000 + 16 * squares * squares * squares;
}

// Leaves `board` as it is if it fails.
static bool find(AdversarialGenerator *generator, Shortcut shortcut, Layout *layout, Board *board)
{
	const int tries = tries_for(shortcut, board->size);
	Request request = {&generator->random, &generator->distances, .radius = shortcut.variant,
	                   .king_may_share = generator->king_may_share};
	Board candidate;
	distances_set_size(&generator->distances, board->size);
	for (int tried = 0; tried < tries; tried++) {
		request.least_knights = 3 - 4 * tried / tries;
		lay_out(&candidate, board->size, layout, &request);
		if (!is_repeat(generator, &candidate) && exposes(generator, &candidate, shortcut)) {
			*board = candidate;
			return true;
		}
	}
	return false;
}

// Starts from any board of the right shape, and then beats one variant after another.
static void make_kind(AdversarialGenerator *generator, Kind kind, Board *board)
{
	const Shortcut none = {NO_MISTAKE, 0};
	if (!find(generator, none, kind.layout, board))
		find(generator, none, layout_anything, board);
	if (kind.mistake == NO_MISTAKE)
		return;
	const int variants = mistake_variants(kind.mistake, board->size);
	for (Shortcut shortcut = {kind.mistake, 0}; shortcut.variant < variants; shortcut.variant++)
		if (!exposes(generator, board, shortcut) && !find(generator, shortcut, kind.layout, board))
			return;
}

void adversarial_next(AdversarialGenerator *generator, Size size, Board *board)
{
	Kind kind = kinds[generator->made];
	if (kind.mistake == DROPS_KNIGHT_UNDER_KING && !generator->king_may_share)
		kind.mistake = PICKUP_ON_THE_WAY;
	*board = (Board){.size = size}; // a lone king, for sizes that have run out of boards
	make_kind(generator, kind, board);
	generator->fingerprints[generator->made] = fingerprint(board);
	generator->made = (generator->made + 1) % ADVERSARIAL_ROUND;
}

bool adversarial_against(AdversarialGenerator *generator, Shortcut shortcut, Size size,
                         Board *board)
{
	const Kind *kind = kinds;
	while (kind < kinds + ADVERSARIAL_ROUND && kind->mistake != shortcut.mistake)
		kind++;
	board->size = size;
	return find(generator, shortcut,
	            kind < kinds + ADVERSARIAL_ROUND ? kind->layout : layout_scattered, board);
}
