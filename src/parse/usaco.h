// The USACO format: a header of rows and columns, then letter and number pairs on any lines.
#ifndef PARSE_USACO_H
#define PARSE_USACO_H

#include "parse/line.h"

// A reader of one file. Set the first four fields, and zero the rest.
typedef struct {
	BoardBuilder *builder;
	ParseError *error;
	// This is called once for each board: with the line of its header if it is in the builder, or
	// with the line of its first error.
	void (*take)(void *context, Parsed parsed, uint64_t line);
	void *context;
	enum { USACO_NO_BOARD, USACO_IN_BOARD, USACO_IN_PIECE, USACO_IN_INVALID_BOARD } state;
	uint64_t header_line;
	// In the state USACO_IN_PIECE, this letter has ended this line, and waits for its row.
	char letter;
	uint64_t letter_line;
} Usaco;

// Whether the line starts a board.
bool usaco_is_header(Span line);

// Reads the line with this number. `is_cut` says that it is only the start of an overlong line.
void usaco_feed(Usaco *usaco, Span line, uint64_t number, bool is_cut);

// Ends the last board, at the end of the file.
void usaco_finish(Usaco *usaco);

#endif
