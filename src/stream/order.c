#include "stream/order.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
	MOST_PENDING = 16,         // how many blocks a worker may be ahead
	PENDING_STORAGE = 1 << 17, // enough for the plain answers to a block
};

// Output left for an earlier ticket's holder to write, so that a fast processor need not keep to
// a slow one's pace. It saves two threads a twentieth of their time.
typedef struct {
	bool is_waiting;
	uint64_t lines;
	size_t length;
} PendingBlock;

struct OutputOrder {
	Sink sink;
	pthread_mutex_t lock;
	pthread_cond_t passed;
	uint64_t turn, lines_written;
	PendingBlock pending[MOST_PENDING]; // by ticket
	char contents[MOST_PENDING][PENDING_STORAGE];
};

OutputOrder *order_new(Sink sink)
{
	OutputOrder *const order = calloc(1, sizeof *order);
	if (!order)
		return NULL;
	order->sink = sink;
	pthread_mutex_init(&order->lock, NULL);
	pthread_cond_init(&order->passed, NULL);
	return order;
}

void order_free(OutputOrder *order)
{
	pthread_cond_destroy(&order->passed);
	pthread_mutex_destroy(&order->lock);
	free(order);
}

void order_restart(OutputOrder *order)
{
	order->turn = order->lines_written = 0;
}

uint64_t order_await(OutputOrder *order, uint64_t ticket)
{
	pthread_mutex_lock(&order->lock);
	while (order->turn != ticket)
		pthread_cond_wait(&order->passed, &order->lock);
	pthread_mutex_unlock(&order->lock);
	return order->lines_written;
}

void order_write(OutputOrder *order, uint64_t ticket, Span output)
{
	order_await(order, ticket);
	order->sink.take(order->sink.context, output);
}

// Returns false if there is no need, or no room.
static bool leave_pending(OutputOrder *order, uint64_t ticket, Span output, uint64_t lines)
{
	const size_t length = span_length(output);
	pthread_mutex_lock(&order->lock);
	const bool fits =
		ticket != order->turn && ticket - order->turn < MOST_PENDING && length <= PENDING_STORAGE;
	if (fits) {
		order->pending[ticket % MOST_PENDING] = (PendingBlock){true, lines, length};
		memcpy(order->contents[ticket % MOST_PENDING], output.start, length);
	}
	pthread_mutex_unlock(&order->lock);
	return fits;
}

// Writes the pending blocks that are next in line, and wakes whoever comes after them.
static void pass_turn(OutputOrder *order, uint64_t lines)
{
	pthread_mutex_lock(&order->lock);
	order->lines_written += lines;
	while (order->pending[++order->turn % MOST_PENDING].is_waiting) {
		PendingBlock *const block = &order->pending[order->turn % MOST_PENDING];
		const char *const contents = order->contents[order->turn % MOST_PENDING];
		order->sink.take(order->sink.context, (Span){contents, contents + block->length});
		order->lines_written += block->lines;
		block->is_waiting = false;
	}
	pthread_cond_broadcast(&order->passed);
	pthread_mutex_unlock(&order->lock);
}

void order_finish(OutputOrder *order, uint64_t ticket, Span output, uint64_t lines)
{
	if (leave_pending(order, ticket, output, lines))
		return;
	order_write(order, ticket, output);
	pass_turn(order, lines);
}
