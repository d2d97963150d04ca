// Holds each answer against the shortcuts.
#include "tester/suspects.h"

void suspects_start(Suspects *suspects)
{
	for (Shortcut shortcut = 0; shortcut < SHORTCUT_COUNT; shortcut++) {
		const int count = shortcut_variant_count(shortcut, (Size){MAX_COLS, MAX_ROWS});
		for (int number = 0; number < count; number++)
			suspects->list[suspects->count++] =
				(Suspect){.variant = {shortcut, number}, .is_exact = true};
	}
}

// Whether a solver that takes the variant could have failed in this way on a board that exposes it.
static bool could_end_so(Variant variant, Analysis *analysis, Outcome outcome)
{
	const int32_t answer = variant_answer(variant, analysis);
	return answer == IMPOSSIBLE ||
	       (outcome.verdict == VERDICT_WRONG_NUMBER && outcome.number == answer);
}

// Returns false if the outcome clears the suspect.
static bool stays_suspect(Suspect *suspect, Analysis *analysis, Outcome outcome)
{
	const bool is_right = outcome.verdict == VERDICT_RIGHT;
	if (!variant_is_exposed(suspect->variant, analysis)) {
		suspect->is_exact &= is_right;
		return true;
	}
	suspect->misses++;
	suspect->is_exact = suspect->is_exact && could_end_so(suspect->variant, analysis, outcome);
	return !is_right;
}

void suspects_update(Suspects *suspects, Solver *solver, const Trial *trial)
{
	if (trial->outcome.verdict == VERDICT_TIMEOUT)
		return;
	suspects->seen.boards++;
	suspects->seen.right += trial->outcome.verdict == VERDICT_RIGHT;
	Analysis analysis;
	analyse(&analysis, solver, &suspects->distances, &trial->board);
	int kept = 0;
	for (int i = 0; i < suspects->count; i++)
		if (stays_suspect(&suspects->list[i], &analysis, trial->outcome))
			suspects->list[kept++] = suspects->list[i];
	suspects->count = kept;
}

const Suspect *suspects_find(const Suspects *suspects, Variant variant)
{
	for (const Suspect *suspect = suspects->list; suspect < suspects->list + suspects->count;
	     suspect++)
		if (is_same_variant(suspect->variant, variant))
			return suspect;
	return NULL;
}

bool suspects_have_exact(const Suspects *suspects)
{
	for (int i = 0; i < suspects->count; i++)
		if (suspects->list[i].is_exact && suspects->list[i].misses > 0)
			return true;
	return false;
}
