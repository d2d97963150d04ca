// Tells what the tester found, in words for a beginner or as JSON.
#ifndef TESTER_REPORT_H
#define TESTER_REPORT_H

#include "tester/judge.h"

typedef struct {
	const Options *options;
	Solver *solver;
	uint64_t boards; // tried, up to and with the first failure
	Trial trial;     // the smallest that fails, or the last if none does
	bool fails_sample;
	const char *early_stop; // why shrinking stopped, if it was not done
	char diagnosis[256];    // "" if there is none
} Findings;

// Both are for output_print, and take Findings.
void write_report(Buffer *out, const void *subject);
void write_json_report(Buffer *out, const void *subject);

#endif
