#include "generate/uniform.h"

// The top half of SplitMix64's next output.
static uint32_t random_word(Dealer *dealer)
{
	uint64_t z = dealer->state += 0x9e3779b97f4a7c15;
	z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
	z = (z ^ z >> 27) * 0x94d049bb133111eb;
	return (uint32_t)((z ^ z >> 31) >> 32);
}

// Lemire's method: scale a word, and reject the few that would favour some results.
static int random_below(Dealer *dealer, int limit)
{
	const uint32_t bound = (uint32_t)limit;
	for (;;) {
		const uint64_t scaled = (uint64_t)random_word(dealer) * bound;
		if ((uint32_t)scaled >= bound || (uint32_t)scaled >= -bound % bound)
			return (int)(scaled >> 32);
	}
}

// One step of a Fisher-Yates shuffle, which is fair whatever order the deck was left in.
static Square draw(Dealer *dealer, int drawn)
{
	const int chosen = drawn + random_below(dealer, dealer->size.cols * dealer->size.rows - drawn);
	const Square square = dealer->deck[chosen];
	dealer->deck[chosen] = dealer->deck[drawn];
	dealer->deck[drawn] = square;
	return square;
}

void dealer_start(Dealer *dealer, uint64_t seed, Size size, Range knights)
{
	dealer->state = seed;
	dealer->size = size;
	dealer->knights = knights;
	for (int i = 0; i < size.cols * size.rows; i++)
		dealer->deck[i] = square_at(i / size.rows, i % size.rows);
}

void dealer_deal(Dealer *dealer, Board *board)
{
	const Range knights = dealer->knights;
	board->size = dealer->size;
	board->knight_count = knights.least + random_below(dealer, knights.most - knights.least + 1);
	board->king = draw(dealer, 0);
	for (int n = 0; n < board->knight_count; n++)
		board->knights[n] = draw(dealer, n + 1);
}
