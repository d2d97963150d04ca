// An output file that changes only when its new contents are whole, and keeps its rights. It is
// written beside its target, and then renamed. If it cannot be seen to take the target's owner,
// group, mode and ACL, or the rename is refused, it is copied into the target instead. However the
// program ends, short of being killed, the temporary file is removed unless that copy broke off.
#ifndef CLI_ATOMIC_FILE_H
#define CLI_ATOMIC_FILE_H

#include "cli/output.h"

// Chooses the target. A program can have only one. If the name is not one to replace, this says why
// and returns false.
bool atomic_file_choose(Output *output, const char *name);

// Opens the output, which must be written with output_write or output_sink, so that its bytes are
// counted. If this fails, it sets errno and returns false.
bool atomic_file_open(Output *output);

// Closes the output, and puts it in place. If that fails, it says why and returns false.
bool atomic_file_commit(const Output *output);

#endif
