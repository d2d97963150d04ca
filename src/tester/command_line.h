// The tester's own command line as text: to advise another, or to point at a misplaced option.
#ifndef TESTER_COMMAND_LINE_H
#define TESTER_COMMAND_LINE_H

#include "cli/flags.h"

// Gives the word as a shell must get it, in quotes if it needs them.
Text shell_word(const char *word);

// Gives "--usaco" or "--seed=2".
Text flag_word(const Flag *flag, const char *value);

// Whether the line is whole, needs no escapes, and names no descriptor such as /dev/fd/63.
bool can_be_pasted(const Text *line);

// Gives a command line that would have these arguments. It gives no text if that line would not
// work when it is pasted: if it has over 510 bytes or a character that cannot be shown, or if a
// file may not be there to read again. That is so if any word has /fd/ in it, or if the boards come
// from standard input, a pipe, a symbolic link or anything else but a regular file.
Text command_line(const Arguments *arguments);

// Gives those of the program's arguments that look meant for the tester, or no text. They are
// spelled as long options that the tester did not get. After "--" there are none.
Text misplaced_options(const Arguments *arguments);

#endif
