// Hints for the compilers that take them.
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#endif
