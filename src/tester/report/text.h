// Builds the report's sentences, and sets them and the program's own output on the page.
#ifndef TESTER_REPORT_TEXT_H
#define TESTER_REPORT_TEXT_H

#include "base/text.h"
#include "core/board.h"
#include "tester/run/capture.h"

// The first and last lines of a program's output, not yet escaped. "..." marks what is left out.
typedef struct {
	size_t length;
	char bytes[HEAD_BYTES + TAIL_BYTES + 256];
} Quote;

// Gives "1 board" or "2 boards".
Text counted(uint64_t count, const char *noun);

// Gives "the one board", "both boards" or "all 3 boards".
Text all_boards(uint64_t count);

// Gives "5 rows, 4 columns and 1 knight", or only the knights where the size is always 8x8.
Text describe_board(const Board *board, bool is_usaco);

// Gives the board in canonical form, or as USACO's input with spaces for its line ends.
Text board_in_one_line(const Board *board, bool is_usaco);

// Each writes a paragraph, escaped and wrapped to the width of a terminal.
void add_paragraph(Buffer *out, Span text);
PRINTF_LIKE(2, 3) void say(Buffer *out, const char *format, ...);

Quote quote_answer(const Capture *answer);
Quote quote_errors(const Capture *errors);

// Writes each line escaped, behind a bar.
void write_quote(Buffer *out, const Quote *quote);

// Returns as much of the answer's start as suits one sentence.
Span answer_start(const Capture *answer);

#endif
