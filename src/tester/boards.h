// The boards to try: the task's sample, then adversarial ones mixed with uniform ones.
#ifndef TESTER_BOARDS_H
#define TESTER_BOARDS_H

#include "generate/adversarial.h"
#include "generate/random.h"
#include "tester/options.h"

// This many hold a whole round of adversarial boards, since every third is uniform.
enum { EVERY_KIND = 1 + ADVERSARIAL_ROUND * 3 / 2 };

typedef struct {
	const Options *options;
	Solver *solver;
	AdversarialGenerator *adversarial;
	Random random;
	uint64_t made, adversarial_made;
} Boards;

// Ends the tester if memory is short.
Boards boards_open(const Options *options, Solver *solver);
void boards_close(Boards *boards);

// Each is within the task's limits, and can be gathered.
void boards_next(Boards *boards, Board *board);

// Whether the sample fits the largest size, and so comes first.
bool starts_with_sample(const Options *options);

#endif
