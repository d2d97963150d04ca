// Tells programs from source files, and words the refusals.
#include "tester/run/command.h"

#include "cli/diag.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool has_source_suffix(const char *name)
{
	static const char *const suffixes[] = {".c",  ".cc", ".cpp",  ".cxx", ".c++", ".cs",
	                                       ".go", ".hs", ".java", ".js",  ".kt",  ".pas",
	                                       ".pl", ".py", ".rb",   ".rs"};
	const char *const suffix = strrchr(name, '.');
	for (size_t i = 0; suffix && i < COUNT_OF(suffixes); i++)
		if (strcasecmp(suffix, suffixes[i]) == 0)
			return true;
	return false;
}

// Where the system cannot run a file, execvp hands it to the shell, and execv does not. That suits
// a script without a #! line, but on a Windows drive under WSL even sol.cpp counts as executable.
void command_execute(char *const *command)
{
	if (has_source_suffix(command[0]) && strchr(command[0], '/'))
		execv(command[0], command);
	else
		execvp(command[0], command);
}

void command_refuse(const char *name, int error)
{
	const bool is_here = access(name, F_OK) == 0, is_path = strchr(name, '/');
	if (error == ENOEXEC || (is_here && access(name, X_OK) != 0))
		DIE("cannot run %s: it is not a program (compile it, or name its interpreter first, as in "
		    "python3 sol.py)",
		    name);
	if (is_here && !is_path)
		DIE("cannot run %s: %s (for the one in this directory, write ./%s)", name, strerror(error),
		    name);
	const char *hint = "";
	if (error == ENOENT && is_here)
		hint = " (is its #! line right, and saved without CRLF?)";
	else if (error == ENOENT && strchr(name, ' '))
		hint = " (if this is a command with arguments, leave out the quotes)";
	DIE("cannot run %s: %s%s", name, strerror(error), hint);
}
