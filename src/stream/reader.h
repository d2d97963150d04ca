// Cuts a file into blocks of whole lines. The lines do not depend on where each read happens to
// end.
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "base/lines.h"
#include "stream/decoder.h"

enum {
	LARGEST_READ = 1 << 18,
	BLOCK_STORAGE = LONGEST_LINE + LARGEST_READ + 2 * LINES_PADDING,
};

_Static_assert((int)LARGEST_READ <= LONGEST_LINE, "only a block's first line may be too long");

typedef struct {
	Span lines;   // Each ends in LF, CR or CRLF.
	bool is_cut;  // It holds only the start of one line, which is longer than LONGEST_LINE.
	bool is_last; // The file was read to its end.
} Block;

// Set `decoder.fd` and `read_size`, up to LARGEST_READ, and zero the rest.
typedef struct {
	Decoder decoder;
	size_t read_size;
	Span unfinished;  // what followed the previous block, still in its storage
	bool is_skipping; // The rest of a line that was cut is being dropped.
	bool follows_cr;  // The last byte was a CR, so an LF that comes next ends no line.
	bool is_done;
	int error; // the errno of a failed read
} Reader;

// Returns as soon as it has a whole line, or false when there are no more blocks. The storage of
// the previous block must be as it was left; it may be the same storage.
bool reader_next(Reader *reader, char storage[static BLOCK_STORAGE], Block *block);

#endif
