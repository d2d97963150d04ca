// The command line, checked and made plain.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "core/dealer.h"
#include "text/format.h"
#include "text/setup.h"

typedef enum { MODE_FILTER, MODE_FILES, MODE_GENERATE, MODE_HELP, MODE_VERSION } Mode;

typedef struct {
	Mode mode;
	const Format *format;
	Kernel kernel;
	Frame frame; // of boards that state no size
	bool reads_usaco;
	int threads;
	char *const *operands; // ends with NULL

	uint64_t count, seed; // for MODE_GENERATE
	Range knights;
} Options;

// Reports wrong usage and returns false.
bool options_parse(Options *options, int argc, char **argv);

#endif
