// Boards that are made to expose wrong solvers. Each can be gathered.
#ifndef GENERATE_ADVERSARIAL_H
#define GENERATE_ADVERSARIAL_H

#include "generate/shortcuts.h"

enum { ADVERSARIAL_ROUND = 20 }; // this many boards hold every kind, and none twice

typedef struct AdversarialGenerator AdversarialGenerator;

// NULL if memory is short. `king_may_share` is whether he may start on a knight's square.
AdversarialGenerator *adversarial_new(uint64_t seed, bool king_may_share, Kernel kernel);
void adversarial_free(AdversarialGenerator *generator);

void adversarial_next(AdversarialGenerator *generator, Size size, Board *board);

// Looks for a board that one shortcut gets wrong, and returns false if it finds none.
bool adversarial_against(AdversarialGenerator *generator, Shortcut shortcut, Size size,
                         Board *board);

#endif
