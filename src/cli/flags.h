// Reads a command line by a program's table of flags, which also gives its help.
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "base/compiler.h"
#include "core/board.h"
#include "core/cpu.h"

typedef struct Flag {
	char letter;
	const char *name, *help;
	const char *argument; // its name in the help, or NULL for a switch
	// Stores the last value given. Flags are taken in the table's order.
	void (*take)(void *options, const struct Flag *flag, const char *value);
	const char *excludes; // the letters that cannot come with it, each pair listed once
	char requires;
	bool takes_no_file;
	const char *heading; // of the group that it starts in the help
} Flag;

typedef struct {
	const char *usage, *epilogue; // the help before and after the flags
	const Flag *flags;            // ends with an empty one
	bool ends_at_operand;         // what follows is not ours, flags or not
} Syntax;

typedef struct {
	const char *values[128]; // by letter: "" for a switch, NULL if absent
	char *const *operands;   // ends with NULL
} Arguments;

// Ends the program on wrong usage, or after answering -h or -V.
Arguments flags_parse(const Syntax *syntax, void *options, int argc, char **argv);

bool arguments_have(const Arguments *arguments, const char *letters);

// Each of these reads a flag's value, or ends the program.
uint64_t flag_number(const Flag *flag, const char *value, uint64_t least, uint64_t most);
Size flag_size(const Flag *flag, const char *value);
PRINTF_LIKE(3, 4)
_Noreturn void flag_refuse(const Flag *flag, const char *value, const char *wanted, ...);

// Returns the end of the digits that start `text`, or NULL.
const char *take_number(const char *text, uint64_t *number);

// The best that the processor and CAMELOT_KERNEL allow.
Kernel kernel_in_use(void);

#endif
