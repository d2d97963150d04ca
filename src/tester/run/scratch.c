// Rebuilds the current directory's whole path under a temporary root, so that ".." works too.
#include "tester/run/scratch.h"

#include "cli/diag.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { MOST_COPIED_BYTES = 32 << 20 }; // Sources and notes fit, but a folder of videos does not.

// These are global because an exit handler cannot be given a context. Both are filled once.
static char root[PATH_MAX], origin[PATH_MAX];

void scratch_remove(void)
{
	if (!remove_tree(AT_FDCWD, root) && errno != ENOENT)
		diag("cannot remove %s: %s", root, strerror(errno));
}

static void make_root(void)
{
	const char *const wanted = getenv("TMPDIR"), *const place = wanted && *wanted ? wanted : "/tmp";
	char absolute[PATH_MAX];
	if (!realpath(place, absolute) ||
	    snprintf(root, sizeof root, "%s/camelot-test-XXXXXX", absolute) < 0 || !mkdtemp(root))
		DIE("cannot make a directory in %s: %s", place, strerror(errno));
	atexit(scratch_remove);
}

static int enter_directory(int parent, const char *name)
{
	mkdirat(parent, name, S_IRWXU);
	const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	if (fd < 0)
		DIE("cannot make a directory in %s: %s", root, strerror(errno));
	return fd;
}

// Goes down the origin's path from the root, and makes a mirror of each parent on the way. These
// hold only links, since they are seldom written to.
static int build_path(void)
{
	int fd = enter_directory(AT_FDCWD, root);
	for (const char *slash = origin; slash && slash[1]; slash = strchr(slash + 1, '/')) {
		char parent[PATH_MAX], name[PATH_MAX];
		snprintf(parent, sizeof parent, "%.*s", (int)(slash + 1 - origin), origin);
		snprintf(name, sizeof name, "%.*s", (int)strcspn(slash + 1, "/"), slash + 1);
		const int child = enter_directory(fd, name);
		mirror_fill(&(Mirror){.fd = fd, .origin = parent, .most_bytes = 0});
		close(fd);
		fd = child;
	}
	return fd;
}

// Returns how many bytes may be copied. Half of the free space is left for the runs.
static off_t room_for_copies(int fd)
{
	struct statvfs disk;
	if (fstatvfs(fd, &disk) != 0 || disk.f_blocks == 0)
		return MOST_COPIED_BYTES;
	const uint64_t half = (uint64_t)disk.f_bavail * disk.f_frsize / 2;
	return half < MOST_COPIED_BYTES ? (off_t)half : MOST_COPIED_BYTES;
}

Mirror scratch_create(void)
{
	if (!getcwd(origin, sizeof origin))
		DIE("cannot find the current directory: %s", strerror(errno));
	make_root();
	Mirror scratch = {.fd = build_path(), .origin = origin};
	scratch.most_bytes = room_for_copies(scratch.fd);
	mirror_fill(&scratch);

	char path[2 * PATH_MAX];
	snprintf(path, sizeof path, "%s%s", root, origin);
	if (setenv("PWD", path, true) != 0)
		DIE("%s", strerror(errno));
	return scratch;
}
