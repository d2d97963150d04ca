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

static const char script_advice[] = "if it is a shell script, add #!/bin/sh as its first line";
const char several_files_advice[] =
	"--boards, or -b, takes one file: for several, pipe awk 1 tests/*.in into the tester, and give "
	"it -b -";

static bool is_executable(const char *path, struct stat *file)
{
	return stat(path, file) == 0 && S_ISREG(file->st_mode) && access(path, X_OK) == 0;
}

// Refuses a bare name if the current directory has another program of that name than PATH has. A
// verdict on the wrong one would look like any other.
static void refuse_if_ambiguous(const char *name, const char *path, const struct stat *found)
{
	struct stat here;
	if (is_executable(name, &here) && !is_same_file(&here, found))
		DIE("%s could mean two programs: write %s for the one in this directory, or %s for the one "
		    "on your PATH",
		    name, shell_word(text_of("./%s", name).text).text, shell_word(path).text);
}

// Looks for a bare name as a shell does. An empty part of PATH means the current directory. If no
// match may be run, this returns one that may not, so that the system says why.
static Program search_path(const char *name)
{
	Program program, denied = {""};
	struct stat found;
	const char *const directories = getenv("PATH");
	for (const char *part = directories ? directories : "/bin:/usr/bin"; part;) {
		const int length = (int)strcspn(part, ":");
		snprintf(program.path, PATH_MAX, "%.*s%s/%s", length, part, length ? "" : ".", name);
		if (is_executable(program.path, &found)) {
			refuse_if_ambiguous(name, program.path, &found);
			return program;
		}
		if (access(program.path, F_OK) == 0)
			denied = program;
		part = part[length] ? part + length + 1 : NULL;
	}
	return denied;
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

bool has_source_suffix(const char *path)
{
	static const char *const suffixes[] = {
		".c",   ".c++", ".cc", ".class", ".cp", ".cpp",   ".cs",  ".cxx", ".d",
		".dpr", ".f90", ".go", ".h",     ".hh", ".hpp",   ".hs",  ".jar", ".java",
		".jl",  ".js",  ".kt", ".lua",   ".ml", ".pas",   ".php", ".pl",  ".pp",
		".py",  ".rb",  ".rs", ".scala", ".sh", ".swift", ".ts"};
	const char *const dot = strrchr(path, '.');
	for (size_t i = 0; dot && i < COUNT_OF(suffixes); i++)
		if (strcasecmp(dot, suffixes[i]) == 0)
			return true;
	return false;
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

bool is_code(const char *path)
{
	return has_source_suffix(path) || names_interpreter(path) ||
	       (access(path, X_OK) == 0 && is_binary(path));
}

// Finds the program. One that has the name of a task's file is run from where it really is, since
// the scratch directory leaves those out.
Program program_find(const char *name)
{
	Program program = {0};
	char real[PATH_MAX];
	if (strchr(name, '/'))
		snprintf(program.path, PATH_MAX, "%s", name);
	else
		program = search_path(name);
	if (is_task_file(last_part(name)) && realpath(program.path, real))
		snprintf(program.path, PATH_MAX, "%s", real);
	return program;
}

// Explains a program that lacks its permission, or a file of boards that was taken for the program.
static void refuse_plain_file(char *const *command, bool has_boards)
{
	const char *const name = command[0];
	struct stat file;
	if (stat(name, &file) != 0 || !S_ISREG(file.st_mode))
		return;
	const bool is_program =
		names_interpreter(name) || (is_binary(name) && !has_source_suffix(name));
	const Text word = shell_word(text_of("%s%s", strchr(name, '/') ? "" : "./", name).text);
	if (is_program && !(file.st_mode & S_IXUSR))
		DIE("cannot run %s: it lacks the permission to run (do chmod +x %s, and test %s)", name,
		    word.text, word.text);
	if (!is_program && has_boards && command[1] && !has_source_suffix(name))
		DIE("cannot run %s: it is not a program (%s); %s", name, several_files_advice,
		    script_advice);
}

void program_refuse(char *const *command, bool has_boards, int error)
{
	const char *const name = command[0];
	const bool is_here = access(name, F_OK) == 0, is_path = strchr(name, '/');
	refuse_plain_file(command, has_boards);
	if (error == ENOEXEC || (is_here && access(name, X_OK) != 0))
		DIE("cannot run %s: it is not a program for this machine (compile it, or name "
		    "its interpreter first, as in python3 sol.py or java Main); %s",
		    name, script_advice);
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
