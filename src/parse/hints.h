// Explains text that stands where a square should, and guesses what was meant.
#ifndef PARSE_HINTS_H
#define PARSE_HINTS_H

#include "parse/cursor.h"

// Both fail the cursor and return false.
bool refuse_text(const Cursor *cursor, bool starts_line);
bool refuse_mark(const Cursor *cursor, const char *mark);

// Returns advice for the end of a message if another language's comment seems to start here, and
// otherwise "".
const char *comment_hint(const Cursor *cursor);

// If the line is in chess's Forsyth-Edwards Notation, this replaces its error with one that says
// so.
void explain_fen(const Cursor *cursor);

#endif
