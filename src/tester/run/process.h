// Runs a program once, for a limited time, and ends whatever it started.
#ifndef TESTER_RUN_PROCESS_H
#define TESTER_RUN_PROCESS_H

#include "base/buffer.h"
#include "tester/run/program.h"

typedef struct {
	const Program *program;
	char *const *command;
	int directory, input; // descriptors
	double time_limit;
	Sink output, errors;
} Launch;

typedef struct {
	int start_error;  // the errno that kept it from starting
	int interruption; // the signal that told the tester to end meanwhile
	bool timed_out;
	int signal, status; // how the process ended, which may be by the tester's SIGKILL
	double seconds;     // of wall time, without any for which the tester was suspended
} Ending;

// It also ends a program that floods the task's output file.
Ending process_run(const Launch *launch);

#endif
