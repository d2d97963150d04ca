// Spells out flags by their table, and quotes words for a shell.
#include "tester/command_line.h"

#include "base/unicode.h"

#include <string.h>

enum { LONGEST_LINE = 158 }; // With its indent, this fills two rows of a terminal.

Text shell_word(const char *word)
{
	const char *at = word;
	while (is_letter(*at) || is_digit(*at) || (*at && strchr("%+,-./:=@_", *at)))
		at++;
	if (at > word && !*at)
		return text_of("%s", word);
	Text inside = {""};
	for (at = word; *at && strlen(inside.text) < sizeof inside.text - 1; at++)
		inside = text_of(*at == '\'' ? "%s%c\\''" : "%s%c", inside.text, *at);
	return text_of("'%s'", inside.text);
}

static bool can_be_shown(Span line)
{
	bool is_plain = span_length(line) <= LONGEST_LINE;
	while (is_plain && line.start < line.end)
		is_plain = !is_invisible(utf8_take(&line));
	return is_plain;
}

Text command_line(const Arguments *arguments, const char *program)
{
	Text start = shell_word(arguments->name);
	for (const Flag *flag = arguments->syntax->flags; flag->letter; flag++) {
		const char *const value = arguments->values[(int)flag->letter];
		if (value && flag->argument)
			start = text_of("%s --%s=%s", start.text, flag->name, shell_word(value).text);
		else if (value)
			start = text_of("%s --%s", start.text, flag->name);
	}
	Text line = text_of("%s%s %s", start.text, arguments->has_separator ? " --" : "",
	                    shell_word(program).text);
	for (char *const *word = arguments->operands + 1; *word; word++)
		line = text_of("%s %s", line.text, shell_word(*word).text);
	return can_be_shown(span_of(line.text)) ? line : text_of("%s ...", start.text);
}

static bool spells(const char *word, const Flag *flag)
{
	const size_t length = strcspn(word, "=");
	return strcmp(text_of("%.*s", (int)length, word).text, text_of("--%s", flag->name).text) == 0;
}

Text misplaced_options(const Arguments *arguments)
{
	Text list = {""};
	for (char *const *word = arguments->operands + 1; *word && !arguments->has_separator; word++)
		for (const Flag *flag = arguments->syntax->flags; flag->letter; flag++)
			if (spells(*word, flag) && !arguments->values[(int)flag->letter])
				list = text_of("%s%s%s", list.text, *list.text ? " " : "", *word);
	return list;
}
