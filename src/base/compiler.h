// What C11 lacks: hints for the compilers that take them, and the length of an array.
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define FLATTEN __attribute__((flatten)) // It inlines all that a function calls.
#else
#define FLATTEN
#define LIKELY(condition) (condition)
#define PRINTF_LIKE(string, first)
#endif

#define UNLIKELY(condition) (!LIKELY(!(condition)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
