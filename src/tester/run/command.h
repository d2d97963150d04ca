// The user's command as it is run in the scratch directory. If any word names a program or a source
// file in the current directory, it means the scratch copy. So a program that opens the task's
// files beside itself gets the tester's, and not the user's.
//
// The first word may name any file. A later word must name code, as is_code decides, so that the
// path of a log stays as it was typed. A file that was not copied is reached through its link.
//
// The scratch directory is private, so another user can open neither the copy nor the task's files.
// That is why "runuser -u nobody -- $PWD/solver" is reported as a crash, even for a right solver.
#ifndef TESTER_RUN_COMMAND_H
#define TESTER_RUN_COMMAND_H

#include "tester/options.h"

typedef struct {
	char *path;   // of the program
	char **words; // ends with NULL
} Command;

// `scratch` is the descriptor of the directory that $PWD names. Ends the tester if memory is short.
Command command_new(const Options *options, int scratch);
void command_free(const Command *command);

#endif
