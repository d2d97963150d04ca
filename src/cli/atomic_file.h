// An output file that changes only when its new contents are whole, and keeps its rights. It is
// written beside its target, and then renamed. If it cannot be seen to take the target's owner,
// group, mode and ACL, or the rename is refused, it is copied into the target instead. A new file
// obeys its directory's default ACL or the umask, so for other rights it must be created first.
//
// The temporary file is removed however the program ends, with three exceptions. One is a copy that
// broke off. Another is a crash, SIGPROF or SIGKILL, which a hard limit on processor time also
// sends. The last is a mount that lets no file be deleted, where it stays after every copy.
//
// The temporary file and the target of a copy are read back, which has two costs. Of two copies
// into one file at once, one may report a failure. And writing fails on a server that lets a file
// be opened but refuses every read, as sftp-server -P read does. There the user must write the file
// elsewhere, and then copy it.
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
