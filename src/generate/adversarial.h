// Boards that are made to expose wrong solvers. Each can be gathered.
#ifndef GENERATE_ADVERSARIAL_H
#define GENERATE_ADVERSARIAL_H

#include "generate/random.h"
#include "generate/shortcuts.h"

// A round of this many boards repeats none. It exposes every shortcut that the size allows, except
// that it may miss PICKUP_AT_A_START.
enum { ADVERSARIAL_ROUND = 20 };

// Set the first three fields, and zero the rest.
typedef struct {
	Random random;
	Solver *solver;
	bool king_may_share; // He may start on a knight's square.
	int made;            // in this round
	uint64_t fingerprints[ADVERSARIAL_ROUND];
} AdversarialGenerator;

void adversarial_next(AdversarialGenerator *generator, Size size, Board *board);

// Looks for a board that exposes the variant, and returns false if it finds none.
bool adversarial_against(AdversarialGenerator *generator, Variant variant, Size size, Board *board);

#endif
