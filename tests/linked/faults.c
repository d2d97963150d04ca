// Linked into camelot in place of these libc functions, to make them misbehave on request:
//
//   FAULT_CHUNK=N       move at most N bytes a call, and interrupt every other call
//   FAULT_READ_AFTER=N  fail one read, after N bytes
//   FAULT_DISK_FULL=1   fail to write to a file that the program opened
//   FAULT_CLOSE=1       fail to close
//   FAULT_RENAME=1      fail to rename, so that the output of -f is copied
//   FAULT_COPY_FULL=1   fail to write that copy
//   FAULT_COPY_SIGNAL=N raise this signal before each write of that copy
//   FAULT_NO_ACLS=1     fail to read an ACL, as a file system without them does
//   FAULT_PROFILER=1    handle SIGPROF from the start and raise it at each read, as -pg may
//
// No thread can start, and each attempt is logged. Nothing is really closed. No ACL can be set, and
// none can be removed, as on sshfs.
#undef _FORTIFY_SOURCE // it defines read itself

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

static size_t setting(const char *name, size_t fallback)
{
	const char *const value = getenv(name);
	return value ? strtoul(value, NULL, 10) : fallback;
}

static int fail(int error)
{
	errno = error;
	return -1;
}

static size_t at_most(size_t size, size_t limit)
{
	return size < limit ? size : limit;
}

static bool is_interrupted(void)
{
	static unsigned calls;
	return getenv("FAULT_CHUNK") && calls++ % 2 == 0;
}

static void count_tick(int number)
{
	(void)number;
}

__attribute__((constructor)) static void start_profiler(void)
{
	if (getenv("FAULT_PROFILER"))
		sigaction(SIGPROF, &(struct sigaction){.sa_handler = count_tick}, NULL);
}

ssize_t read(int fd, void *bytes, size_t size)
{
	if (getenv("FAULT_PROFILER"))
		raise(SIGPROF);
	static size_t total;
	static bool has_failed;
	const size_t left = has_failed ? SIZE_MAX : setting("FAULT_READ_AFTER", SIZE_MAX) - total;
	if (left == 0) {
		has_failed = true;
		return fail(EIO);
	}
	if (is_interrupted())
		return fail(EINTR);
	size = at_most(size, at_most(left, setting("FAULT_CHUNK", SIZE_MAX)));
	const ssize_t count = readv(fd, &(struct iovec){bytes, size}, 1);
	total += count > 0 ? (size_t)count : 0;
	return count;
}

ssize_t write(int fd, const void *bytes, size_t size)
{
	// The temporary file is open for reading too, and the target of the copy is not.
	const bool is_copy = fd > STDERR_FILENO && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_WRONLY;
	if (is_copy && getenv("FAULT_COPY_SIGNAL"))
		raise((int)setting("FAULT_COPY_SIGNAL", 0));
	if ((fd > STDERR_FILENO && getenv("FAULT_DISK_FULL")) || (is_copy && getenv("FAULT_COPY_FULL")))
		return fail(ENOSPC);
	if (is_interrupted())
		return fail(EINTR);
	size = at_most(size, setting("FAULT_CHUNK", SIZE_MAX));
	return writev(fd, &(struct iovec){(void *)bytes, size}, 1);
}

int close(int fd)
{
	(void)fd;
	return getenv("FAULT_CLOSE") ? fail(EIO) : 0;
}

int rename(const char *from, const char *to)
{
	return getenv("FAULT_RENAME") ? fail(EBUSY) : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libc fixes the signature
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument)
{
	(void)thread, (void)attributes, (void)run, (void)argument;
	fputs("thread refused\n", stderr);
	return EAGAIN;
}

#ifdef __linux__
ssize_t getxattr(const char *path, const char *name, void *value, size_t size)
{
	return getenv("FAULT_NO_ACLS") ? fail(ENOTSUP) : lgetxattr(path, name, value, size);
}

int fsetxattr(int fd, const char *name, const void *value, size_t size, int flags)
{
	(void)fd, (void)name, (void)value, (void)size, (void)flags;
	return fail(ENOSPC);
}

int fremovexattr(int fd, const char *name)
{
	(void)fd, (void)name;
	return fail(ENOTSUP);
}
#endif
