// The filter's command line, after it has been checked.
#ifndef CAMELOT_OPTIONS_H
#define CAMELOT_OPTIONS_H

#include "cli/flags.h"
#include "core/cpu.h"
#include "format/format.h"
#include "parse/builder.h"

typedef struct Input Input;
typedef struct Action Action;

typedef struct {
	const Input *input;
	const Action *action;
	const Format *format;
	SizeSpec size_spec; // of boards that state none
	Kernel kernel;
	int threads;
	bool uses_task_files, has_colour;
	const char *name;      // by which the program was called
	char *const *operands; // ends with NULL

	bool generates, is_adversarial;
	uint64_t count, seed;
	Range knights;
} Options;

// Ends the program on wrong usage, or after --help or --version.
Options options_parse(int argc, char **argv);

// Ends the program if the flags ask for two formats, or if --print names none.
const Format *choose_format(const Arguments *arguments); // formats.c

// Writes a result in the chosen format.
static inline void write_result(const Options *options, Buffer *out, Result result)
{
	result.has_colour = options->has_colour;
	options->format->write(out, &result);
}

#endif
