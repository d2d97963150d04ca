// Skips gaps, takes fields, and records errors with their column.
#include "parse/cursor.h"

#include "base/escape.h"
#include "base/lines.h"

#include <stdarg.h>
#include <stdio.h>

// Each of these returns the length of the thing at `at`, or 0 if it is not there.

static size_t mark_at(const char *at)
{
	return *at == '\x1a' ? 1 : byte_order_mark_at(at);
}

static size_t blank_at(const char *at)
{
	return *at == ' ' || *at == '\t';
}

// Measures a separator. A no-break space comes as UTF-8, or as Windows' western byte.
static size_t separator_at(const char *at)
{
	if (at[0] == '\xc2' && at[1] == '\xa0')
		return 2;
	return blank_at(at) || *at == ',' || *at == ';' || *at == '"' || *at == '\xa0';
}

Cursor cursor_open(Span line, ParseError *error)
{
	Cursor cursor = {line.start + byte_order_mark_at(line.start), line.start, line.end, error};
	while (mark_at(cursor.at))
		cursor.at += mark_at(cursor.at);
	if (*cursor.at == '#')
		cursor.at = cursor.end;
	cursor_skip_gap(&cursor);
	return cursor;
}

void error_line_too_long(ParseError *error)
{
	error->column = 1;
	snprintf(error->message, sizeof error->message, "the line is longer than %d bytes",
	         LONGEST_LINE);
}

// Names the first character outside ASCII in the rest of the line. Except in gaps and comments it
// would be an error too, so it is worth naming whatever the message is about.
static Text note_foreign_character(Cursor rest)
{
	Text note = {""};
	for (; rest.at < rest.end && !note.text[0]; cursor_skip_gap(&rest))
		note = note_code_point(cursor_take_field(&rest));
	return note;
}

bool cursor_fail(const Cursor *cursor, const char *at, const char *format, ...)
{
	ParseError *const error = cursor->error;
	error->column = 1;
	for (Span before = {cursor->start, at}; before.start < before.end; utf8_take(&before))
		error->column++;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof error->message, format, arguments);
	va_end(arguments);
	const size_t length = strlen(error->message);
	snprintf(error->message + length, sizeof error->message - length, "%s",
	         note_foreign_character((Cursor){at, at, cursor->end, NULL}).text);
	return false;
}

Span cursor_take_field(Cursor *cursor)
{
	const char *const start = cursor->at;
	Span rest = {start, cursor->end};
	while (rest.start < rest.end && !separator_at(rest.start) && !mark_at(rest.start))
		utf8_take(&rest);
	cursor->at = rest.start;
	return (Span){start, rest.start};
}

Gap cursor_skip_gap(Cursor *cursor)
{
	Gap gap = {0};
	while (cursor->at < cursor->end) {
		const char *const at = cursor->at;
		if (blank_at(at)) {
			gap.has_blank = true;
			gap.has_tab |= *at == '\t';
			cursor->at = at[1] == '#' ? cursor->end : at + 1;
		} else if (separator_at(at)) {
			cursor->at += separator_at(at);
		} else if (mark_at(at)) {
			gap.mark = gap.mark ? gap.mark : at;
			cursor->at += mark_at(at);
		} else {
			break;
		}
	}
	return gap;
}
