// The options that exist, and which of them go together.
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct {
	const char *value[128]; // by letter: the last one given, "" for a switch, NULL if absent
	char *const *operands;
} Flags;

// Reports wrong usage and returns false, unless -h or -V is there.
bool flags_read(Flags *flags, int argc, char **argv);

void flags_write_help(Buffer *out);

#endif
