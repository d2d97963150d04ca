// Draws boards by the recipe of camelot(7).
#include "generate/uniform.h"

// Draws a square by a step of a Fisher-Yates shuffle, which is fair whatever the deck's order.
static Square draw(UniformGenerator *generator, int drawn)
{
	const int chosen = drawn + random_below(&generator->random, size_area(generator->size) - drawn);
	const Square square = generator->deck[chosen];
	generator->deck[chosen] = generator->deck[drawn];
	generator->deck[drawn] = square;
	return square;
}

void uniform_start(UniformGenerator *generator, uint64_t seed, Size size, Range knights)
{
	generator->random = (Random){seed};
	generator->size = size;
	generator->knights = knights;
	for (int i = 0; i < size_area(size); i++)
		generator->deck[i] = square_at(i / size.rows, i % size.rows);
}

void uniform_next(UniformGenerator *generator, Board *board)
{
	const Range knights = generator->knights;
	board->size = generator->size;
	board->knight_count = random_between(&generator->random, knights.least, knights.most);
	board->king = draw(generator, 0);
	for (int n = 0; n < board->knight_count; n++)
		board->knights[n] = draw(generator, n + 1);
}
