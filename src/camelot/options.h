// The filter's command line, after it has been checked.
#ifndef CAMELOT_OPTIONS_H
#define CAMELOT_OPTIONS_H

#include "core/cpu.h"
#include "format/format.h"
#include "generate/uniform.h"
#include "parse/builder.h"

typedef struct Input Input;
typedef struct Task Task;

typedef struct {
	const Input *input;
	const Task *task;
	const Format *format;
	SizeSpec size_spec; // of boards that state none
	Kernel kernel;
	int threads;
	bool uses_task_files, has_colour;
	char *const *operands; // ends with NULL

	bool generates, is_adversarial;
	uint64_t count, seed;
	Range knights;
} Options;

// Ends the program on wrong usage, or after --help or --version.
Options options_parse(int argc, char **argv);

// Writes a result in the chosen format.
static inline void write_result(const Options *options, Buffer *out, Result result)
{
	result.has_colour = options->has_colour;
	options->format->write(out, &result);
}

#endif
