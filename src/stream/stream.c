// The workers, their threads, and the order in which they read and write.
#include "stream/stream.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum {
	MOST_DEFAULT_THREADS = 8,   // One thread reads at a time, so more would only wait.
	BYTES_PER_THREAD = 1 << 18, // Working through this much takes as long as starting a thread.
	EAGER_TRIES = 300,          // These take as long as a few reads from the page cache.
};

struct Stream {
	Job job;
	Sink sink;
	Worker *workers[MAX_THREADS]; // They are made as needed. The first uses the caller's thread.

	pthread_mutex_t input_lock;
	Reader reader;
	uint64_t next_ticket;

	pthread_mutex_t output_lock;
	pthread_cond_t turn_passed;
	uint64_t turn, lines_written;
};

struct Worker {
	Stream *stream;
	void *state;
	pthread_t thread;
	uint64_t ticket;
	uint64_t bytes_read;
	Buffer out;
	char input[BLOCK_STORAGE];
	char output[OUTPUT_STORAGE];
};

uint64_t stream_await_turn(Worker *worker)
{
	Stream *const stream = worker->stream;
	pthread_mutex_lock(&stream->output_lock);
	while (stream->turn != worker->ticket)
		pthread_cond_wait(&stream->turn_passed, &stream->output_lock);
	pthread_mutex_unlock(&stream->output_lock);
	return stream->lines_written;
}

static void write_in_turn(void *context, Span bytes)
{
	Worker *const worker = context;
	stream_await_turn(worker);
	worker->stream->sink.take(worker->stream->sink.context, bytes);
}

static void pass_turn(Stream *stream, uint64_t lines)
{
	pthread_mutex_lock(&stream->output_lock);
	stream->turn++;
	stream->lines_written += lines;
	pthread_cond_broadcast(&stream->turn_passed);
	pthread_mutex_unlock(&stream->output_lock);
}

// Takes the lock, trying for a while before it sleeps, since another worker's read usually ends
// sooner than a thread can wake. That saves 3% with one thread a processor, and a quarter with two.
static void lock_eagerly(pthread_mutex_t *lock)
{
	for (int tries = 0; tries < EAGER_TRIES; tries++, sched_yield())
		if (pthread_mutex_trylock(lock) == 0)
			return;
	pthread_mutex_lock(lock);
}

// Returns false if no block was left.
static bool do_one_block(Worker *worker)
{
	Stream *const stream = worker->stream;
	Block block;
	lock_eagerly(&stream->input_lock);
	const bool has_block = reader_next(&stream->reader, worker->input, &block);
	worker->ticket = stream->next_ticket;
	stream->next_ticket++;
	pthread_mutex_unlock(&stream->input_lock);
	if (!has_block)
		return false;

	worker->bytes_read += span_length(block.lines);
	const uint64_t lines = stream->job.work(worker->state, block);
	buffer_flush(&worker->out);
	stream_await_turn(worker);
	pass_turn(stream, lines);
	return true;
}

static Worker *worker_new(Stream *stream)
{
	Worker *const worker = calloc(1, sizeof *worker);
	if (!worker)
		return NULL;
	worker->stream = stream;
	worker->out = buffer_over(worker->output, OUTPUT_STORAGE, (Sink){write_in_turn, worker});
	worker->state = stream->job.state_new(stream->job.context, worker, &worker->out);
	if (worker->state)
		return worker;
	free(worker);
	return NULL;
}

// Returns NULL if memory is short.
static Worker *worker_at(Stream *stream, int place)
{
	if (!stream->workers[place])
		stream->workers[place] = worker_new(stream);
	return stream->workers[place];
}

static void *work_to_the_end(void *worker)
{
	while (do_one_block(worker))
		continue;
	return NULL;
}

static bool start_thread(Worker *worker)
{
	return worker && pthread_create(&worker->thread, NULL, work_to_the_end, worker) == 0;
}

static int thread_limit(const Job *job)
{
	if (job->threads != DEFAULT_THREADS)
		return job->threads;
	const long processors = sysconf(_SC_NPROCESSORS_ONLN);
	return processors < MOST_DEFAULT_THREADS ? (int)processors : MOST_DEFAULT_THREADS;
}

// The first worker does blocks like any other, and also starts more threads as the file proves
// long. Returns the number of workers.
static int work_and_grow(Stream *stream, Worker *first)
{
	int count = 1;
	bool may_grow = true;
	first->bytes_read = 0;
	while (do_one_block(first))
		if (may_grow && first->bytes_read >= BYTES_PER_THREAD) {
			first->bytes_read = 0;
			may_grow = count < thread_limit(&stream->job) && start_thread(worker_at(stream, count));
			count += may_grow;
		}
	return count;
}

// Returns how much to read at a time, so that a block's output fits the worker's buffer. A worker
// with a full buffer waits for its turn, so otherwise they would run one at a time.
static size_t read_size(const Job *job)
{
	return job->growth * LARGEST_READ > OUTPUT_STORAGE / 2 ? OUTPUT_STORAGE / 2 / job->growth
	                                                       : LARGEST_READ;
}

Stream *stream_new(Job job, Sink sink)
{
	Stream *const stream = malloc(sizeof *stream);
	if (!stream)
		return NULL;
	*stream = (Stream){.job = job, .sink = sink};
	pthread_mutex_init(&stream->input_lock, NULL);
	pthread_mutex_init(&stream->output_lock, NULL);
	pthread_cond_init(&stream->turn_passed, NULL);
	return stream;
}

int stream_run(Stream *stream, int fd)
{
	Worker *const first = worker_at(stream, 0);
	if (!first)
		return ENOMEM;
	stream->reader = (Reader){.decoder.fd = fd, .read_size = read_size(&stream->job)};
	stream->next_ticket = 0;
	stream->turn = 0;
	stream->lines_written = 0;
	for (int place = work_and_grow(stream, first) - 1; place > 0; place--)
		pthread_join(stream->workers[place]->thread, NULL);
	return stream->reader.error;
}

void stream_free(Stream *stream)
{
	for (int place = 0; place < MAX_THREADS && stream->workers[place]; place++) {
		stream->job.state_free(stream->job.context, stream->workers[place]->state);
		free(stream->workers[place]);
	}
	pthread_mutex_destroy(&stream->input_lock);
	pthread_mutex_destroy(&stream->output_lock);
	pthread_cond_destroy(&stream->turn_passed);
	free(stream);
}
