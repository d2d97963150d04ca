// Finds the kind of board on which the program fails: it ranks all kinds, and tests the best on
// fresh boards, until one is confirmed or none is promising. See LEADS in camelot(7).
#include "tester/findings/evidence.h"
#include "tester/findings/findings.h"
#include "tester/findings/fresh.h"

enum {
	MOST_CANDIDATES = HAS_LONE_KING + SHORTCUT_COUNT * MOST_VARIANTS,
	MOST_TURNS = 100,  // This many fresh boards are made for all kinds together.
	ENOUGH_TRIES = 12, // From here on, a confirmed kind gets only controls.
	RIVALS = 3,        // Controls come from this many kinds that rank below the best.

	FIRST_LONE_KINGS = 3, // If these are right, no more are tried.
	MOST_LONE_KINGS = 15,
};

typedef struct {
	int count;
	Candidate list[MOST_CANDIDATES]; // the best first
} Ranking;

// Adds a kind. With the user's own boards it must be a kind of the one shown, so that this can
// stay.
static void add_candidate(Ranking *ranking, const Tester *tester, Kind kind)
{
	if (tester->options->boards_path && !is_of_kind(&tester->shown.traits, kind))
		return;
	const bool has_words = kind.trait != EXPOSES_VARIANT || variant_has_weakness(kind.variant);
	const int place = ranking->count + (has_words ? 0 : MOST_CANDIDATES);
	ranking->list[ranking->count] = (Candidate){.kind = kind, .place = place};
	ranking->count++;
}

static void list_candidates(Ranking *ranking, const Tester *tester)
{
	ranking->count = 0;
	for (Shortcut shortcut = 0; shortcut < SHORTCUT_COUNT; shortcut++)
		for (int n = 0; n < shortcut_variant_count(shortcut, (Size){MAX_COLS, MAX_ROWS}); n++)
			add_candidate(ranking, tester,
			              (Kind){.trait = EXPOSES_VARIANT, .variant = {shortcut, n}});
	for (Trait trait = 0; trait < HAS_LONE_KING; trait++)
		add_candidate(ranking, tester, (Kind){.trait = trait});
}

static int best_first(const void *first, const void *second)
{
	const Candidate *const a = first, *const b = second;
	if (a->contrast != b->contrast)
		return a->contrast < b->contrast ? 1 : -1;
	return a->is_exact != b->is_exact ? b->is_exact - a->is_exact : a->place - b->place;
}

static void rank(Ranking *ranking, Tester *tester)
{
	for (int i = 0; i < ranking->count; i++)
		assess(tester, &ranking->list[i]);
	qsort(ranking->list, (size_t)ranking->count, sizeof ranking->list[0], best_first);
}

// Returns the kind that is next in turn to be held against the best. For an exact radius, every
// other turn goes to the next narrower one, whose boards such a solver only just gets right.
static Kind choose_rival(const Ranking *ranking, int round)
{
	const Candidate *const best = &ranking->list[0];
	const Variant variant = best->kind.variant;
	if (best->is_exact && shortcut_has_radius(variant.shortcut) && variant.number > 0 &&
	    round % 2 == 0)
		return (Kind){.trait = EXPOSES_VARIANT, .variant = {variant.shortcut, variant.number - 1}};
	return ranking->list[1 + round % min(RIVALS, ranking->count - 1)].kind;
}

// Gives the program a fresh board of the kind. A failure of another sort tells nothing about it.
// If none is left, the log decides, except for a shortcut: its boards may just be hard to find.
static void try_inside(Candidate *best, Tester *tester)
{
	Board board;
	best->tries++;
	if (!fresh_board(tester, &best->kind, NULL, &board)) {
		if (best->kind.trait != EXPOSES_VARIANT)
			best->fresh = log_split(&tester->log, best->kind, &tester->shown).inside;
		return;
	}
	const Run *const run = probe(tester, &board);
	if (run &&
	    (run->verdict == VERDICT_RIGHT || may_share_cause(run, &tester->shown, best->kind.trait)))
		tally_add(&best->fresh, run);
}

// Gives the program a control. It takes this from a rival kind where it can, so that the rival may
// overtake the best.
static void try_control(Ranking *ranking, Tester *tester)
{
	Candidate *const best = &ranking->list[0];
	const Kind rival = choose_rival(ranking, best->controls);
	Board board;
	best->controls++;
	if ((!is_count(best->kind.trait) && fresh_board(tester, &rival, &best->kind, &board)) ||
	    fresh_board(tester, NULL, &best->kind, &board))
		probe(tester, &board);
}

// Whether another habit gives every answer too, so that the lead's is no diagnosis.
static bool is_ambiguous(const Ranking *ranking, Variant lead)
{
	const Text habit = variant_habit(lead);
	for (const Candidate *other = ranking->list; other < ranking->list + ranking->count; other++)
		if (other->is_exact && strcmp(variant_habit(other->kind.variant).text, habit.text) != 0)
			return true;
	return false;
}

// Lowers a limit to the highest count within it that a board has had, since some fit no board.
static Kind with_limit_seen(const Log *log, Kind kind)
{
	int seen = 0;
	for (int i = 0; i < log->count && is_count(kind.trait); i++)
		if (!is_of_kind(&log->runs[i]->traits, kind))
			seen = max(seen, log->runs[i]->traits.values[kind.trait]);
	kind.limit = seen;
	return kind;
}

// Holds if a kind is confirmed. After a timeout there is no search, since each try could cost one.
bool find_kind_of_board(Tester *tester, Findings *findings)
{
	if (tester->shown.verdict == VERDICT_TIMEOUT || tester->shown.board.knight_count == 0)
		return false;
	Ranking ranking;
	const Candidate *const best = &ranking.list[0];
	list_candidates(&ranking, tester);
	rank(&ranking, tester);
	for (int turn = 0;
	     turn < MOST_TURNS && best->contrast >= least_contrast && !allowance_is_spent(tester);
	     turn++) {
		if (best->is_confirmed && best->controls >= best->controls_needed)
			break;
		if (best->is_confirmed && (best->controls < best->tries || best->tries >= ENOUGH_TRIES))
			try_control(&ranking, tester);
		else
			try_inside(&ranking.list[0], tester);
		rank(&ranking, tester);
	}
	for (const Candidate *lead = best;
	     lead < best + ranking.count && lead->contrast >= least_contrast; lead++)
		if (lead->is_confirmed) {
			findings->kind = with_limit_seen(&tester->log, lead->kind);
			findings->has_diagnosis = lead->is_exact && !is_ambiguous(&ranking, lead->kind.variant);
			return true;
		}
	return false;
}

// Tries a few lone kings, and more if one has failed. Where most other boards fail too, no run of
// failures is beyond luck, so it is also enough that every try fails. There are few lone kings, and
// if no fresh one is left, those in the log decide.
bool find_lone_king(Tester *tester)
{
	const Kind kind = {.trait = HAS_LONE_KING};
	Tally fresh = {0, 0};
	while (fresh.boards < MOST_LONE_KINGS) {
		const Split split = log_split(&tester->log, kind, NULL);
		if (is_beyond_luck(fresh, split.outside))
			return true;
		if ((split.inside.failures == 0 && split.inside.boards >= FIRST_LONE_KINGS) ||
		    split.outside.failures == split.outside.boards)
			return false;
		Board board;
		if (!fresh_board(tester, &kind, NULL, &board))
			return is_beyond_luck(split.inside, split.outside);
		if (!probe(tester, &board))
			return false;
		tally_add(&fresh, &tester->latest);
	}
	return fresh.failures == fresh.boards;
}
