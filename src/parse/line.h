// The line format: perhaps a size, then the king's square, then the knights'.
#ifndef PARSE_LINE_H
#define PARSE_LINE_H

#include "parse/builder.h"

typedef enum { PARSED_NOTHING, PARSED_BOARD, PARSED_FAULT } Parsed;

// Reads a line that holds one board and nothing else. `frame` is for a board that states no size.
Parsed line_parse(Setup *setup, Frame frame, Cursor *cursor);

// Reads the board that a line starts with, and leaves the cursor on the first field after it.
Parsed line_parse_start(Setup *setup, Frame frame, Cursor *cursor);

// Takes COLSxROWS if it is next, however large the numbers.
bool line_take_size(Cursor *cursor, Size *size);

#endif
