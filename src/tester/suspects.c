// Rules shortcuts out, one answer at a time, so that no board needs to be kept.
#include "tester/suspects.h"

#include <string.h>

void suspects_start(Suspects *suspects, Size largest)
{
	for (Shortcut mistake = 0; mistake < SHORTCUT_COUNT; mistake++)
		for (int variant = 0; variant < shortcut_variant_count(mistake, largest); variant++)
			suspects->shortcuts[suspects->count++] = (Variant){mistake, variant};
}

static bool fits(Variant shortcut, const Analysis *analysis, int32_t answer)
{
	return (answer != NO_ANSWER && variant_answer(shortcut, analysis) == answer) ||
	       (answer != analysis->solution.moves && variant_answer(shortcut, analysis) == IMPOSSIBLE);
}

void suspects_narrow(Suspects *suspects, Solver *solver, const Board *board, int32_t answer)
{
	Analysis analysis;
	if (suspects->count == 0 || !analyse(&analysis, solver, &suspects->distances, board))
		return;
	int kept = 0;
	for (int i = 0; i < suspects->count; i++)
		if (fits(suspects->shortcuts[i], &analysis, answer))
			suspects->shortcuts[kept++] = suspects->shortcuts[i];
	suspects->count = kept;
}

bool suspects_agree(const Suspects *suspects)
{
	for (int i = 1; i < suspects->count; i++)
		if (strcmp(variant_habit(suspects->shortcuts[i]).text,
		           variant_habit(suspects->shortcuts[0]).text) != 0)
			return false;
	return suspects->count > 0;
}
