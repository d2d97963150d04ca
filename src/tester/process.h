// Runs a program once, for a limited time, and ends whatever it started.
#ifndef TESTER_PROCESS_H
#define TESTER_PROCESS_H

#include "base/buffer.h"

#include <stdbool.h>

enum { LARGEST_FILE = 16 << 20 }; // that the program may write

typedef struct {
	char *const *command;
	int directory, input; // descriptors
	double time_limit;
	Sink output, errors;
} Launch;

typedef struct {
	int start_error;  // the errno that kept it from starting
	int interruption; // the signal that told the tester to stop meanwhile
	bool timed_out;
	int signal, status; // how it ended otherwise
} Ending;

Ending process_run(const Launch *launch);

// Seconds on a clock that only runs forward.
double seconds_now(void);

#endif
