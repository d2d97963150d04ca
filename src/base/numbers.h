// The lesser and the greater of two numbers, and a range of them.
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

typedef struct {
	int least, most;
} Range;

static inline int min(int a, int b)
{
	return a < b ? a : b;
}

static inline int max(int a, int b)
{
	return a > b ? a : b;
}

// These do the same for narrow types, which compilers turn into one instruction for a whole vector.
// With min() and max() they would widen each number first.
static inline uint8_t min_byte(uint8_t a, uint8_t b)
{
	return a < b ? a : b;
}

static inline uint8_t max_byte(uint8_t a, uint8_t b)
{
	return a > b ? a : b;
}

static inline uint16_t min_word(uint16_t a, uint16_t b)
{
	return a < b ? a : b;
}

#endif
