// Explains text that stands where a square should, and guesses what was meant.
#ifndef PARSE_HINTS_H
#define PARSE_HINTS_H

#include "parse/cursor.h"

// Both fail the cursor and return false.
bool refuse_text(const Cursor *cursor, bool starts_line);
bool refuse_mark(const Cursor *cursor, const char *mark);

// For the end of a message, if another language's comment seems to start here. Otherwise "".
const char *comment_hint(const Cursor *cursor);

// Replaces the error of a line in Forsyth-Edwards Notation, which would name only a symptom.
void explain_fen(const Cursor *cursor);

#endif
