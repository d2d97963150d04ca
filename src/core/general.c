// Sums the knights' distances to every square, then prices the king only where the sum leaves a
// chance. Both work on strips of a column, in loops of fixed length that compilers vectorise.
#include "core/general.h"

#include "core/sums.h"

typedef struct {
	Square square;
	int steps;
	DistanceMap map;
} Pickup;

typedef struct {
	const Board *board;
	DistanceMap knights[MAX_SQUARES];
	int pickup_count;
	Pickup pickups[MAX_PICKUPS]; // those that the knights can reach, nearest the king first
} BoardMaps;

static void list_pickups(BoardMaps *maps, Distances *distances)
{
	const DistanceMap reach = maps->knights[0];
	maps->pickup_count = 0;
	for (int steps = 0, count = 1; count > 0; steps++) {
		Square squares[8];
		count = pickups_at(maps->board->size, maps->board->king, steps, squares);
		for (int i = 0; i < count; i++)
			if (reach[squares[i]] != UNREACHABLE)
				maps->pickups[maps->pickup_count++] =
					(Pickup){squares[i], steps, distances_from(distances, squares[i])};
	}
}

static void price_walks(uint8_t fares[restrict STRIP], Square king, Square first)
{
	const int across = abs(square_col(first) - square_col(king));
	const int along = square_row(first) - square_row(king);
	for (int i = 0; i < STRIP; i++)
		fares[i] = (uint8_t)max(across, abs(along + i));
}

// Lowers the fares to what they are with the best knight by way of this pick-up.
static void price_rides(uint8_t fares[restrict STRIP], const BoardMaps *maps, const Pickup *pickup,
                        Square first)
{
	const uint8_t *const onward = pickup->map + first;
	for (int n = 0; n < maps->board->knight_count; n++) {
		const uint8_t meet = (uint8_t)(pickup->steps + maps->knights[n][pickup->square]);
		const uint8_t *const direct = maps->knights[n] + first;
#pragma GCC unroll 2
		for (int i = 0; i < STRIP; i++)
			fares[i] = min_byte(fares[i], (uint8_t)(meet + onward[i] - direct[i]));
	}
}

static int32_t least_total(const Strip *strip, const uint8_t fares[static STRIP])
{
	uint8_t least = UINT8_MAX;
#pragma GCC unroll 2
	for (int i = 0; i < STRIP; i++)
		least = min_byte(least, (uint8_t)(strip->excess[i] + fares[i]));
	return strip->least + least;
}

// A fare is at least the king's steps, so the pick-ups are tried only until those alone lose.
static Solution improve_in_strip(Solution best, const BoardMaps *maps, const Strip *strip)
{
	uint8_t fares[STRIP];
	price_walks(fares, maps->board->king, strip->first);
	int32_t moves = least_total(strip, fares);
	for (const Pickup *pickup = maps->pickups;
	     pickup < maps->pickups + maps->pickup_count &&
	     strip->least + pickup->steps <= min(moves, best.moves);
	     pickup++) {
		price_rides(fares, maps, pickup, strip->first);
		moves = least_total(strip, fares);
	}
	if (moves > best.moves)
		return best;
	int i = 0;
	while (strip->least + strip->excess[i] + fares[i] != moves)
		i++;
	const Solution found = {moves, (Square)(strip->first + i)};
	return found.moves < best.moves || found.square < best.square ? found : best;
}

static Solution find_best(const BoardMaps *maps, const Sums *sums)
{
	Solution best = improve_in_strip((Solution){INT32_MAX, 0}, maps, sums->lowest);
	for (const Strip *strip = sums->strips; strip < sums->strips + sums->count; strip++)
		if (strip != sums->lowest && strip->least <= best.moves)
			best = improve_in_strip(best, maps, strip);
	return best;
}

#ifdef HAVE_AVX2
// Built again for wider vectors, like the sums. Boards with few knights take a sixth less time.
AVX2 __attribute__((flatten)) static Solution find_best_avx2(const BoardMaps *maps,
                                                             const Sums *sums)
{
	return find_best(maps, sums);
}
#endif

Solution general_solve(Kernel kernel, Distances *distances, const Board *board)
{
	if (board->knight_count < 1)
		return (Solution){0, board->king};
	BoardMaps maps;
	maps.board = board;
	distances_set_size(distances, board->size);
	for (int n = 0; n < board->knight_count; n++) {
		maps.knights[n] = distances_from(distances, board->knights[n]);
		if (maps.knights[0][board->knights[n]] == UNREACHABLE)
			return (Solution){IMPOSSIBLE, board->knights[n]};
	}
	list_pickups(&maps, distances);

	Sums sums;
	sums_fill(kernel, &sums, board->size, maps.knights, board->knight_count);
	return FOR_KERNEL(kernel, find_best, find_best_avx2)(&maps, &sums);
}
