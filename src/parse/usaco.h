// The USACO format: a header of rows and columns, then letter and number pairs on any lines.
#ifndef PARSE_USACO_H
#define PARSE_USACO_H

#include "parse/line.h"

// Zeroed memory is a reader at the start of a file.
typedef struct {
	enum { USACO_NO_BOARD, USACO_IN_BOARD, USACO_IN_INVALID_BOARD } state;
} Usaco;

// Whether the line starts a board. If so, finish the previous one before feeding it.
bool usaco_is_header(Span line);

// Returns false at a board's first error, and ignores the rest of that board.
bool usaco_feed(Usaco *usaco, BoardBuilder *builder, Span line, bool is_cut, ParseError *error);

// Ends a board. An error here belongs to its header's line.
Parsed usaco_finish(Usaco *usaco, const BoardBuilder *builder, ParseError *error);

#endif
