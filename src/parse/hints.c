// Guesses at the cause of an error, so that its message can give advice.
#include "parse/hints.h"

#include "base/escape.h"

#include <strings.h>

static bool is_binary(Span text)
{
	for (const char *at = text.start; at < text.end; at++)
		if ((unsigned char)*at < '\t')
			return true;
	return false;
}

static bool is_two_numbers(Cursor cursor)
{
	for (int i = 0; i < 2; i++) {
		if (!is_digit(*cursor.at))
			return false;
		cursor_take_number(&cursor);
		cursor_skip_gap(&cursor);
	}
	return cursor_is_done(&cursor) || is_letter(*cursor.at);
}

static bool is_spaced_pair(Cursor cursor)
{
	if (!is_letter(*cursor.at))
		return false;
	cursor.at++;
	cursor_skip_gap(&cursor);
	return is_digit(*cursor.at);
}

// Whether a semicolon seems to have started a comment, as in some languages. Here it is a
// separator, so the error comes at the word after it, and this looks back.
static bool follows_semicolon(const Cursor *cursor)
{
	const char *at = cursor->at;
	while (at > cursor->start && at[-1] == ' ')
		at--;
	return at - cursor->start > 1 && at[-1] == ';' && strchr(" \t;", at[-2]);
}

const char *comment_hint(const Cursor *cursor)
{
	static const char *const openers[] = {"//", "/*",   "--", "%",  "(*",
	                                      "{",  "<!--", "!",  "' ", "rem "};
	bool is_comment = follows_semicolon(cursor);
	for (size_t i = 0; i < COUNT_OF(openers); i++)
		is_comment |= strncasecmp(cursor->at, openers[i], strlen(openers[i])) == 0;
	return is_comment ? " (start a comment with #)" : "";
}

// Looks for FEN's eight ranks of piece letters and counts, with slashes between them.
void explain_fen(const Cursor *cursor)
{
	Cursor line = cursor_open((Span){cursor->start, cursor->end}, cursor->error);
	const char *const start = line.at;
	for (int rank = 0; rank < 8; rank++) {
		const size_t length = strspn(line.at, "12345678KQRBNPkqrbnp");
		line.at += length;
		if (length == 0 || (rank < 7 && !cursor_accept(&line, '/')))
			return;
	}
	cursor_fail(&line, start,
	            "this looks like FEN, which is not read: list the squares, king first");
}

static const char *hint(const Cursor *cursor, bool starts_line)
{
	if (is_binary((Span){cursor->at, cursor->end}))
		return " (is this a binary file, or UTF-16 without its mark?)";
	if (*cursor->at == '#')
		return " (a comment's # needs a space before it)";
	if (*comment_hint(cursor))
		return comment_hint(cursor);
	if ((starts_line && is_two_numbers(*cursor)) || is_spaced_pair(*cursor))
		return " (for the USACO format, see --usaco)";
	return starts_line ? " (start a title or comment with #)" : "";
}

bool refuse_text(const Cursor *cursor, bool starts_line)
{
	Cursor ahead = *cursor;
	const Span field = cursor_take_field(&ahead);
	if (span_length(field) == 1 && is_letter(*field.start))
		return cursor_fail(cursor, cursor->at, "%c has no row number%s", *field.start,
		                   is_spaced_pair(*cursor) ? hint(cursor, starts_line) : "");
	if (is_digit(*field.start) && !starts_line)
		return cursor_fail(cursor, cursor->at, "'%s' has no column letter%s", excerpt(field).text,
		                   comment_hint(cursor));
	return cursor_fail(cursor, cursor->at, "'%s' is not a square%s", excerpt(field).text,
	                   hint(cursor, starts_line));
}

bool refuse_mark(const Cursor *cursor, const char *mark)
{
	return cursor_fail(cursor, mark, "%s between squares (were two files joined in mid-line?)",
	                   *mark == '\x1a' ? "Ctrl-Z" : "byte-order mark");
}
