// The tester's command line, after it has been checked.
#ifndef TESTER_OPTIONS_H
#define TESTER_OPTIONS_H

#include "cli/flags.h"
#include "tester/run/program.h"

typedef struct {
	Arguments arguments;  // as they were typed
	char *const *command; // ends with NULL
	Program program;
	bool is_usaco, wants_json, tries_all;
	const char *boards_path, *keep_path; // NULL if they were not given
	Size largest;
	uint64_t count, seed;
	double time_limit; // in seconds
} Options;

// Ends the program on wrong usage, or after --help or --version.
Options options_parse(int argc, char **argv);

#endif
