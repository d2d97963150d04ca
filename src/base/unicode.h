#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/span.h"

#include <stdint.h>

enum { NOT_UTF8 = -1 };

// Removes the first character from text that is not empty, and returns its code. A byte that
// starts no valid character is taken alone, as NOT_UTF8.
int32_t utf8_take(Span *text);

#endif
