// Keeps the head and the tail of a program's output, so that a flood costs bounded memory.
#ifndef TESTER_RUN_CAPTURE_H
#define TESTER_RUN_CAPTURE_H

#include "base/buffer.h"

#include <stdbool.h>

enum { HEAD_BYTES = 4096, TAIL_BYTES = 4096 };

// Zeroed memory is an empty Capture.
typedef struct {
	size_t length;
	bool has_space_before; // That is dropped.
	bool is_cut; // Something other than white space was dropped between the head and the tail.
	char bytes[HEAD_BYTES + TAIL_BYTES + 1]; // The spare byte is a NUL that ends the text.
} Capture;

Sink capture_sink(Capture *capture);

// Returns the head and the tail together, without the white space around them.
Span capture_text(const Capture *capture);

// These bits are the ways in which the white space around a text can differ from one line end.
enum { SPACE_BEFORE = 1, SPACE_AFTER = 2, BLANK_LINE_AFTER = 4, NO_LINE_END = 8 };
unsigned capture_stray_space(const Capture *capture);

// Whether the whole text is a number in any of C's spellings, such as 7, 1e9 or inf.
bool capture_number(const Capture *capture, double *number);

// Whether the whole text is decimal digits, perhaps after a sign.
bool capture_is_integer(const Capture *capture);

// Whether this number stands somewhere in the text, and not just as a part of another number.
bool capture_mentions(const Capture *capture, int number);

#endif
