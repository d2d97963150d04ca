// Linked into camelot-test in place of rename and faccessat. The first fails as it does where a
// file is mounted, and the second as it does for a program on a noexec mount.
#include <errno.h>

int rename(const char *from, const char *to);
int faccessat(int directory, const char *name, int mode, int flags);

int rename(const char *from, const char *to)
{
	(void)from, (void)to;
	errno = EBUSY;
	return -1;
}

int faccessat(int directory, const char *name, int mode, int flags)
{
	(void)directory, (void)name, (void)mode, (void)flags;
	errno = EACCES;
	return -1;
}
