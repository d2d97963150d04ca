// The directory in which the program runs: a mirror of the user's, so that relative paths work.
// It is removed however the tester ends, short of being killed.
#ifndef TESTER_RUN_SCRATCH_H
#define TESTER_RUN_SCRATCH_H

#include "tester/run/mirror.h"

// Returns a descriptor of the directory, and names it in $PWD. Call it only once. Ends the tester
// if it fails.
int scratch_create(void);

// Undoes what a run did to the directory, and returns the names of the files that the run wrote.
FileNames scratch_restore(int scratch);

void scratch_remove(void);

#endif
