// The command line, checked and made plain.
#ifndef CAMELOT_OPTIONS_H
#define CAMELOT_OPTIONS_H

#include "format/format.h"
#include "generate/uniform.h"
#include "parse/builder.h"

typedef enum { MODE_FILTER, MODE_FILES, MODE_GENERATE, MODE_HELP, MODE_VERSION } Mode;

typedef struct {
	Mode mode;
	const Format *format;
	Kernel kernel;
	SizeSpec size_spec; // of boards that state no size
	bool reads_usaco;
	int threads;
	char *const *operands; // ends with NULL

	uint64_t count, seed; // for MODE_GENERATE
	Range knights;
} Options;

// Reports wrong usage and returns false.
bool options_parse(Options *options, int argc, char **argv);

#endif
