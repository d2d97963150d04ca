// The general solver's unit of work: a run of squares up one column. Its loops have a fixed length,
// so that compilers turn each into a few vector instructions.
#ifndef CORE_STRIP_H
#define CORE_STRIP_H

#include "base/compiler.h"
#include "core/distances.h"

#include <string.h>

enum {
	STRIP = 32, // This many bytes fill one AVX2 vector, and cover a column of USACO's boards.
	STRIPS_A_COLUMN = (MAX_ROWS + STRIP - 1) / STRIP,
	MAX_STRIPS = MAX_COLS * STRIPS_A_COLUMN,
	HOPELESS = 127,          // A square whose sum is this far above the least can never win.
	KNIGHTS_PER_PASS = 1024, // The distances of this many knights are added up at a time.
	NO_SUM = UINT16_MAX,     // Larger sums stop here. No board's least sum comes near it.
};

_Static_assert(READABLE_ROWS >= STRIPS_A_COLUMN * STRIP, "a strip reads beyond the last row");
_Static_assert((int)HOPELESS > MAX_ROWS, "the longest walk must beat a hopeless square");
_Static_assert(HOPELESS + READABLE_ROWS <= UINT8_MAX, "an excess plus a fare must fit a byte");
_Static_assert(MAX_ROWS + 2 * UNREACHABLE <= UINT8_MAX, "a walk plus two routes must fit a byte");
_Static_assert(4 * UNREACHABLE <= UINT8_MAX, "four distances must fit a byte");
_Static_assert(NO_SUM > KNIGHTS_PER_PASS * UNREACHABLE, "one pass must fit 16 bits");

typedef struct {
	// A square that is off the board, or out of the knights' reach, has NO_SUM.
	_Alignas(STRIP) uint16_t sums[STRIP];
	uint8_t excess[STRIP]; // each sum minus the board's least sum, but at most HOPELESS
	uint8_t fares[STRIP];  // the least found so far
	uint16_t least_sum;
	Square first;
} Strip;

// One knight's offer to fetch the king from one pick-up.
typedef struct {
	DistanceMap direct, onward; // from the knight, and from the pick-up
	uint8_t meet;               // the moves of both to the pick-up
} Offer;

// Returns the first square of the next strip, or NO_SQUARE after the last.
static inline Square strip_after(Square first, Size size)
{
	return square_after((Square)(first + STRIP - 1), size);
}

// Adds the distances of up to KNIGHTS_PER_PASS knights to the sums. Four distances fit a byte, so
// three in four additions can be the cheaper ones on bytes.
static inline void add_knights(uint16_t sums[restrict STRIP], const DistanceMap *knights, int count,
                               Square first)
{
	int n = 0;
	for (; n + 4 <= count; n += 4) {
		const uint8_t *const a = knights[n] + first, *const b = knights[n + 1] + first;
		const uint8_t *const c = knights[n + 2] + first, *const d = knights[n + 3] + first;
#pragma GCC unroll 2
		for (int i = 0; i < STRIP; i++)
			sums[i] += (uint8_t)(a[i] + b[i] + c[i] + d[i]);
	}
	for (; n < count; n++)
#pragma GCC unroll 2
		for (int i = 0; i < STRIP; i++)
			sums[i] += (knights[n] + first)[i];
}

// Marks each square that is off the board or out of the knight's reach with -1, and the others with
// 0. Widened to 16 bits, -1 is NO_SUM.
static inline void mark_closed(int8_t marks[restrict STRIP], Square first, Size size,
                               DistanceMap knight)
{
	const uint8_t *const reach = knight + first;
	uint8_t row = (uint8_t)square_row(first);
	for (int i = 0; i < STRIP; i++, row++)
		marks[i] = (int8_t) - ((row >= (uint8_t)size.rows) | (reach[i] == UNREACHABLE));
}

static inline void strip_add_up(Strip *restrict strip, Square first, Size size,
                                const DistanceMap *knights, int count)
{
	uint16_t *const sums = strip->sums;
	int8_t closed[STRIP];
	mark_closed(closed, first, size, knights[0]);
	for (int i = 0; i < STRIP; i++)
		sums[i] = (knights[0] + first)[i];
	add_knights(sums, knights + 1, min(count, KNIGHTS_PER_PASS) - 1, first);
	for (int n = KNIGHTS_PER_PASS; n < count; n += KNIGHTS_PER_PASS) {
		uint16_t more[STRIP] = {0};
		add_knights(more, knights + n, min(count - n, KNIGHTS_PER_PASS), first);
		for (int i = 0; i < STRIP; i++) // ~sum is the room that is left below NO_SUM.
			sums[i] += min_word(more[i], (uint16_t)~sums[i]);
	}
	uint16_t least = NO_SUM;
	for (int i = 0; i < STRIP; i++) {
		sums[i] |= (uint16_t)closed[i];
		least = min_word(least, sums[i]);
	}
	strip->least_sum = least;
	strip->first = first;
}

static inline void strip_find_excess(Strip *strip, uint16_t least_sum)
{
	for (int i = 0; i < STRIP; i++)
		strip->excess[i] = (uint8_t)min_word((uint16_t)(strip->sums[i] - least_sum), HOPELESS);
}

static inline void strip_price_walks(Strip *strip, Square king)
{
	const uint8_t across = (uint8_t)abs(square_col(strip->first) - square_col(king));
	const uint8_t kings_row = (uint8_t)square_row(king);
	uint8_t row = (uint8_t)square_row(strip->first);
	for (int i = 0; i < STRIP; i++, row++)
		strip->fares[i] =
			max_byte(across, (uint8_t)(max_byte(row, kings_row) - min_byte(row, kings_row)));
}

// Lowers each fare to the best offer's: its moves to the pick-up and on, less the direct route.
static inline void strip_price_offers(Strip *restrict strip, const Offer *offers, int count)
{
	const size_t first = strip->first;
	for (const Offer *offer = offers; offer < offers + count; offer++) {
		const uint8_t *const direct = offer->direct + first, *const onward = offer->onward + first;
		const uint8_t meet = offer->meet;
#pragma GCC unroll 2
		for (int i = 0; i < STRIP; i++)
			strip->fares[i] = min_byte(strip->fares[i], (uint8_t)(meet + onward[i] - direct[i]));
	}
}

// Lowers each byte of `least` to the excess plus the fare of the square in the same place.
static inline void strip_fold_costs(const Strip *strip, uint8_t least[restrict STRIP])
{
#pragma GCC unroll 2
	for (int i = 0; i < STRIP; i++)
		least[i] = min_byte(least[i], (uint8_t)(strip->excess[i] + strip->fares[i]));
}

static inline uint8_t least_byte(const uint8_t bytes[static STRIP])
{
	uint8_t least = UINT8_MAX;
	for (int i = 0; i < STRIP; i++)
		least = min_byte(least, bytes[i]);
	return least;
}

// Whether a fare of `steps` would improve on some square's fare, and bring its cost within `bound`.
static inline bool strip_may_gain(const Strip *strip, uint8_t steps, uint8_t bound)
{
	union {
		uint8_t bytes[STRIP];
		uint64_t words[STRIP / 8];
	} gains;
#pragma GCC unroll 2
	for (int i = 0; i < STRIP; i++)
		gains.bytes[i] = (uint8_t) - ((strip->fares[i] > steps) &
		                              ((uint8_t)(strip->excess[i] + steps) <= bound));
	_Static_assert(COUNT_OF(gains.words) == 4, "the four words must cover the strip");
	return gains.words[0] | gains.words[1] | gains.words[2] | gains.words[3];
}

#endif
