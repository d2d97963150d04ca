// Makes a failing board smaller, while the program still fails in the same way.
#ifndef TESTER_SHRINK_H
#define TESTER_SHRINK_H

#include "tester/judge.h"

enum { SHRINK_SECONDS = 30, MOST_TIMEOUTS = 3 };

// Returns NULL, or why it stopped early.
const char *shrink(Judge *judge, Trial *failure);

#endif
