// A suspect is a variant of a shortcut that the program may be taking. One right answer on a board
// that exposes the variant clears it for good, so no board needs to be kept.
#ifndef TESTER_SUSPECTS_H
#define TESTER_SUSPECTS_H

#include "generate/shortcuts.h"
#include "tester/run/judge.h"

typedef struct {
	uint64_t boards, right;
} Tally;

typedef struct {
	Variant variant;
	uint64_t misses; // The program failed on this many boards that expose the variant.
	bool is_exact;   // The variant has given the program's answer on every board.
} Suspect;

typedef struct {
	int count;
	Suspect list[SHORTCUT_COUNT * MOST_VARIANTS];
	Tally seen; // Runs that time out are left out, since a slow program may still take a shortcut.
	Distances distances;
} Suspects;

// Suspects every variant that can be wrong on some size. The memory must be zeroed.
void suspects_start(Suspects *suspects);

void suspects_update(Suspects *suspects, Solver *solver, const Trial *trial);

// Returns NULL if the variant has been cleared.
const Suspect *suspects_find(const Suspects *suspects, Variant variant);

// Whether one of them gives every answer, the wrong ones included.
bool suspects_have_exact(const Suspects *suspects);

static inline bool is_mostly_right(Tally tally)
{
	return 2 * tally.right > tally.boards;
}

#endif
