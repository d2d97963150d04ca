// Draws boards by the recipe of camelot(7).
#include "generate/uniform.h"

// The top half of SplitMix64's next output.
static uint32_t random_word(UniformGenerator *generator)
{
	uint64_t z = generator->state += 0x9e3779b97f4a7c15;
	z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
	z = (z ^ z >> 27) * 0x94d049bb133111eb;
	return (uint32_t)((z ^ z >> 31) >> 32);
}

// Lemire's method: scale a word, and reject the few that would favour some results.
static int random_below(UniformGenerator *generator, int limit)
{
	const uint32_t bound = (uint32_t)limit;
	for (;;) {
		const uint64_t scaled = (uint64_t)random_word(generator) * bound;
		if ((uint32_t)scaled >= bound || (uint32_t)scaled >= -bound % bound)
			return (int)(scaled >> 32);
	}
}

// One step of a Fisher-Yates shuffle, which is fair whatever order the deck was left in.
static Square draw(UniformGenerator *generator, int drawn)
{
	const int chosen =
		drawn + random_below(generator, generator->size.cols * generator->size.rows - drawn);
	const Square square = generator->deck[chosen];
	generator->deck[chosen] = generator->deck[drawn];
	generator->deck[drawn] = square;
	return square;
}

void uniform_start(UniformGenerator *generator, uint64_t seed, Size size, Range knights)
{
	generator->state = seed;
	generator->size = size;
	generator->knights = knights;
	for (int i = 0; i < size.cols * size.rows; i++)
		generator->deck[i] = square_at(i / size.rows, i % size.rows);
}

void uniform_next(UniformGenerator *generator, Board *board)
{
	const Range knights = generator->knights;
	board->size = generator->size;
	board->knight_count = knights.least + random_below(generator, knights.most - knights.least + 1);
	board->king = draw(generator, 0);
	for (int n = 0; n < board->knight_count; n++)
		board->knights[n] = draw(generator, n + 1);
}
