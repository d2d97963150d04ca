// A pipeline is one thread's way through a block of lines: its input finds the boards, its action
// works on each, and its format writes the result. The options pick the three.
#ifndef CAMELOT_PIPELINE_H
#define CAMELOT_PIPELINE_H

#include "camelot/options.h"
#include "cli/diag.h"
#include "core/solver.h"
#include "parse/scan.h"
#include "parse/usaco.h"
#include "stream/stream.h"

typedef struct {
	bool has_boards, has_failures; // An invalid board counts as both.
} Outcome;

typedef struct {
	const Options *options;
	const char *const *file_name; // of the file that is being read
	Worker *worker;
	Buffer *out;
	Solver *solver;
	Outcome outcome;
	uint64_t lines; // taken from this block so far
	ParseError error;
	BoardBuilder builder;
	Usaco usaco;
} Pipeline;

struct Input {
	// Hands each board to the action, and returns the number of lines. `state` is a Pipeline.
	uint64_t (*read_block)(void *state, Block block);
	const char *what_to_type;
	bool spans_blocks; // A board can continue in the next block, so one worker must read them all.
};

// Only `answer` is required.
struct Action {
	// Works on the board in the pipeline's builder. `rest` is what follows it on its line.
	void (*answer)(Pipeline *pipeline, Cursor *rest);
	// Gives the same output for a batch of ordinary lines, but faster.
	void (*answer_batch)(Pipeline *pipeline, const Batch *batch);
	bool takes_claims; // Each line has a claim after its board, and no claim at all is an error.
	bool uses_one_thread;
	unsigned growth; // This is added to the format's growth.
};

extern const Input input_line, input_usaco;                                 // inputs.c
extern const Action action_solve, action_map, action_check, action_convert; // actions.c

#endif
