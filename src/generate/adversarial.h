// Boards that are made to expose wrong solvers. Each can be gathered.
#ifndef GENERATE_ADVERSARIAL_H
#define GENERATE_ADVERSARIAL_H

#include "generate/shortcuts.h"

// A round of this many boards repeats none. It exposes every shortcut that the size allows, except
// that it may miss PICKUP_AT_A_START.
enum { ADVERSARIAL_ROUND = 20 };

typedef struct AdversarialGenerator AdversarialGenerator;

// Returns NULL if memory is short. With `king_may_share`, the king may start on a knight's square.
AdversarialGenerator *adversarial_new(uint64_t seed, bool king_may_share, Kernel kernel);
void adversarial_free(AdversarialGenerator *generator);

void adversarial_next(AdversarialGenerator *generator, Size size, Board *board);

// Looks for a board that exposes the variant, and returns false if it finds none.
bool adversarial_against(AdversarialGenerator *generator, Variant variant, Size size, Board *board);

#endif
