// Makes the board that is shown smaller, while the program still fails on it in the same way.
#ifndef TESTER_SHRINK_H
#define TESTER_SHRINK_H

#include "tester/tester.h"

enum { SHRINK_TIMEOUTS = 2 };

typedef enum { SHRUNK_FULLY, SHRUNK_UNTIL_TIME_WAS_UP, SHRUNK_UNTIL_TIMEOUTS } Shrunk;

// A board that has knights keeps at least one. If `kind` is not NULL, the board stays of that kind.
Shrunk shrink(Tester *tester, const Kind *kind);

#endif
