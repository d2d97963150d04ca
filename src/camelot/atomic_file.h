// An output file that appears whole or not at all: it is written beside its target, then renamed.
// However the program ends before that, short of being killed, the temporary file is removed.
#ifndef CAMELOT_ATOMIC_FILE_H
#define CAMELOT_ATOMIC_FILE_H

#include "cli/output.h"

// A program can have only one such file. Both functions end the program if they fail.
Output atomic_file_open(const char *name);
void atomic_file_commit(const Output *output);

#endif
