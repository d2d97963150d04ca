// Saves the failing input for --keep, without harm to the user's other files.
#ifndef TESTER_KEEP_H
#define TESTER_KEEP_H

#include "tester/options.h"

// Only a file that was KEPT_AS_FILE holds the input and nothing else.
typedef enum { NOT_KEPT, KEPT_IN_STREAM, KEPT_AS_FILE } Kept;

// Ends the tester if the input would replace the program, one of its arguments, a file of several
// boards, or source code. `board_count` is the number in the file of --boards.
void keep_check_target(const Options *options, uint64_t board_count);

// Writes the board as the program got it. If that fails, it says why.
Kept keep_input(const Options *options, const Board *board);

#endif
