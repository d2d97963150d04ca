// Finds the real target, and guards the temporary file beside it.
#include "cli/atomic_file.h"

#include "cli/diag.h"
#include "cli/signals.h"
#include "stream/io.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

// These are global because a signal handler cannot be given a context. Both are filled once.
static char target_path[PATH_MAX], temporary_path[PATH_MAX];

static void remove_temporary(void)
{
	unlink(temporary_path);
}

static void remove_temporary_and_die(int number)
{
	remove_temporary();
	signal(number, SIG_DFL);
	raise(number);
}

// Replaces the last part of `path`, or all of it if `name` is absolute.
static bool set_last_part(char path[static PATH_MAX], const char *name)
{
	char *const slash = strrchr(path, '/');
	const size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
	errno = ENAMETOOLONG;
	return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

// Follows links to the real target. Unlike realpath, it can reach a file that does not exist yet.
static bool find_target(const char *name)
{
	char link[PATH_MAX];
	for (int links = 0; links <= MOST_LINKS; links++, name = link) {
		if (!set_last_part(target_path, name))
			return false;
		const ssize_t length = readlink(target_path, link, sizeof link - 1);
		if (length < 0)
			return errno == EINVAL || errno == ENOENT;
		link[length] = '\0';
	}
	errno = ELOOP;
	return false;
}

// Returns why an existing file must not be replaced, or NULL. A rename would replace a read-only
// file or a device without complaint. The mode is checked because root passes every access check.
static const char *objection_to(const struct stat *file)
{
	if (!S_ISREG(file->st_mode))
		return "not a regular file";
	return file->st_mode & 0222 && access(target_path, W_OK) == 0 ? NULL : "read-only";
}

static mode_t mode_of_new_file(void)
{
	const mode_t mask = umask(0);
	umask(mask);
	return 0666 & ~mask;
}

// Makes the temporary file beside the target. Signals are blocked meanwhile, or one could come
// before the handler that removes the file is set.
static int create_temporary(void)
{
	memcpy(temporary_path, target_path, PATH_MAX);
	if (!set_last_part(temporary_path, ".camelot-XXXXXX"))
		return -1;
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	const int fd = mkstemp(temporary_path);
	if (fd >= 0) {
		atexit(remove_temporary);
		signals_handle_fatal(remove_temporary_and_die);
	}
	sigprocmask(SIG_SETMASK, &before, NULL);
	return fd;
}

bool atomic_file_choose(Output *output, const char *name)
{
	*output = (Output){.name = name, .is_atomic = true};
	if (!find_target(name))
		return output_complain(output);
	const bool exists = stat(target_path, &output->file) == 0;
	const char *const objection = exists ? objection_to(&output->file) : NULL;
	if (objection)
		diag("cannot write %s: it is %s, and is left as it was", name, objection);
	return !objection;
}

bool atomic_file_open(Output *output)
{
	const mode_t old_mode = output->file.st_mode;
	output->fd = create_temporary();
	if (output->fd < 0)
		return false;
	// This fails only where files have no modes, as on FAT.
	fchmod(output->fd, S_ISREG(old_mode) ? old_mode & 07777 : mode_of_new_file());
	return true;
}

bool atomic_file_commit(const Output *output)
{
	const bool is_stored = (fsync(output->fd) == 0 || errno == EINVAL) && io_close(output->fd);
	return is_stored && rename(temporary_path, target_path) == 0;
}
