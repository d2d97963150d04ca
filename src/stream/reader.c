// Reads blocks, and carries an unfinished line over to the next.
#include "stream/reader.h"

#include <errno.h>

// Drops the bytes that belong to a line already delivered, and returns how many are left.
static size_t drop_leftovers(Reader *reader, char *bytes, size_t count)
{
	size_t dropped = 0;
	while (reader->is_skipping && dropped < count) {
		reader->follows_cr = bytes[dropped] == '\r';
		reader->is_skipping = !is_line_end(bytes[dropped]);
		dropped++;
	}
	if (reader->follows_cr && dropped < count) {
		dropped += bytes[dropped] == '\n';
		reader->follows_cr = false;
	}
	if (dropped > 0)
		memmove(bytes, bytes + dropped, count - dropped);
	return count - dropped;
}

static const char *after_last_line_end(Span bytes)
{
	while (bytes.end > bytes.start && !is_line_end(bytes.end[-1]))
		bytes.end--;
	return bytes.end;
}

// Returns where the first line passes LONGEST_LINE, or NULL if it does not. Every other line came
// within the last read, which is shorter than that.
static char *find_excess(char *storage, size_t length)
{
	if (length <= LONGEST_LINE)
		return NULL;
	char *const excess = storage + byte_order_mark_at(storage) + LONGEST_LINE;
	const bool is_over =
		excess < storage + length && after_last_line_end((Span){storage, excess + 1}) == storage;
	return is_over ? excess : NULL;
}

// Makes a block of the `length` bytes in storage, unless they hold no whole line yet. The bytes
// before `fresh` have been searched already.
static bool take_block(Reader *reader, char *storage, size_t length, const char *fresh,
                       Block *block)
{
	char *const excess = find_excess(storage, length);
	if (excess)
		*excess = '\n';
	const char *const end =
		excess ? excess + 1 : after_last_line_end((Span){fresh, storage + length});
	if (!excess && end == fresh)
		return false;
	reader->unfinished = (Span){end, storage + length};
	reader->is_skipping = excess != NULL;
	reader->follows_cr = storage[length - 1] == '\r';
	*block = (Block){.lines = {storage, end}, .is_cut = excess != NULL};
	return true;
}

bool reader_next(Reader *reader, char storage[static BLOCK_STORAGE], Block *block)
{
	if (reader->is_done)
		return false;
	ssize_t count = reader->unfinished.start ? (ssize_t)span_length(reader->unfinished) : 0;
	if (count > 0)
		memmove(storage, reader->unfinished.start, (size_t)count);
	size_t length = 0;
	do {
		char *const fresh = storage + length;
		length += drop_leftovers(reader, fresh, (size_t)count);
		if (take_block(reader, storage, length, fresh, block))
			return true;
		count = decoder_read(&reader->decoder, storage + length, reader->read_size);
	} while (count > 0);

	reader->is_done = true;
	reader->error = count < 0 ? errno : 0;
	storage[length] = '\n';
	*block = (Block){.lines = {storage, storage + length + (length > 0)}, .is_last = true};
	return count == 0; // After a failed read, half a line must not pass for a board.
}
