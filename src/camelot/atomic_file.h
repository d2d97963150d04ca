// An output file that appears whole or not at all: a draft is written beside it, then renamed.
// However the program ends before that, short of being killed, the draft is removed.
#ifndef CAMELOT_ATOMIC_FILE_H
#define CAMELOT_ATOMIC_FILE_H

#include "cli/output.h"

// Once in a run. Both end the program if they fail.
Output draft_open(const char *name);
void draft_publish(const Output *output);

#endif
