// Finds the shortcuts that the program takes. A restriction can only raise an answer, so a program
// that takes a shortcut misses every board that exposes it, whatever else it gets wrong.
#include "tester/findings/challenge.h"

enum { LEAST_MISSES = 5, CHALLENGES = 10, NEAR_MISSES = 12 };

typedef struct {
	Challenger challenger;
	const Suspects *suspects;
	bool was_challenged[SHORTCUT_COUNT][MOST_VARIANTS];
} Search;

static Tally other_boards(const Suspects *suspects, const Suspect *suspect)
{
	return (Tally){suspects->seen.boards - suspect->misses, suspects->seen.right};
}

// SHORT_WALK is little more than two other shortcuts together, so it counts only if it is exact.
static bool deserves_challenge(const Search *search, const Suspect *suspect)
{
	const Variants *const proven = &search->challenger.proven;
	const Variant variant = suspect->variant;
	for (int i = 0; i < proven->count; i++)
		if (proven->list[i].shortcut == variant.shortcut)
			return false;
	return suspect->misses > 0 && !search->was_challenged[variant.shortcut][variant.number] &&
	       (suspect->is_exact || variant.shortcut != SHORT_WALK) &&
	       is_mostly_right(other_boards(search->suspects, suspect));
}

// An exact suspect comes first, and then the one that explains the most failures. Of the radii of
// one shortcut, that is the narrowest.
static bool comes_before(const Suspect *a, const Suspect *b)
{
	return a->is_exact != b->is_exact ? a->is_exact : a->misses > b->misses;
}

static const Suspect *next_suspect(const Search *search)
{
	const Suspect *best = NULL;
	for (int i = 0; i < search->suspects->count; i++) {
		const Suspect *const suspect = &search->suspects->list[i];
		if (deserves_challenge(search, suspect) && (!best || comes_before(suspect, best)))
			best = suspect;
	}
	return best;
}

// An exact suspect needs no controls. If it is the first, its earlier misses count too, because a
// small size may have too few boards for the challenges.
static bool withstands_challenges(Search *search, Variant variant)
{
	Challenger *const challenger = &search->challenger;
	const int given = challenge(challenger, variant, CHALLENGES);
	const Suspect *const suspect = suspects_find(search->suspects, variant);
	if (given < 0 || !suspect)
		return false;
	if (challenger->proven.count > 0)
		return given >= LEAST_MISSES;
	if (suspect->is_exact)
		return suspect->misses >= LEAST_MISSES;
	return given >= LEAST_MISSES && passes_controls(challenger, variant);
}

static void challenge_suspects(Search *search)
{
	Variants *const proven = &search->challenger.proven;
	for (const Suspect *suspect = next_suspect(search); suspect; suspect = next_suspect(search)) {
		const Variant variant = suspect->variant;
		search->was_challenged[variant.shortcut][variant.number] = true;
		if (withstands_challenges(search, variant))
			proven->list[proven->count++] = variant;
	}
}

// A suspect may have withstood its challenges only because they exposed one that was proven later.
static void challenge_again(Challenger *challenger)
{
	Variants *const proven = &challenger->proven;
	for (int i = proven->count - 2; i >= 0; i--)
		if (challenge(challenger, proven->list[i], LEAST_MISSES) < LEAST_MISSES)
			*proven = variants_without(proven, proven->list[i]);
}

// A lopsided search can pass for an exact one, until it gets boards that need its whole radius.
static void test_radius(Search *search, Variant variant)
{
	if (!shortcut_has_radius(variant.shortcut) || variant.number == 0)
		return;
	for (int i = 0; i < NEAR_MISSES && suspects_have_exact(search->suspects); i++)
		try_near_miss(&search->challenger, variant);
}

// Returns a suspect that gives every answer, if all those that do have the same habit.
static const Suspect *find_diagnosis(const Suspects *suspects)
{
	const Suspect *found = NULL;
	for (int i = 0; i < suspects->count; i++) {
		const Suspect *const suspect = &suspects->list[i];
		if (!suspect->is_exact)
			continue;
		if (!found)
			found = suspect;
		if (strcmp(variant_habit(found->variant).text, variant_habit(suspect->variant).text) != 0)
			return NULL;
	}
	return found;
}

static void add_shortcut(Search *search, const Suspect *suspect, bool is_diagnosis)
{
	Inquiry *const inquiry = search->challenger.inquiry;
	Analysis analysis = challenger_analyse(&search->challenger, &inquiry->failure->board);
	const bool explains_failure = variant_is_exposed(suspect->variant, &analysis);
	Variant wider = suspect->variant;
	while (shortcut_has_radius(wider.shortcut) && variant_is_exposed(wider, &analysis))
		wider.number++;
	const Finding finding = {
		.kind = FINDING_SHORTCUT,
		.is_diagnosis = is_diagnosis,
		.these.boards = suspect->misses,
		.others = other_boards(search->suspects, suspect),
		.shortcut = {suspect->variant, explains_failure, wider.number},
	};
	add_finding(inquiry, finding);
}

// A later run may have cleared a suspect that had withstood its own challenges.
static void add_shortcuts(Search *search)
{
	const Variants *const proven = &search->challenger.proven;
	const Suspect *const diagnosis = find_diagnosis(search->suspects);
	if (diagnosis && diagnosis->misses >= LEAST_MISSES) {
		add_shortcut(search, diagnosis, true);
		return;
	}
	for (int i = 0; i < proven->count; i++) {
		const Suspect *const suspect = suspects_find(search->suspects, proven->list[i]);
		if (suspect && is_mostly_right(other_boards(search->suspects, suspect)))
			add_shortcut(search, suspect, false);
	}
}

void find_shortcuts(Inquiry *inquiry)
{
	if (has_timed_out(inquiry))
		return;
	Search search = {.challenger.inquiry = inquiry, .suspects = &inquiry->log->suspects};
	challenge_suspects(&search);
	challenge_again(&search.challenger);
	if (search.challenger.proven.count == 0)
		return;
	test_radius(&search, search.challenger.proven.list[0]);
	add_shortcuts(&search);
}
