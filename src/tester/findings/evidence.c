// The statistics, and the rules that keep a kind from pointing the wrong way.
#include "tester/findings/evidence.h"

#include "tester/findings/fresh.h"

enum {
	WIDE_RADIUS = 6, // No 8x8 board needs a pick-up beyond 5 steps.

	// A confirmed kind must withstand this many controls:
	CLEAR_CONTROLS = 8,      // if no other board has failed
	DOUBTFUL_CONTROLS = 16,  // if some have
	DIAGNOSIS_CONTROLS = 40, // if its variant gives every answer
};

static const double luck = 0.0001; // What is less likely than this is not put down to chance.

// The share of a shortcut's boards that must fail, where would_mislead asks for nearly all.
static const double nearly_all = 0.9;

// Returns the chi-squared statistic, or 0 if the kind fails less often than the rest. The kind is
// given one more right board, or a single failure would make a rare kind look perfect.
static double chi_squared(Split split)
{
	const double a = split.inside.failures, b = split.inside.boards + 1 - a;
	const double c = split.outside.failures, d = split.outside.boards - c;
	const double gap = a * d - b * c;
	return gap > 0 ? (a + b + c + d) * gap * gap / ((a + b) * (c + d) * (a + c) * (b + d)) : 0;
}

// Adds up the chances of that many failures or more, if the fresh boards were like the others. The
// true rate of the others is not known, so this uses the beta-binomial distribution.
bool is_beyond_luck(Tally fresh, Tally others)
{
	const double failed = others.failures + 1, passed = others.boards - others.failures + 1;
	double chance = 1, total = 0;
	for (int i = 0; i < fresh.boards; i++) // The first chance is that every board fails.
		chance *= (failed + i) / (failed + passed + i);
	for (int right = 0; right <= fresh.boards - fresh.failures && total < luck; right++) {
		const int wrong = fresh.boards - right;
		total += chance;
		chance *= wrong * (passed + right) / ((right + 1) * (failed + max(wrong, 1) - 1));
	}
	return total < luck;
}

// Returns what the variant answers on the run's board. That needs solving only if it is wrong.
static int32_t answer_of(const Tester *tester, Variant variant, const Run *run)
{
	if (!run->traits.exposes[variant.shortcut][variant.number])
		return run->solution.moves;
	Analysis analysis;
	analyse(&analysis, tester->solver, &run->board);
	return variant_answer(variant, &analysis);
}

static bool has_answer(const Run *run, int32_t answer)
{
	return is_number(run->verdict) && run->number == answer;
}

// Compares verdicts first, which needs no solving and clears nearly every variant.
bool gives_every_answer(const Tester *tester, Variant variant)
{
	const Log *const log = &tester->log;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		const bool is_exposed = run->traits.exposes[variant.shortcut][variant.number];
		if (run->verdict != VERDICT_TIMEOUT && is_exposed == (run->verdict == VERDICT_RIGHT))
			return false;
	}
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		if (run->verdict == VERDICT_TIMEOUT)
			continue;
		const int32_t answer = answer_of(tester, variant, run);
		if (answer != IMPOSSIBLE && !has_answer(run, answer))
			return false;
	}
	return true;
}

int count_same_answers(const Tester *tester, Variant variant)
{
	int count = 0;
	for (int i = 0; i < tester->log.count; i++) {
		const int32_t answer = answer_of(tester, variant, tester->log.runs[i]);
		count += answer != IMPOSSIBLE && has_answer(tester->log.runs[i], answer);
	}
	return count;
}

// Returns the highest limit on a count that leaves all failures like the shown one beyond it.
static int limit_below_failures(const Tester *tester, Trait trait)
{
	int least = tester->shown.traits.values[trait];
	for (int i = 0; i < tester->log.count; i++)
		if (may_share_cause(tester->log.runs[i], &tester->shown, trait))
			least = min(least, tester->log.runs[i]->traits.values[trait]);
	return least - 1;
}

// Whether a variant's kind would mislead, where the variant does not give every answer. A wide
// radius may only stand for a large board. Any other kind has two measures, and needs both unless
// its shortcut could cause the failure that is shown.
static bool would_mislead(Variant variant, Split split, Verdict shown)
{
	if (!variant_has_weakness(variant) ||
	    (shortcut_has_radius(variant.shortcut) && variant.number >= WIDE_RADIUS))
		return true;
	const bool could_cause =
		shown == VERDICT_TOO_HIGH ||
		(shown == VERDICT_TOO_LOW && shortcut_may_undercount(variant.shortcut));
	const bool nearly_all_fail = split.inside.failures >= nearly_all * split.inside.boards;
	const bool holds_every_failure = split.outside.failures == 0;
	return nearly_all_fail + holds_every_failure < (could_cause ? 1 : 2);
}

void assess(Tester *tester, Candidate *candidate)
{
	Kind *const kind = &candidate->kind;
	const Run *const shown = &tester->shown;
	const int limit = is_count(kind->trait) ? limit_below_failures(tester, kind->trait) : 0;
	if (limit < kind->limit) // A control has failed, so the lower limit needs controls of its own.
		candidate->controls = 0;
	kind->limit = limit;
	const Split split = log_split(&tester->log, *kind, shown);

	// Where other boards fail too, or where a limit spares only tiny boards, a mere tendency could
	// point the wrong way. There most tries must fail.
	const bool is_vague =
		split.outside.failures > 0 || (is_count(kind->trait) && !is_large(&shown->board));
	const bool is_variant = kind->trait == EXPOSES_VARIANT;
	candidate->is_confirmed = is_beyond_luck(candidate->fresh, split.outside) &&
	                          (!is_vague || mostly_fails(candidate->fresh));
	candidate->is_exact = is_variant && gives_every_answer(tester, kind->variant);
	candidate->controls_needed = candidate->is_exact           ? DIAGNOSIS_CONTROLS
	                             : split.outside.failures == 0 ? CLEAR_CONTROLS
	                                                           : DOUBTFUL_CONTROLS;
	candidate->contrast = chi_squared(split);
	if ((candidate->tries >= MOST_TRIES && !candidate->is_confirmed) ||
	    (is_variant && !candidate->is_exact && would_mislead(kind->variant, split, shown->verdict)))
		candidate->contrast = 0;
}
