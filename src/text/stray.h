// Explains text that stands where a square should, and guesses what was meant.
#ifndef TEXT_STRAY_H
#define TEXT_STRAY_H

#include "text/cursor.h"

// Both fail the cursor and return false.
bool stray_text(const Cursor *cursor, bool starts_line);
bool stray_mark(const Cursor *cursor, const char *mark);

#endif
