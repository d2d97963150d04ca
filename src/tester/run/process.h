// Runs the user's program once, for a limited time, and ends whatever it started.
#ifndef TESTER_RUN_PROCESS_H
#define TESTER_RUN_PROCESS_H

#include "base/buffer.h"
#include "tester/run/command.h"

typedef struct {
	// The caller sets these, and zeroes the rest.
	const Command *command;
	double time_limit;    // in seconds
	int directory, input; // descriptors
	Sink output, errors;

	int start_error;  // the errno that kept it from starting
	int interruption; // the signal that told the tester to end meanwhile
	bool has_timed_out;
	int signal, status; // how it ended, which may be by the tester's SIGKILL
	double seconds;     // of wall time, without any for which the tester was suspended
} Process;

// Runs it until it ends, runs out of time, or floods the task's output file.
void process_run(Process *process);

#endif
