// Output whose every failure is noticed and reported.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
	int fd;
	const char *name;
	bool is_atomic;   // a failure leaves the named file untouched
	struct stat file; // the file that the answers end up in; all 0 if it does not exist yet
} Output;

// These three end the program if they fail: no thread can carry on, and one may be stuck reading.
Output output_standard(void);
Sink output_sink(Output *output);
void output_close(const Output *output);

// All of the above, for a program whose whole output is one text.
void output_print(void (*write)(Buffer *out, const void *subject), const void *subject);

// Whether standard output is a terminal whose user wants colour.
bool output_has_colour(void);

// Reports errno and exits.
_Noreturn void output_fail(const Output *output);

// Names the output or standard error if it is the file `fd`, which would then feed on our own text
// or be destroyed by it. Otherwise NULL.
const char *output_clash(const Output *output, int fd);

#endif
