// Cuts a file into blocks of whole lines, the same lines wherever its reads happen to end.
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "base/lines.h"
#include "stream/decoder.h"

enum {
	LARGEST_READ = 1 << 18,
	BLOCK_STORAGE = LONGEST_LINE + LARGEST_READ + 2 * LINES_PADDING,
};

typedef struct {
	Span lines;   // each ends in LF, CR or CRLF
	bool is_cut;  // it holds only the start of one line, which is over LONGEST_LINE
	bool is_last; // the file was read to its end
} Block;

// Set `decoder.fd` and `read_size`, up to LARGEST_READ, and zero the rest.
typedef struct {
	Decoder decoder;
	size_t read_size;
	Span unfinished;  // what followed the previous block, still in its storage
	bool is_skipping; // the rest of a line that was cut short
	bool follows_cr;  // so an LF that comes next ends no line
	bool is_done;
	int error; // the errno of a failed read
} Reader;

// Returns as soon as it has a whole line, or false when there are no more blocks. The storage of
// the previous block must be as it was left; it may be the same storage.
bool reader_next(Reader *reader, char storage[static BLOCK_STORAGE], Block *block);

#endif
