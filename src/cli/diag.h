// Diagnostics and exit statuses.
#ifndef CLI_DIAG_H
#define CLI_DIAG_H

#include "base/compiler.h"

#include <stdlib.h>

typedef enum { STATUS_OK, STATUS_INVALID, STATUS_TROUBLE } Status;

extern const char program_name[]; // Each program defines it.

// Writes one line to standard error, with anything that a terminal would act on escaped.
PRINTF_LIKE(1, 2) void diag(const char *format, ...);

// Does the same, and then ends the program.
#define DIE(...) (diag(__VA_ARGS__), exit(STATUS_TROUBLE))

// Shows what the program is doing, over the last such line, if standard error is a terminal. An
// empty text clears the line.
void show_progress(const char *text);

// Returns what an allocation gave, or ends the program if that is NULL.
static inline void *must_have(void *memory)
{
	if (!memory)
		DIE("memory is short");
	return memory;
}

#endif
