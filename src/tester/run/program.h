// Finds the file that the user's command names, and explains why it may not run.
#ifndef TESTER_RUN_PROGRAM_H
#define TESTER_RUN_PROGRAM_H

#include <limits.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
	char path[PATH_MAX]; // empty if a bare name is not on PATH
} Program;

extern const char several_files_advice[]; // how to give --boards more than one file

// Ends the tester if the name could mean two programs.
Program program_find(const char *name);

// Ends the tester with a message that explains this errno. `has_boards` tells if --boards was
// given.
_Noreturn void program_refuse(char *const *command, bool has_boards, int error);

// Whether the name ends as source code does, or as Java's compiled files do, in any letter case.
bool has_source_suffix(const char *path);

// Whether a regular file is source code by its name, a script with #!, or an executable binary.
bool is_code(const char *path);

// Reads up to `size` bytes from the start of a file, and returns how many it got.
size_t read_start(const char *path, char *start, size_t size);

// Returns what follows the path's last slash.
static inline const char *last_part(const char *path)
{
	const char *const slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

#endif
