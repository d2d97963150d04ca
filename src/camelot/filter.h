// Passes open files, one after another, through the clerks to one output.
#ifndef CAMELOT_FILTER_H
#define CAMELOT_FILTER_H

#include "cli/clerk.h"
#include "cli/output.h"

typedef struct {
	Docket docket;
	const Output *output;
	Stream *stream; // NULL if memory was short
} Filter;

// The filter must stay where it is until it is closed.
void filter_open(Filter *filter, const Options *options, Output *output);
void filter_file(Filter *filter, int fd, const char *name);

// Counts a file that could not be opened or read in the outcome.
void filter_note_trouble(Filter *filter);

// Returns the outcome of all its files together.
Outcome filter_close(Filter *filter);

#endif
