// Reads a file without its byte-order mark, and as UTF-8 if the mark says that it is UTF-16.
// It does without iconv, which needs loadable modules in glibc and a further library on macOS.
#ifndef STREAM_DECODER_H
#define STREAM_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

// Set `fd` and zero the rest.
typedef struct {
	int fd;
	Encoding encoding;
	bool has_ended; // This is kept because a terminal reports its end only once.
	size_t held;    // bytes of `raw` that wait for the rest of a mark or a character
	unsigned char raw[1 << 14];
} Decoder;

// Works like io_read. `size` must be at least 16.
ssize_t decoder_read(Decoder *decoder, char *text, size_t size);

#endif
