// Puts the output of numbered blocks back in order. Tickets count from 0, and all but those after
// the last block must be finished.
#ifndef STREAM_ORDER_H
#define STREAM_ORDER_H

#include "base/buffer.h"

#include <stdint.h>

typedef struct OutputOrder OutputOrder;

// NULL if memory is short.
OutputOrder *order_new(Sink sink);
void order_free(OutputOrder *order);

// Counts tickets and lines from 0 again, once every block is finished.
void order_restart(OutputOrder *order);

// Waits until all earlier blocks are written, and returns the number of lines in them. From then
// until it finishes, the sink is this ticket's alone.
uint64_t order_await(OutputOrder *order, uint64_t ticket);

// Waits likewise, then writes part of a block's output.
void order_write(OutputOrder *order, uint64_t ticket, Span output);

// Sees to it that the rest of a block's output is written in its turn.
void order_finish(OutputOrder *order, uint64_t ticket, Span output, uint64_t lines);

#endif
