// Chooses the output format from the flags that were given.
#include "camelot/options.h"

// Each row has the flags that choose a format, and those that may go with them. The first row whose
// flags were all given wins, and any other flag of this table is then refused.
typedef struct {
	const char *flags;
	const char *allowed_flags;
	const Format *format; // NULL if the value of --print names it
} FormatRow;

// clang-format off
static const FormatRow formats[] = {
	{"p",   "g", NULL},
	{"g",   "",  &format_line},
	{"cj",  "",  &format_json_verdict},
	{"c",   "",  &format_verdict},
	{"i",   "m", &format_svg},
	{"d",   "m", &format_picture},
	{"mjt", "",  &format_json_trace},
	{"mj",  "",  &format_json},
	{"m",   "",  &format_picture},
	{"jt",  "e", &format_json_trace},
	{"j",   "e", &format_json},
	{"t",   "e", &format_trace},
	{"e",   "",  &format_echo},
	{"",    "",  &format_plain},
};
// clang-format on

static const struct {
	const char *name;
	const Format *format;
} unsolved_formats[] = {
	{"line", &format_line},          {"usaco", &format_usaco},
	{"judge", &format_usaco_judge},  {"draw", &format_unsolved_picture},
	{"image", &format_unsolved_svg},
};

static const Format *choose_unsolved_format(const Arguments *arguments)
{
	for (size_t row = 0; row < COUNT_OF(unsolved_formats); row++)
		if (strcmp(arguments->values['p'], unsolved_formats[row].name) == 0)
			return unsolved_formats[row].format;
	flag_refuse(arguments, 'p', text_of("line, usaco, judge, draw or image"));
}

const Format *choose_format(const Arguments *arguments)
{
	const FormatRow *chosen = formats;
	while (!arguments_have(arguments, chosen->flags))
		chosen++;
	for (size_t row = 0; row < COUNT_OF(formats); row++)
		for (const char *flag = formats[row].flags; *flag; flag++)
			if (arguments->values[(int)*flag] && !strchr(chosen->flags, *flag) &&
			    !strchr(chosen->allowed_flags, *flag))
				flags_refuse_pair(arguments, chosen->flags[0], *flag);
	return chosen->format ? chosen->format : choose_unsolved_format(arguments);
}
