// The output formats. The rest of the program knows each only by its Format.
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/buffer.h"
#include "core/cost_map.h"
#include "core/packed.h"

// How a board is written. A gap is the white space before a letter, and the end is the last LF.
typedef struct {
	int knights_a_line;
	bool lacks_gaps, lacks_end;
} Spacing;

typedef struct {
	const Board *board;
	Solution solution;
	const Route *route;     // NULL if there is none or it is not needed
	const CostMap *map;     // NULL in the same cases
	const char *objection;  // why a claim is wrong, or NULL
	const Spacing *spacing; // The two judges' formats take this for their own, unless it is NULL.
	bool has_colour;        // Only pictures heed this.
} Result;

// The results of lines that the scanner took together. If they are claims, all are right.
typedef struct {
	int count;
	const Span *lines;
	const Solution *solutions;
} BatchResults;

typedef struct {
	const char *message, *file;
	uint64_t line, column;
} LocatedError;

// Only `write` is required. Without `error_text` or `write_error`, an invalid board leaves no trace
// in the output.
typedef struct {
	void (*write)(Buffer *out, const Result *result);
	void (*write_batch)(Buffer *out, BatchResults batch); // It writes the same text, but faster.
	const char *error_text;
	void (*write_error)(Buffer *out, const LocatedError *error);
	bool needs_route;
	unsigned growth; // roughly how many times longer than a small board its text is
} Format;

extern const Format format_plain, format_echo, format_trace, format_verdict; // tabular.c
extern const Format format_json, format_json_trace, format_json_verdict;     // json.c
extern const Format format_picture, format_unsolved_picture;                 // picture.c
extern const Format format_svg, format_unsolved_svg;                         // svg/figure.c
extern const Format format_line, format_usaco, format_usaco_judge;           // boards.c

// Draws what format_picture does, without the title.
void draw_solution(Buffer *out, const Result *result);

#endif
