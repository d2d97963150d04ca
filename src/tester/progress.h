// One line on standard error that says what the tester is doing. It shows only on a terminal.
#ifndef TESTER_PROGRESS_H
#define TESTER_PROGRESS_H

#include "base/compiler.h"

PRINTF_LIKE(1, 2) void progress_show(const char *format, ...);
void progress_clear(void);

#endif
