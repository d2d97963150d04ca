// Diagnostics and exit statuses.
#ifndef CLI_DIAG_H
#define CLI_DIAG_H

#include "parse/cursor.h"

typedef enum { STATUS_OK, STATUS_INVALID, STATUS_TROUBLE } Status;

static inline Status status_worst(Status a, Status b)
{
	return a > b ? a : b;
}

// Writes one line to standard error, with anything that a terminal would act on escaped.
PRINTF_LIKE(1, 2) void diag(const char *format, ...);

#endif
