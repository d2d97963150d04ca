// The filter's command line, checked and made plain.
#ifndef CAMELOT_OPTIONS_H
#define CAMELOT_OPTIONS_H

#include "camelot/job.h"
#include "generate/uniform.h"

typedef struct {
	Plan plan;
	int threads;
	bool uses_task_files;
	char *const *operands; // ends with NULL

	bool generates, is_adversarial;
	uint64_t count, seed;
	Range knights;
} Options;

// Ends the program on wrong usage, or after --help or --version.
Options options_parse(int argc, char **argv);

#endif
