// The directory in which the program runs. It mirrors the user's, so that relative paths work, but
// for the task's own files. It is removed however the tester ends, short of being killed.
#ifndef TESTER_SCRATCH_H
#define TESTER_SCRATCH_H

#include <stdint.h>

typedef struct {
	int fd;
	uint64_t names; // their hash, before any run
} Scratch;

extern const char *const input_names[2], *const output_names[2]; // IOI's, then USACO's

// Once in a run. Mirrors as many parents as the command's words can climb to.
Scratch scratch_create(char *const *command);

// Removes the task's files, and starts afresh if the last run added or removed others.
void scratch_reset(Scratch *scratch);

void scratch_remove(void);

#endif
