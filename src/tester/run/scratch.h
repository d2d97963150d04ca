// The directory in which the program runs: a mirror of the user's, so that relative paths work.
// It is removed however the tester ends, short of being killed.
#ifndef TESTER_RUN_SCRATCH_H
#define TESTER_RUN_SCRATCH_H

#include "tester/run/mirror.h"

// Makes the directory, and names it in $PWD. Call it only once. Ends the tester if it fails.
Mirror scratch_create(void);

void scratch_remove(void);

#endif
