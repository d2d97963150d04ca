// Makes a user's bytes safe to show.
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"
#include "base/text.h"

// Shows control characters, invisible ones and broken UTF-8 as \xNN.
void escape_for_terminal(Buffer *out, Span text);

// Returns the start of `text`, escaped for a terminal.
Text excerpt(Span text);

// Returns words for the end of a message that name the first character outside ASCII, since it may
// be invisible or look like an ASCII one. They are empty if there is no such character.
Text note_code_point(Span text);

// Writes a JSON string, with its quotes. Broken UTF-8 becomes U+FFFD.
void escape_for_json(Buffer *out, Span text);

#endif
