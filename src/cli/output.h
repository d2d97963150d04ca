// Output whose every failure is noticed and reported.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
	int fd;
	const char *name;
	bool is_atomic;   // A failure leaves the named file untouched.
	struct stat file; // the file that the answers end up in; all 0 if it does not exist yet
	off_t bytes_written;
} Output;

// Writes the bytes, and counts them. If this fails, it sets errno and returns false.
bool output_write(Output *output, Span bytes);

// These three end the program if they fail. Returning an error would not do, since another thread
// may be waiting for input that never comes.
Output output_standard(void);
Sink output_sink(Output *output);
void output_close(const Output *output);

// Opens standard output, lets `write` fill it, and closes it.
void output_print(void (*write)(Buffer *out, const void *subject), const void *subject);

// Whether standard output is a terminal whose user wants colour.
bool output_has_colour(void);

// Says that the output cannot be written, with errno as the cause, and returns false.
bool output_complain(const Output *output);

// Does the same, and ends the program. A closed pipe ends it without a word.
_Noreturn void output_fail(const Output *output);

// Each tells whether its two arguments are one and the same regular file.
bool is_same_file(const struct stat *a, const struct stat *b);
bool is_open_as(const struct stat *file, int fd);

// If the input `fd` is the same file as the output or as standard error, this returns the name of
// that stream, and otherwise NULL. Such an input would be overwritten, or grow while it is read.
const char *output_clash(const Output *output, int fd);

#endif
