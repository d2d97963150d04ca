// The line format: perhaps a size, then the king's square, then the knights'.
#ifndef PARSE_LINE_H
#define PARSE_LINE_H

#include "parse/builder.h"

typedef enum { PARSED_NOTHING, PARSED_BOARD, PARSED_ERROR } Parsed;

// Reads a line's board. `size_spec` is for one that states no size. Only a claim may go on after
// its board, and the cursor is then left on the next field.
Parsed line_parse(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor, bool is_claim);

// Takes COLSxROWS if it is next, however large the numbers.
bool line_take_size(Cursor *cursor, Size *size);

#endif
