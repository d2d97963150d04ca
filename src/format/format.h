// The output formats. Each is one entry of this shape, and the rest of the program knows no more.
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/buffer.h"
#include "core/route.h"
#include "parse/cursor.h"
#include "parse/scan.h"

// What a format wants to know of each board.
typedef enum { NEEDS_BOARD, NEEDS_SOLUTION, NEEDS_ROUTE, NEEDS_VERDICT } Needs;

typedef struct {
	const Board *board;
	Solution solution;
	const Route *route;    // NULL if there is none or it is not needed
	const char *objection; // why a claim is wrong, or NULL
} Result;

typedef struct {
	const ParseError *error;
	const char *file;
	uint64_t line;
} LocatedError;

typedef struct {
	Needs needs;
	unsigned growth; // bytes written for each byte of a small board, roughly
	void (*write)(Buffer *out, const Result *result);
	void (*write_batch)(Buffer *out, const Batch *batch); // the same text, faster; may be NULL
	const char *error_text;
	void (*write_error)(Buffer *out, const LocatedError *complaint); // where error_text is NULL
} Format;

extern const Format format_plain, format_echo, format_trace, format_verdict; // tabular.c
extern const Format format_json, format_json_trace, format_json_verdict;     // json.c
extern const Format format_picture, format_colour_picture;                   // picture.c
extern const Format format_line, format_usaco;                               // boards.c

#endif
