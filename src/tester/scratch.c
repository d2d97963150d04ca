// Mirrors directories, and removes whatever a program has made of the mirror.
#include "tester/scratch.h"

#include "cli/diag.h"
#include "stream/io.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

// Copies keep the user's files from harm. Beyond this budget, links keep a large directory quick.
enum { COPY_BUDGET = 8 << 20, COST_OF_A_FILE = 16 << 10 };

const char *const input_names[2] = {"CAMELOT.IN", "camelot.in"};
const char *const output_names[2] = {"CAMELOT.OUT", "camelot.out"};

// Global because an exit handler takes no argument. Both are filled once.
static char root[PATH_MAX], origin[PATH_MAX];

static DIR *open_directory(int parent, const char *name)
{
	const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	return fd < 0 ? NULL : fdopendir(fd);
}

// NULL at the end.
static const char *next_name(DIR *directory)
{
	for (const struct dirent *entry; (entry = readdir(directory));)
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			return entry->d_name;
	return NULL;
}

// A hash of the names in a directory, whatever their order.
static uint64_t hash_names(int fd)
{
	DIR *const directory = open_directory(fd, ".");
	if (!directory)
		return 0;
	uint64_t sum = 0;
	for (const char *name; (name = next_name(directory));) {
		uint64_t hash = 1;
		while (*name)
			hash = (hash ^ (unsigned char)*name++) * 0x100000001b3;
		sum += hash;
	}
	closedir(directory);
	return sum;
}

// Follows no link. A directory that changes while it is read may hide entries, so it reads again.
static bool remove_tree(int parent, const char *name) // NOLINT(misc-no-recursion): it is a tree
{
	struct stat status;
	if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
		return unlinkat(parent, name, 0) == 0;
	fchmodat(parent, name, S_IRWXU, 0);
	DIR *const directory = open_directory(parent, name);
	if (!directory)
		return false;
	for (bool has_removed = true; has_removed; rewinddir(directory)) {
		has_removed = false;
		for (const char *entry; (entry = next_name(directory));)
			has_removed |= remove_tree(dirfd(directory), entry);
	}
	closedir(directory);
	return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

void scratch_remove(void)
{
	if (!remove_tree(AT_FDCWD, root) && errno != ENOENT)
		diag("cannot remove %s: %s", root, strerror(errno));
}

static bool copy_bytes(int from, int to)
{
	char bytes[1 << 16];
	ssize_t count;
	while ((count = io_read(from, bytes, sizeof bytes)) > 0)
		if (!io_write_all(to, (Span){bytes, bytes + count}))
			return false;
	return count == 0;
}

// Fails too where the copy could not be run, on a file system that allows no programs.
static bool copy_file(const char *path, mode_t mode, int target, const char *name)
{
	const int from = open(path, O_RDONLY);
	if (from < 0)
		return false;
	const int to = openat(target, name, O_WRONLY | O_CREAT | O_EXCL, mode & 0777);
	const bool is_copied = to >= 0 && copy_bytes(from, to) &&
	                       (!(mode & S_IXUSR) || faccessat(target, name, X_OK, 0) == 0);
	close(from);
	if (to >= 0)
		close(to);
	if (to >= 0 && !is_copied)
		unlinkat(target, name, 0);
	return is_copied;
}

static bool is_task_file(const char *name)
{
	return strcasecmp(name, input_names[0]) == 0 || strcasecmp(name, output_names[0]) == 0;
}

// What cannot be mirrored is left out: the program will say so if it misses it.
static void mirror(const char *source, int target)
{
	DIR *const directory = opendir(source);
	if (!directory)
		return;
	off_t budget = COPY_BUDGET;
	for (const char *name; (name = next_name(directory));) {
		char path[2 * PATH_MAX];
		struct stat status;
		snprintf(path, sizeof path, "%s/%s", source, name);
		if (is_task_file(name) || stat(path, &status) != 0)
			continue;
		const off_t cost = status.st_size + COST_OF_A_FILE;
		if (S_ISREG(status.st_mode) && cost <= budget &&
		    copy_file(path, status.st_mode, target, name))
			budget -= cost;
		else if (symlinkat(path, target, name) != 0 && errno != EEXIST)
			DIE("cannot fill %s: %s", root, strerror(errno));
	}
	closedir(directory);
}

static int most_climbs(char *const *command)
{
	int most = 0;
	for (; *command; command++) {
		int climbs = 0;
		for (const char *dots = *command; (dots = strstr(dots, "..")); dots += 2)
			climbs++;
		most = climbs > most ? climbs : most;
	}
	return most;
}

static int count_slashes(const char *path)
{
	int count = 0;
	for (; *path; path++)
		count += *path == '/';
	return count;
}

static int make_directory(int parent, const char *name)
{
	mkdirat(parent, name, S_IRWXU);
	const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	if (fd < 0)
		DIE("cannot make a directory in %s: %s", root, strerror(errno));
	return fd;
}

// Builds the last parts of the origin's path under the root, each with a mirror of its neighbours.
static int build_parents(int climbs)
{
	int fd = make_directory(AT_FDCWD, root);
	for (const char *slash = origin; slash && slash[1]; slash = strchr(slash + 1, '/')) {
		const int depth = count_slashes(slash);
		if (depth > climbs + 1)
			continue;
		char parent[PATH_MAX], name[PATH_MAX];
		snprintf(parent, sizeof parent, "%.*s", (int)(slash + 1 - origin), origin);
		snprintf(name, sizeof name, "%.*s", (int)strcspn(slash + 1, "/"), slash + 1);
		const int child = make_directory(fd, name);
		if (depth <= climbs)
			mirror(parent, fd);
		close(fd);
		fd = child;
	}
	return fd;
}

Scratch scratch_create(char *const *command)
{
	const char *const wanted = getenv("TMPDIR"), *const place = wanted && *wanted ? wanted : "/tmp";
	if (!getcwd(origin, sizeof origin))
		DIE("cannot find the current directory: %s", strerror(errno));
	snprintf(root, sizeof root, "%s/camelot-test-XXXXXX", place);
	if (!mkdtemp(root))
		DIE("cannot make a directory in %s: %s", place, strerror(errno));
	atexit(scratch_remove);
	const int fd = build_parents(most_climbs(command));
	mirror(origin, fd);
	return (Scratch){fd, hash_names(fd)};
}

void scratch_reset(Scratch *scratch)
{
	fchmod(scratch->fd, S_IRWXU);
	for (int i = 0; i < 2; i++) {
		unlinkat(scratch->fd, input_names[i], 0);
		unlinkat(scratch->fd, output_names[i], 0);
	}
	if (hash_names(scratch->fd) == scratch->names)
		return;
	DIR *const directory = open_directory(scratch->fd, ".");
	if (directory) {
		for (const char *name; (name = next_name(directory));)
			remove_tree(scratch->fd, name);
		closedir(directory);
	}
	mirror(origin, scratch->fd);
	scratch->names = hash_names(scratch->fd);
}
