// Keeps what matters of a program's output in bounded memory, however much it writes.
#ifndef TESTER_CAPTURE_H
#define TESTER_CAPTURE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { KEPT_BYTES = 1024 };

typedef struct {
	size_t length;
	bool is_cut; // more than white space was dropped
	char bytes[KEPT_BYTES];
} Capture;

// Both fill a zeroed Capture. The start is kept without the white space before it.
Sink capture_start(Capture *capture);
Sink capture_end(Capture *capture);

// Without white space at its end.
Span capture_text(const Capture *capture);

// Whether the text is one integer. A huge one is made less so.
bool capture_number(const Capture *capture, int32_t *number);

#endif
