// Finds the real target, guards the temporary file beside it, and gives that the target's rights.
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
#ifdef __linux__
#include <sys/xattr.h>
#endif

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

// Gives the new file the target's ACL. If the target has none, this removes any that the new file
// got from its directory. Only Linux's ACLs are known here.
static bool copy_acl(int fd)
{
#ifdef __linux__
	static const char name[] = "system.posix_acl_access";
	char acl[1 << 16]; // Linux allows no larger attribute.
	const ssize_t size = getxattr(target_path, name, acl, sizeof acl);
	if (size >= 0)
		return fsetxattr(fd, name, acl, (size_t)size, 0) == 0;
	return errno == ENOTSUP ||
	       (errno == ENODATA && (fremovexattr(fd, name) == 0 || errno == ENODATA));
#else
	(void)fd;
	return true;
#endif
}

// Gives the new file the old one's owner, group and ACL where it may, and returns the mode for it.
// Without that group or ACL, the group's rights would go to other people, so they are dropped. The
// old group's members may then count as others, so others keep no right that the group lacked.
static mode_t take_over_rights(int fd, const struct stat *old)
{
	const bool has_group =
		fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;
	if (has_group && copy_acl(fd))
		return old->st_mode & 07777;
	return old->st_mode & (S_IRWXU | (old->st_mode & S_IRWXG) >> 3);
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
	const struct stat *const old = &output->file;
	output->fd = create_temporary();
	if (output->fd < 0)
		return false;
	// This fails only where files have no modes, as on FAT.
	fchmod(output->fd,
	       S_ISREG(old->st_mode) ? take_over_rights(output->fd, old) : mode_of_new_file());
	return true;
}

bool atomic_file_commit(const Output *output)
{
	const bool is_stored = (fsync(output->fd) == 0 || errno == EINVAL) && io_close(output->fd);
	return is_stored && rename(temporary_path, target_path) == 0;
}
