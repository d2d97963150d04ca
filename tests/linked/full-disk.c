// Linked into camelot-test in place of fsync, to fail as it does when the disk is full.
#include <errno.h>
#include <unistd.h>

int fsync(int fd)
{
	(void)fd;
	errno = ENOSPC;
	return -1;
}
