// The shortcuts that have given all of a program's answers so far.
#ifndef TESTER_SUSPECTS_H
#define TESTER_SUSPECTS_H

#include "generate/shortcuts.h"

enum { NO_ANSWER = -1 };

typedef struct {
	int count;
	Variant shortcuts[SHORTCUT_COUNT * MOST_VARIANTS];
	Distances distances;
} Suspects;

// Suspects every shortcut that can be wrong up to this size. The memory must be zeroed.
void suspects_start(Suspects *suspects, Size largest);

// Keeps those that may give this answer.
void suspects_narrow(Suspects *suspects, Solver *solver, const Board *board, int32_t answer);

// Whether some are left, and all of them have the same description.
bool suspects_agree(const Suspects *suspects);

#endif
