// The reader and its decoder, which must give the same lines wherever reads end.
#include "stream/reader.h"
#include "stream/io.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Span unread;
static size_t chunk;

ssize_t io_read(int fd, void *bytes, size_t size)
{
	(void)fd;
	size = size < chunk ? size : chunk;
	size = size < span_length(unread) ? size : span_length(unread);
	memcpy(bytes, unread.start, size);
	unread.start += size;
	return (ssize_t)size;
}

// Copies the lines with an LF after each, and returns their length.
static size_t read_lines(Span file, size_t most_per_read, char *text)
{
	static char storage[BLOCK_STORAGE];
	Reader reader = {.read_size = LARGEST_READ};
	unread = file;
	chunk = most_per_read;
	char *end = text;
	for (Block block; reader_next(&reader, storage, &block);)
		while (span_length(block.lines) > 0) {
			const Span line = lines_take(&block.lines);
			end = (char *)memcpy(end, line.start, span_length(line)) + span_length(line);
			*end++ = '\n';
		}
	return (size_t)(end - text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const Span file = {(const char *)data, (const char *)data + size};
	char *const whole = malloc(2 * size + 4), *const pieces = malloc(2 * size + 4);
	assert(whole && pieces);
	const size_t length = read_lines(file, SIZE_MAX, whole);
	for (size_t most_per_read = 1; most_per_read <= 5; most_per_read++) {
		const size_t length_in_pieces = read_lines(file, most_per_read, pieces);
		assert(length_in_pieces == length && memcmp(whole, pieces, length) == 0);
	}
	free(whole);
	free(pieces);
	return 0;
}
