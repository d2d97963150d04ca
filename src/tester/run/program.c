// Searches PATH, tells programs from other files, and words the refusals.
#include "tester/run/program.h"

#include "cli/diag.h"
#include "cli/output.h"
#include "tester/run/task_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

static bool is_executable(const char *path, struct stat *file)
{
	return stat(path, file) == 0 && S_ISREG(file->st_mode) && access(path, X_OK) == 0;
}

// Looks for a bare name as a shell does. An empty part of PATH means the current directory.
static bool search_path(Program *program, const char *name)
{
	struct stat found, here;
	for (const char *part = getenv("PATH"); part;) {
		const int length = (int)strcspn(part, ":");
		snprintf(program->path, PATH_MAX, "%.*s%s/%s", length, part, length ? "" : ".", name);
		if (is_executable(program->path, &found)) {
			program->hides_another = is_executable(name, &here) && !is_same_file(&here, &found);
			return true;
		}
		part = part[length] ? part + length + 1 : NULL;
	}
	return false;
}

// Reads the first bytes of a file, and returns how many it got. Binary formats show a NUL there.
static size_t read_start(const char *path, char start[static 64])
{
	const int fd = open(path, O_RDONLY | O_NONBLOCK);
	if (fd < 0)
		return 0;
	const ssize_t count = read(fd, start, 64);
	close(fd);
	return count < 0 ? 0 : (size_t)count;
}

// Whether the file could be a shell script without a #! line. Being executable proves little: on a
// Windows drive under WSL, even sol.cpp is.
static bool may_be_script(const char *path)
{
	static const char *const suffixes[] = {".c",  ".cc",  ".class", ".cpp", ".cxx",  ".c++",
	                                       ".cs", ".go",  ".hs",    ".jar", ".java", ".js",
	                                       ".kt", ".pas", ".pl",    ".py",  ".rb",   ".rs"};
	const char *const suffix = strrchr(path, '.');
	for (size_t i = 0; suffix && i < COUNT_OF(suffixes); i++)
		if (strcasecmp(suffix, suffixes[i]) == 0)
			return false;
	char start[64] = "";
	return !memchr(start, '\0', read_start(path, start));
}

// Finds the program. One that has the name of a task's file is run from where it really is, since
// the scratch directory leaves those out.
Program program_find(const char *name)
{
	Program program = {0};
	char real[PATH_MAX];
	if (strchr(name, '/') || !search_path(&program, name))
		snprintf(program.path, PATH_MAX, "%s", name);
	const bool is_found = strchr(program.path, '/');
	if (is_found && is_task_file(last_part(name)) && realpath(program.path, real))
		snprintf(program.path, PATH_MAX, "%s", real);
	program.may_be_script = !is_found || may_be_script(program.path);
	return program;
}

// Uses execvp only for what may be a script, since it hands the shell any file that cannot run.
void program_execute(const Program *program, char *const *command)
{
	(program->may_be_script ? execvp : execv)(program->path, command);
}

void program_refuse(const char *name, int error)
{
	const bool is_here = access(name, F_OK) == 0, is_path = strchr(name, '/');
	if (error == ENOEXEC || (is_here && access(name, X_OK) != 0))
		DIE("cannot run %s: it is not a program for this machine (compile it, or name its "
		    "interpreter first, as in python3 sol.py or java Main)",
		    name);
	if (is_here && !is_path)
		DIE("cannot run %s: %s (for the one in this directory, write ./%s)", name, strerror(error),
		    name);
	const char *hint = "";
	char start[64];
	if (error == ENOENT && read_start(name, start) > 1 && memcmp(start, "#!", 2) == 0)
		hint = " (is its #! line right, and saved without CRLF?)";
	else if (error == ENOENT && !is_here && strchr(name, ' '))
		hint = " (if this is a command with arguments, leave out the quotes)";
	DIE("cannot run %s: %s%s", name, strerror(error), hint);
}
