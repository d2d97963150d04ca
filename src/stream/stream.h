// Runs a job over the lines of files, on several threads, and keeps its output in input order.
//
// The workers are identical. Each reads a block, takes a ticket, works, and writes in that ticket's
// turn, or waits for it when its buffer fills. That bounds memory however slow the sink is.
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "base/buffer.h"
#include "stream/reader.h"

#include <stdint.h>

enum {
	OUTPUT_STORAGE = 1 << 20, // the size of each worker's buffer
	MAX_THREADS = 64,
	DEFAULT_THREADS = 0, // This means one for each processor, but at most eight.
};

typedef struct Stream Stream;
typedef struct Worker Worker;

// A job is all that the stream knows of the work that it runs.
typedef struct {
	// These make and free one worker's state, on the caller's thread. NULL means memory is short.
	void *(*state_new)(void *context, Worker *worker, Buffer *out);
	void (*state_free)(void *context, void *state);
	void *context;
	// Works through a block, and returns the number of lines in it.
	uint64_t (*work)(void *state, Block block);
	int threads;
	unsigned growth; // about how many bytes it writes for each that it reads, or 0 if few
} Job;

// Returns NULL if memory is short.
Stream *stream_new(Job job, Sink sink);
void stream_free(Stream *stream);

// Works through one file. Returns 0, or the errno that kept it from reading to the end. Workers
// are kept from file to file, because setting one up takes far longer than a small file does.
int stream_run(Stream *stream, int fd);

// Waits until the file's earlier blocks are written, and returns the number of lines in them. For
// the rest of its block, no other worker writes.
uint64_t stream_await_turn(Worker *worker);

#endif
