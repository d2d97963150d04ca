#include "stream/order.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
	PARCELS = 16,             // how many blocks a worker may be ahead
	PARCEL_STORAGE = 1 << 17, // enough for the plain answers to a block
};

// Output left for an earlier ticket's holder to write, so that a fast processor need not keep to
// a slow one's pace. It saves two threads a twentieth of their time.
typedef struct {
	bool is_waiting;
	uint64_t lines;
	size_t length;
} Parcel;

struct Turns {
	Sink sink;
	pthread_mutex_t lock;
	pthread_cond_t passed;
	uint64_t turn, lines_written;
	Parcel parcels[PARCELS]; // by ticket
	char contents[PARCELS][PARCEL_STORAGE];
};

Turns *turns_new(Sink sink)
{
	Turns *const turns = calloc(1, sizeof *turns);
	if (!turns)
		return NULL;
	turns->sink = sink;
	pthread_mutex_init(&turns->lock, NULL);
	pthread_cond_init(&turns->passed, NULL);
	return turns;
}

void turns_free(Turns *turns)
{
	pthread_cond_destroy(&turns->passed);
	pthread_mutex_destroy(&turns->lock);
	free(turns);
}

void turns_restart(Turns *turns)
{
	turns->turn = turns->lines_written = 0;
}

uint64_t turns_await(Turns *turns, uint64_t ticket)
{
	pthread_mutex_lock(&turns->lock);
	while (turns->turn != ticket)
		pthread_cond_wait(&turns->passed, &turns->lock);
	pthread_mutex_unlock(&turns->lock);
	return turns->lines_written;
}

void turns_write(Turns *turns, uint64_t ticket, Span output)
{
	turns_await(turns, ticket);
	turns->sink.take(turns->sink.context, output);
}

// Returns false if there is no need, or no room.
static bool leave_parcel(Turns *turns, uint64_t ticket, Span output, uint64_t lines)
{
	const size_t length = span_length(output);
	pthread_mutex_lock(&turns->lock);
	const bool fits =
		ticket != turns->turn && ticket - turns->turn < PARCELS && length <= PARCEL_STORAGE;
	if (fits) {
		turns->parcels[ticket % PARCELS] = (Parcel){true, lines, length};
		memcpy(turns->contents[ticket % PARCELS], output.start, length);
	}
	pthread_mutex_unlock(&turns->lock);
	return fits;
}

// Delivers the parcels that are next in line, and wakes whoever comes after them.
static void pass_turn(Turns *turns, uint64_t lines)
{
	pthread_mutex_lock(&turns->lock);
	turns->lines_written += lines;
	while (turns->parcels[++turns->turn % PARCELS].is_waiting) {
		Parcel *const parcel = &turns->parcels[turns->turn % PARCELS];
		const char *const contents = turns->contents[turns->turn % PARCELS];
		turns->sink.take(turns->sink.context, (Span){contents, contents + parcel->length});
		turns->lines_written += parcel->lines;
		parcel->is_waiting = false;
	}
	pthread_cond_broadcast(&turns->passed);
	pthread_mutex_unlock(&turns->lock);
}

void turns_finish(Turns *turns, uint64_t ticket, Span output, uint64_t lines)
{
	if (leave_parcel(turns, ticket, output, lines))
		return;
	turns_write(turns, ticket, output);
	pass_turn(turns, lines);
}
