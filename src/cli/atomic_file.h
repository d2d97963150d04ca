// An output file that appears whole or not at all: it is written beside its target, then renamed.
// However the program ends before that, short of being killed, the temporary file is removed.
#ifndef CLI_ATOMIC_FILE_H
#define CLI_ATOMIC_FILE_H

#include "cli/output.h"

// Chooses the target. A program can have only one. If the name is not one to replace, this says why
// and returns false.
bool atomic_file_choose(Output *output, const char *name);

// If either of these fails, it sets errno and returns false.
bool atomic_file_open(Output *output);
bool atomic_file_commit(const Output *output);

#endif
