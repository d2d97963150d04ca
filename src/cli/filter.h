// One file's journey: lines to boards, boards to results, results to the format.
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/diag.h"
#include "cli/options.h"
#include "cli/output.h"

typedef struct {
	Status status;
	bool has_boards; // valid or not
} Outcome;

static inline Outcome outcome_join(Outcome a, Outcome b)
{
	return (Outcome){status_worst(a.status, b.status), a.has_boards || b.has_boards};
}

Outcome filter_file(const Options *options, int fd, const char *name, Output *output);

#endif
