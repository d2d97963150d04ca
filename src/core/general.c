// Sums the knights' distances to every square, then prices the king only where the sum leaves a
// chance. Both work on strips of a column, in loops of fixed length that compilers vectorise.
#include "core/general.h"

#include "core/fare.h"

enum {
	STRIP = 32, // squares: the bytes of two small vectors, and a whole column of USACO's boards
	MAX_STRIPS = MAX_COLS * ((MAX_ROWS + STRIP - 1) / STRIP),
	HOPELESS = 127,          // more than the king's longest walk, yet the two together fit a byte
	KNIGHTS_PER_PASS = 1024, // whose distances add up within 16 bits
	PROHIBITIVE = 1 << 20,   // more than any sum
};

// A run of squares up one column. Those off the board or out of the knights' reach are HOPELESS.
typedef struct {
	Square first;
	int32_t least;         // of its sums
	uint8_t excess[STRIP]; // each square's sum less that, up to HOPELESS
} Strip;

typedef struct {
	int count;
	Strip strips[MAX_STRIPS];
	const Strip *lowest; // one with the least sum of all
} Sums;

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

// Four distances fit a byte, so only every fourth addition is a wide one.
static void add_knights(int32_t totals[restrict STRIP], const DistanceMap *knights, int count,
                        Square first)
{
	uint16_t sums[STRIP] = {0};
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
	for (int i = 0; i < STRIP; i++)
		totals[i] += sums[i];
}

static void sum_strip(int32_t totals[restrict STRIP], const BoardMaps *maps, Square first)
{
	const int rows = maps->board->size.rows - square_row(first), count = maps->board->knight_count;
	const uint8_t *const reach = maps->knights[0] + first;
	for (int i = 0; i < STRIP; i++)
		totals[i] = ((i >= rows) | (reach[i] == UNREACHABLE)) ? PROHIBITIVE : 0;
	for (int n = 0; n < count; n += KNIGHTS_PER_PASS)
		add_knights(totals, maps->knights + n, min(count - n, KNIGHTS_PER_PASS), first);
}

static void fill_strip(Strip *restrict strip, const BoardMaps *maps, Square first)
{
	int32_t totals[STRIP];
	sum_strip(totals, maps, first);
	int32_t least = INT32_MAX;
	for (int i = 0; i < STRIP; i++)
		least = min(least, totals[i]);
	strip->first = first;
	strip->least = least;
	for (int i = 0; i < STRIP; i++)
		strip->excess[i] = (uint8_t)min(totals[i] - least, HOPELESS);
}

// Goes through a board's strips in order, from square 0 to NO_SQUARE.
static Square strip_after(Square first, Size size)
{
	return square_after((Square)(first + STRIP - 1), size);
}

static void add_up(Sums *sums, const BoardMaps *maps)
{
	sums->count = 0;
	sums->lowest = sums->strips;
	for (Square first = 0; first != NO_SQUARE; first = strip_after(first, maps->board->size)) {
		Strip *const strip = &sums->strips[sums->count++];
		fill_strip(strip, maps, first);
		if (strip->least < sums->lowest->least)
			sums->lowest = strip;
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

static Solution find_best(const BoardMaps *maps)
{
	Sums sums;
	add_up(&sums, maps);
	Solution best = improve_in_strip((Solution){INT32_MAX, 0}, maps, sums.lowest);
	for (const Strip *strip = sums.strips; strip < sums.strips + sums.count; strip++)
		if (strip != sums.lowest && strip->least <= best.moves)
			best = improve_in_strip(best, maps, strip);
	return best;
}

#ifdef HAVE_AVX2
// The same code, built again for wider vectors, takes a fifth less time.
AVX2 __attribute__((flatten)) static Solution find_best_avx2(const BoardMaps *maps)
{
	return find_best(maps);
}
#endif

// Returns the index of a knight that the first cannot meet, or 0 if there is none.
static int find_maps(BoardMaps *maps, Distances *distances, const Board *board)
{
	maps->board = board;
	distances_set_size(distances, board->size);
	for (int n = 0; n < board->knight_count; n++) {
		maps->knights[n] = distances_from(distances, board->knights[n]);
		if (maps->knights[0][board->knights[n]] == UNREACHABLE)
			return n;
	}
	list_pickups(maps, distances);
	return 0;
}

Solution general_solve(Kernel kernel, Distances *distances, const Board *board)
{
	if (board->knight_count < 1)
		return (Solution){0, board->king};
	BoardMaps maps;
	const int apart = find_maps(&maps, distances, board);
	if (apart)
		return (Solution){IMPOSSIBLE, board->knights[apart]};
	return FOR_KERNEL(kernel, find_best, find_best_avx2)(&maps);
}

static uint8_t highest_fare(const uint8_t fares[static STRIP])
{
	uint8_t highest = 0;
	for (int i = 0; i < STRIP; i++)
		highest = fares[i] > highest ? fares[i] : highest;
	return highest;
}

static void map_strip(CostMap *map, const BoardMaps *maps, Square first)
{
	int32_t totals[STRIP];
	uint8_t fares[STRIP];
	sum_strip(totals, maps, first);
	price_walks(fares, maps->board->king, first);
	for (int i = 0; i < STRIP; i++)
		fares[i] = totals[i] < PROHIBITIVE ? fares[i] : 0;
	for (int p = 0; p < maps->pickup_count && maps->pickups[p].steps < highest_fare(fares); p++)
		price_rides(fares, maps, &maps->pickups[p], first);
	for (int i = 0; i < STRIP; i++) {
		map->sums[first + i] = totals[i] < PROHIBITIVE ? totals[i] : IMPOSSIBLE;
		map->costs[first + i] = map->sums[first + i] + fares[i];
	}
}

static void map_lone_king(CostMap *map, const Board *board)
{
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, board->size)) {
		map->sums[square] = 0;
		map->costs[square] = king_distance(board->king, square);
	}
}

void general_map(Distances *distances, const Board *board, CostMap *map)
{
	BoardMaps maps;
	if (board->knight_count < 1)
		map_lone_king(map, board);
	else if (find_maps(&maps, distances, board) == 0)
		for (Square first = 0; first != NO_SQUARE; first = strip_after(first, board->size))
			map_strip(map, &maps, first);
}
