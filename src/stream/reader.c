#include "stream/reader.h"

#include <errno.h>

// Drops the bytes that belong to a line already delivered, and returns how many are left.
static size_t drop_leftovers(Reader *reader, char *bytes, size_t count)
{
	size_t dropped = 0;
	while (reader->is_skipping && dropped < count) {
		reader->follows_cr = bytes[dropped] == '\r';
		reader->is_skipping = !is_line_end(bytes[dropped++]);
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

// A block of the one line that has come so far, if any, with the line end that it lacks.
static Block end_line(char *storage, size_t length, bool is_last)
{
	storage[length] = '\n';
	return (Block){{storage, storage + length + (length > 0)}, is_last};
}

bool reader_next(Reader *reader, char storage[static BLOCK_STORAGE], Block *block)
{
	if (reader->is_done)
		return false;
	size_t length = reader->unfinished.start ? span_length(reader->unfinished) : 0;
	if (length > 0)
		memmove(storage, reader->unfinished.start, length);
	reader->unfinished = (Span){NULL, NULL};

	while (length <= LONGEST_LINE) {
		char *const fresh = storage + length;
		const ssize_t count = decoder_read(&reader->decoder, fresh, reader->read_size);
		if (count <= 0) {
			reader->is_done = true;
			reader->error = count < 0 ? errno : 0;
			*block = end_line(storage, length, true);
			return count == 0; // half a line must not pass for a board
		}
		length += drop_leftovers(reader, fresh, (size_t)count);
		const char *const cut = after_last_line_end((Span){fresh, storage + length});
		if (cut > fresh) {
			reader->unfinished = (Span){cut, storage + length};
			reader->follows_cr = storage[length - 1] == '\r';
			*block = (Block){{storage, cut}, false};
			return true;
		}
	}
	reader->is_skipping = true;
	*block = end_line(storage, length, false);
	return true;
}
