// Searches PATH, tells programs from other files, and words the refusals.
#include "tester/run/program.h"

#include "cli/diag.h"
#include "cli/output.h"
#include "tester/command_line.h"
#include "tester/run/task_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

const char several_files_advice[] =
	"--boards, or -b, takes one file: for several, pipe awk 1 tests/*.in into the tester, and give "
	"it -b -";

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

size_t read_start(const char *path, char *start, size_t size)
{
	const int fd = open(path, O_RDONLY | O_NONBLOCK);
	if (fd < 0)
		return 0;
	const ssize_t count = read(fd, start, size);
	close(fd);
	return count < 0 ? 0 : (size_t)count;
}

// These are the suffixes of source code. A shell script may have one from the second list.
static const char *const never_scripts[] = {".c",  ".c++", ".cc",  ".class", ".cpp", ".cs", ".cxx",
                                            ".go", ".hs",  ".jar", ".java",  ".js",  ".kt", ".pas",
                                            ".pl", ".py",  ".rb",  ".rs",    NULL};
static const char *const other_sources[] = {".cp",    ".d",  ".dpr",   ".f90", ".h",   ".hh",
                                            ".hpp",   ".jl", ".lua",   ".ml",  ".php", ".pp",
                                            ".scala", ".sh", ".swift", ".ts",  NULL};

static bool has_suffix(const char *path, const char *const *suffixes)
{
	const char *const dot = strrchr(path, '.');
	while (dot && *suffixes && strcasecmp(dot, *suffixes) != 0)
		suffixes++;
	return dot && *suffixes;
}

bool has_source_suffix(const char *path)
{
	return has_suffix(path, never_scripts) || has_suffix(path, other_sources);
}

// Whether the file has a NUL near its start, as compiled programs do.
static bool is_binary(const char *path)
{
	char start[64] = "";
	return memchr(start, '\0', read_start(path, start, sizeof start));
}

static bool names_interpreter(const char *path)
{
	char start[2];
	return read_start(path, start, 2) == 2 && memcmp(start, "#!", 2) == 0;
}

// Whether the file could be a shell script without a #! line. Being executable proves little: on a
// Windows drive under WSL, even sol.cpp is.
static bool may_be_script(const char *path)
{
	return !has_suffix(path, never_scripts) && !is_binary(path);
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

// Explains a file that is there but may not be run, if it looks like a program or like boards.
static void refuse_plain_file(char *const *command, bool has_boards)
{
	const char *const name = command[0];
	struct stat file;
	if (stat(name, &file) != 0 || !S_ISREG(file.st_mode) || file.st_mode & S_IXUSR)
		return;
	const Text word = shell_word(text_of("%s%s", strchr(name, '/') ? "" : "./", name).text);
	if (names_interpreter(name) || (is_binary(name) && !has_source_suffix(name)))
		DIE("cannot run %s: it lacks the permission to run (do chmod +x %s, and test %s)", name,
		    word.text, word.text);
	if (has_boards && command[1] && !has_source_suffix(name))
		DIE("cannot run %s: it is not a program (%s)", name, several_files_advice);
}

void program_refuse(char *const *command, bool has_boards, int error)
{
	const char *const name = command[0];
	const bool is_here = access(name, F_OK) == 0, is_path = strchr(name, '/');
	refuse_plain_file(command, has_boards);
	if (error == ENOEXEC || (is_here && access(name, X_OK) != 0))
		DIE("cannot run %s: it is not a program for this machine (compile it, or name its "
		    "interpreter first, as in python3 sol.py or java Main)",
		    name);
	if (is_here && !is_path)
		DIE("cannot run %s: %s (for the one in this directory, write ./%s)", name, strerror(error),
		    name);
	const char *hint = "";
	if (error == ENOENT && names_interpreter(name))
		hint = " (is its #! line right, and saved without CRLF?)";
	else if (error == ENOENT && !is_here && strchr(name, ' '))
		hint = " (if this is a command with arguments, leave out the quotes)";
	DIE("cannot run %s: %s%s", name, strerror(error), hint);
}
