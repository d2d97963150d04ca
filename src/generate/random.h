// Random numbers that are the same on every platform. Users keep seeds, so they must never change.
#ifndef GENERATE_RANDOM_H
#define GENERATE_RANDOM_H

#include "base/numbers.h"

typedef struct {
	uint64_t state; // at first the seed
} Random;

// Returns the top half of SplitMix64's next output.
static inline uint32_t random_word(Random *random)
{
	uint64_t z = random->state += 0x9e3779b97f4a7c15;
	z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
	z = (z ^ z >> 27) * 0x94d049bb133111eb;
	return (uint32_t)((z ^ z >> 31) >> 32);
}

// Returns a number below the limit, by Lemire's method. It scales a word to the limit, and draws
// again for the few words that would make some results likelier than others.
static inline int random_below(Random *random, int limit)
{
	const uint32_t bound = (uint32_t)limit;
	for (;;) {
		const uint64_t scaled = (uint64_t)random_word(random) * bound;
		if ((uint32_t)scaled >= bound || (uint32_t)scaled >= -bound % bound)
			return (int)(scaled >> 32);
	}
}

// Returns a number from `least` to `most`, or `least` if that is the greater.
static inline int random_between(Random *random, int least, int most)
{
	return least + random_below(random, max(most - least, 0) + 1);
}

#endif
