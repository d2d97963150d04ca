// The tables of inputs, tasks and formats. In each, the first row whose flags were all given wins.
#include "camelot/choices.h"

static const struct {
	const char *flags;
	const Input *input;
} inputs[] = {{"u", &input_usaco}, {"", &input_line}};

static const struct {
	const char *flags;
	const Task *task;
} tasks[] = {{"c", &task_check}, {"p", &task_convert}, {"m", &task_map}, {"", &task_solve}};

// A flag that is in any row of this table is refused unless the winning row has it too. So a new
// format goes with no other until a row says so.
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

const Input *choose_input(const Arguments *arguments)
{
	size_t row = 0;
	while (!arguments_have(arguments, inputs[row].flags))
		row++;
	return inputs[row].input;
}

const Task *choose_task(const Arguments *arguments)
{
	size_t row = 0;
	while (!arguments_have(arguments, tasks[row].flags))
		row++;
	return tasks[row].task;
}

static void refuse_other_formats(const Syntax *syntax, const Arguments *arguments,
                                 const FormatRow *chosen)
{
	for (size_t row = 0; row < COUNT_OF(formats); row++)
		for (const char *flag = formats[row].flags; *flag; flag++)
			if (arguments->values[(int)*flag] && !strchr(chosen->flags, *flag) &&
			    !strchr(chosen->allowed_flags, *flag))
				flags_refuse_pair(syntax, chosen->flags[0], *flag);
}

static const Format *choose_unsolved_format(const Flag *flag, const char *name)
{
	for (size_t row = 0; row < COUNT_OF(unsolved_formats); row++)
		if (strcmp(name, unsolved_formats[row].name) == 0)
			return unsolved_formats[row].format;
	flag_refuse(flag, name, "line, usaco, judge, draw or image");
}

const Format *choose_format(const Syntax *syntax, const Arguments *arguments)
{
	const FormatRow *row = formats;
	while (!arguments_have(arguments, row->flags))
		row++;
	refuse_other_formats(syntax, arguments, row);
	return row->format ? row->format
	                   : choose_unsolved_format(flag_of(syntax, 'p'), arguments->values['p']);
}
