// Chooses the boards that test a suspect, and judges the program's answers to them.
#include "tester/findings/challenge.h"

enum {
	CANDIDATES = 32, // Each challenge is the best of this many boards.
	MOST_CONTROLS = 10,
	RIGHT_CONTROLS = 3, // This is low, because a second bug may spoil half of them.
};

Analysis challenger_analyse(Challenger *challenger, const Board *board)
{
	Analysis analysis;
	analyse(&analysis, challenger->inquiry->solver, &challenger->distances, board);
	return analysis;
}

// Some variants are exposed only on a narrow board, such as the one that failed.
static bool find_exposing(const Inquiry *inquiry, Variant variant, Board *board)
{
	AdversarialGenerator *const generator = inquiry->boards->adversarial;
	return adversarial_against(generator, variant, moderate_size(inquiry), board) ||
	       adversarial_against(generator, variant, inquiry->failure->board.size, board);
}

// The fewer knights a challenge has, the less likely it is to be missed because of another bug.
static void drop_needless_knights(Challenger *challenger, Variant variant, Board *board)
{
	for (int n = board->knight_count - 1; n >= 0; n--) {
		Board smaller = *board;
		smaller.knight_count--;
		smaller.knights[n] = smaller.knights[smaller.knight_count];
		Analysis analysis = challenger_analyse(challenger, &smaller);
		if (variant_is_exposed(variant, &analysis))
			*board = smaller;
	}
}

static int count_exposed(const Suspects *suspects, Analysis *analysis)
{
	int count = 0;
	for (int i = 0; i < suspects->count; i++)
		count +=
			suspects->list[i].misses > 0 && variant_is_exposed(suspects->list[i].variant, analysis);
	return count;
}

// A miss shows nothing new if the board was tried before, or if the other proven shortcuts get it
// wrong between them.
static bool choose_challenge(Challenger *challenger, Variant variant, Board *best)
{
	const Log *const log = challenger->inquiry->log;
	const Variants others = variants_without(&challenger->proven, variant);
	int fewest = INT32_MAX;
	Board board;
	for (int i = 0; i < CANDIDATES && find_exposing(challenger->inquiry, variant, &board); i++) {
		drop_needless_knights(challenger, variant, &board);
		Analysis analysis = challenger_analyse(challenger, &board);
		if (log_find(log, &board) || variants_are_exposed(&others, &analysis))
			continue;
		const int distractions = count_exposed(&log->suspects, &analysis) + board.knight_count;
		if (distractions < fewest) {
			fewest = distractions;
			*best = board;
		}
	}
	return fewest < INT32_MAX;
}

// A program that takes the shortcut answers at least what the variant does, unless the variant
// finds no way to gather. A crash or a lower number needs another cause.
static bool supports(Challenger *challenger, Variant variant, const Board *board, Outcome outcome)
{
	Analysis analysis = challenger_analyse(challenger, board);
	const int32_t answer = variant_answer(variant, &analysis);
	if (outcome.verdict == VERDICT_RIGHT || outcome.verdict == VERDICT_TIMEOUT)
		return false;
	return answer == IMPOSSIBLE ||
	       (outcome.verdict == VERDICT_WRONG_NUMBER && outcome.number >= answer);
}

int challenge(Challenger *challenger, Variant variant, int count)
{
	Prober *const prober = &challenger->inquiry->prober;
	int given = 0;
	Board board;
	for (;
	     given < count && !prober_is_spent(prober) && choose_challenge(challenger, variant, &board);
	     given++) {
		challenger->latest_knights = board.knight_count;
		if (!supports(challenger, variant, &board, probe_once(prober, &board)->outcome))
			return -1;
	}
	return given;
}

bool passes_controls(Challenger *challenger, Variant variant)
{
	Inquiry *const inquiry = challenger->inquiry;
	const Range knights = {challenger->latest_knights, challenger->latest_knights};
	Tally tally = {0, 0};
	for (int i = 0; i < CANDIDATES && tally.boards < MOST_CONTROLS && tally.right < RIGHT_CONTROLS;
	     i++) {
		Board board;
		boards_make_uniform(inquiry->boards, moderate_size(inquiry), knights, &board);
		Analysis analysis = challenger_analyse(challenger, &board);
		if (variant_is_exposed(variant, &analysis))
			continue;
		const Entry *const entry = probe_once(&inquiry->prober, &board);
		tally.boards++;
		tally.right += entry && is_right(entry);
	}
	return tally.right >= RIGHT_CONTROLS;
}

// The variant is among the proven ones, so a challenge of the next narrower radius spares it.
void try_near_miss(Challenger *challenger, Variant variant)
{
	Board board;
	if (choose_challenge(challenger, (Variant){variant.shortcut, variant.number - 1}, &board))
		probe_once(&challenger->inquiry->prober, &board);
}
