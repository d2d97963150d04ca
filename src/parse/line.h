// The line format: perhaps a size, then the king's square, then the knights'.
#ifndef PARSE_LINE_H
#define PARSE_LINE_H

#include "parse/builder.h"

typedef enum { PARSED_NOTHING, PARSED_BOARD, PARSED_ERROR } Parsed;

// Reads a line that holds one board and nothing else. `size_spec` is for a board that states no
// size.
Parsed line_parse(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor);

// Reads the board that a line starts with, and leaves the cursor on the first field after it.
Parsed line_parse_start(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor);

// Takes COLSxROWS if it is next, however large the numbers.
bool line_take_size(Cursor *cursor, Size *size);

#endif
