// Linked into camelot-test in place of rename, to fail as it does where a file is mounted.
#include <errno.h>

int rename(const char *from, const char *to);

int rename(const char *from, const char *to)
{
	(void)from;
	(void)to;
	errno = EBUSY;
	return -1;
}
