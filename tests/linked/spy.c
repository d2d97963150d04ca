// Linked into a camelot whose inputs and actions call these in place of the real functions, to tell
// on standard error whenever a line takes a slow path.
#include "parse/line.h"
#include "parse/scan.h"

#include <stdio.h>

Parsed spy_line_parse(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor, bool is_claim);
void spy_read_ordinary_line(Board *board, Span line);

Parsed spy_line_parse(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor, bool is_claim)
{
	fputs("parsed\n", stderr);
	return line_parse(builder, size_spec, cursor, is_claim);
}

void spy_read_ordinary_line(Board *board, Span line)
{
	fputs("unpacked\n", stderr);
	read_ordinary_line(board, line);
}
