// One worker's job: lines to boards, boards to results, results to the format.
#ifndef CLI_CLERK_H
#define CLI_CLERK_H

#include "camelot/options.h"
#include "cli/diag.h"
#include "stream/stream.h"

typedef struct {
	Status status;
	bool has_boards; // valid or not
} Outcome;

// What all the clerks of a stream share.
typedef struct {
	const Options *options;
	const char *file_name; // of the file in hand
	Outcome outcome;       // each clerk adds its own when it is dismissed
} Docket;

Job clerk_job(Docket *docket);

#endif
