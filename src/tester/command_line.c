// Spells out flags by their table, and quotes words for a shell.
#include "tester/command_line.h"

#include "base/unicode.h"

#include <sys/stat.h>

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

Text flag_word(const Flag *flag, const char *value)
{
	return flag->argument ? text_of("--%s=%s", flag->name, shell_word(value).text)
	                      : text_of("--%s", flag->name);
}

bool can_be_pasted(const Text *line)
{
	for (Span rest = span_of(line->text); rest.start < rest.end;)
		if (is_invisible(utf8_take(&rest)))
			return false;
	return strlen(line->text) < sizeof line->text - 1 && !strstr(line->text, "/fd/");
}

static bool can_be_read_again(const char *path)
{
	struct stat file;
	return strcmp(path, "-") != 0 && lstat(path, &file) == 0 && S_ISREG(file.st_mode);
}

Text command_line(const Arguments *arguments)
{
	const char *const *const values = arguments->values, *const boards = values['b'];
	Text line = shell_word(arguments->name);
	for (const Flag *flag = arguments->syntax->flags; flag->letter; flag++)
		if (values[(int)flag->letter])
			line = text_of("%s %s", line.text, flag_word(flag, values[(int)flag->letter]).text);
	if (arguments->has_separator)
		line = text_of("%s --", line.text);
	for (char *const *word = arguments->operands; *word; word++)
		line = text_of("%s %s", line.text, shell_word(*word).text);
	return can_be_pasted(&line) && (!boards || can_be_read_again(boards)) ? line : (Text){""};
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
