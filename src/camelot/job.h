// What the filter does to a block of lines: an input finds the boards, a task works on each, and a
// format writes the result. The three vary independently, and options.c chooses them.
#ifndef CAMELOT_JOB_H
#define CAMELOT_JOB_H

#include "cli/diag.h"
#include "core/solver.h"
#include "format/format.h"
#include "parse/scan.h"
#include "parse/usaco.h"
#include "stream/stream.h"

typedef struct JobState JobState;

typedef struct {
	// Hands each board to the task, and returns the number of lines. `state` is a JobState.
	uint64_t (*read_block)(void *state, Block block);
	const char *what_to_type;
	bool spans_blocks;         // a board may, so one worker must see them all
	bool has_lower_case_files; // its judge names them camelot.in and camelot.out
} Input;

// All but `answer` may be left out.
typedef struct {
	void (*answer)(JobState *job, Cursor *rest);             // for the board in job->builder
	void (*answer_batch)(JobState *job, const Batch *batch); // the same, faster
	bool takes_claims; // a line goes on after its board, and there must be one
	bool uses_one_thread;
	unsigned growth; // what it adds to the format's
} Task;

extern const Input input_line, input_usaco;                       // inputs.c
extern const Task task_solve, task_map, task_check, task_convert; // tasks.c

typedef struct {
	const Input *input;
	const Task *task;
	const Format *format;
	SizeSpec size_spec; // of boards that state none
	Kernel kernel;
} Plan;

typedef struct {
	bool has_boards, has_failures; // an invalid board is both
} Outcome;

// One worker's own.
struct JobState {
	Plan plan;
	const char *const *file_name; // of the file in hand
	Worker *worker;
	Buffer *out;
	Solver *solver;
	Outcome outcome;
	uint64_t lines; // taken from this block so far
	ParseError error;
	BoardBuilder builder;
	Usaco usaco;
	uint64_t header_line;
};

#endif
