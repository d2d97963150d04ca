// Sums the knights' distances to every square. Then it lowers the king's fares by one ring of
// pick-ups after another, in the strips that can still hold the best square.
#include "core/general.h"

#include "core/fare.h"
#include "core/strip.h"

enum { MOST_OFFERS = 64 }; // priced at a time: on a crowded board the first few settle every fare

typedef struct {
	const Board *board;
	Distances *distances;
	DistanceMap knights[MAX_SQUARES];
	int strip_count, open_count, offer_count;
	Strip strips[MAX_STRIPS];
	Strip *open[MAX_STRIPS]; // those whose fares may yet matter
	Offer offers[MOST_OFFERS];
	_Alignas(STRIP) uint8_t least_costs[STRIP]; // of all strips, place by place
	bool wants_every_cost;
	uint8_t bound; // no square that costs more than this beyond the least sum matters
} Search;

static void start_search(Search *search, Distances *distances, const Board *board,
                         bool wants_every_cost)
{
	search->board = board;
	search->distances = distances;
	search->wants_every_cost = wants_every_cost;
	search->strip_count = search->open_count = search->offer_count = 0;
	search->bound = (uint8_t)max(board->size.cols, board->size.rows); // more than any walk
	memset(search->least_costs, UINT8_MAX, STRIP);
	distances_set_size(distances, board->size);
	for (int n = 0; n < board->knight_count; n++)
		search->knights[n] = distances_from(distances, board->knights[n]);
}

// Returns the least sum.
static uint16_t add_up(Search *search)
{
	const Board *const board = search->board;
	uint16_t least = NO_SUM;
	for (Square first = 0; first != NO_SQUARE; first = strip_after(first, board->size)) {
		Strip *const strip = &search->strips[search->strip_count++];
		strip_add_up(strip, first, board->size, search->knights, board->knight_count);
		least = min_word(least, strip->least_sum);
	}
	return least;
}

// Prices the offers in hand. Those to come have at least `steps`, and so has any fare by them.
static void price_offers(Search *search, int steps)
{
	Strip **const open = search->open, **const end = open + search->open_count, **kept = open;
	for (Strip **strip = open; strip < end; strip++) {
		strip_price_offers(*strip, search->offers, search->offer_count);
		strip_fold_costs(*strip, search->least_costs);
	}
	if (!search->wants_every_cost)
		search->bound = min_byte(search->bound, least_byte(search->least_costs));
	for (Strip **strip = open; strip < end; strip++) {
		*kept = *strip;
		kept += strip_may_gain(*strip, (uint8_t)steps, search->bound);
	}
	search->open_count = (int)(kept - open);
	search->offer_count = 0;
}

// A knight need not offer if he could meet the king up to three steps earlier on his walk, and
// bring him here for no more moves.
static void collect_offers(Search *search, Square pickup, int steps)
{
	const Board *const board = search->board;
	const DistanceMap onward = distances_from(search->distances, pickup);
	const int back = min(steps, 3);
	const Square earlier = (Square)(pickup + (board->king - pickup) / max(steps, 1) * back);
	const int lead = steps ? back - onward[earlier] : -1;
	for (int n = 0; n < board->knight_count && search->open_count > 0; n++) {
		const DistanceMap direct = search->knights[n];
		search->offers[search->offer_count] =
			(Offer){direct, onward, (uint8_t)(steps + direct[pickup])};
		search->offer_count += direct[earlier] > direct[pickup] + lead;
		if (search->offer_count == MOST_OFFERS)
			price_offers(search, steps);
	}
}

static void lower_fares(Search *search)
{
	const Board *const board = search->board;
	for (int steps = 0, count = 1; count > 0 && search->open_count > 0 && steps <= search->bound;
	     steps++) {
		Square pickups[8];
		count = pickups_at(board->size, board->king, steps, pickups);
		for (int i = 0; i < count; i++)
			if (search->knights[0][pickups[i]] != UNREACHABLE)
				collect_offers(search, pickups[i], steps);
		if (search->offer_count > 0 || steps == 0)
			price_offers(search, steps + 1);
	}
}

static void open_strip(Search *search, Strip *strip)
{
	strip_price_walks(strip, search->board->king);
	search->open[search->open_count++] = strip;
}

static Solution find_best(Search *search)
{
	const uint16_t least_sum = add_up(search);
	for (Strip *strip = search->strips; strip < search->strips + search->strip_count; strip++)
		if (strip->least_sum - least_sum <= search->bound) {
			strip_find_excess(strip, least_sum);
			open_strip(search, strip);
		}
	lower_fares(search);

	for (const Strip *strip = search->strips;; strip++)
		if (strip->least_sum - least_sum <= search->bound) {
			uint8_t costs[STRIP];
			for (int i = 0; i < STRIP; i++)
				costs[i] = (uint8_t)(strip->excess[i] + strip->fares[i]);
			const uint8_t *const best = memchr(costs, search->bound, STRIP);
			if (best)
				return (Solution){least_sum + search->bound,
				                  (Square)(strip->first + (best - costs))};
		}
}

#ifdef HAVE_AVX2
// The same code, built again for wider vectors.
AVX2 FLATTEN static Solution find_best_avx2(Search *search)
{
	return find_best(search);
}
#endif

Solution general_solve(Kernel kernel, Distances *distances, const Board *board)
{
	if (board->knight_count < 1)
		return (Solution){0, board->king};
	Search search;
	start_search(&search, distances, board, false);
	for (int n = 1; n < board->knight_count; n++)
		if (search.knights[0][board->knights[n]] == UNREACHABLE)
			return (Solution){IMPOSSIBLE, board->knights[n]};
	return FOR_KERNEL(kernel, find_best, find_best_avx2)(&search);
}

// These sums are exact however large, unlike the search's own.
static void map_sums(Search *search, Square first, CostMap *map)
{
	const Board *const board = search->board;
	Strip *const strip = &search->strips[search->strip_count++];
	int32_t *const sums = map->sums + first;
	memset(sums, 0, STRIP * sizeof *sums);
	for (int n = 0; n < board->knight_count; n += KNIGHTS_PER_PASS) {
		uint16_t more[STRIP] = {0};
		add_knights(more, search->knights + n, min(board->knight_count - n, KNIGHTS_PER_PASS),
		            first);
		for (int i = 0; i < STRIP; i++)
			sums[i] += more[i];
	}
	for (int i = 0; i < STRIP; i++) {
		const bool is_off =
			square_row(first) + i >= board->size.rows ||
			(board->knight_count > 0 && search->knights[0][first + i] == UNREACHABLE);
		sums[i] = is_off ? IMPOSSIBLE : sums[i];
		strip->excess[i] = is_off ? HOPELESS : 0;
	}
	strip->first = first;
	open_strip(search, strip);
}

void general_map(Distances *distances, const Board *board, CostMap *map)
{
	Search search;
	start_search(&search, distances, board, true);
	for (Square first = 0; first != NO_SQUARE; first = strip_after(first, board->size))
		map_sums(&search, first, map);
	if (board->knight_count > 0)
		lower_fares(&search);
	for (const Strip *strip = search.strips; strip < search.strips + search.strip_count; strip++)
		for (int i = 0, square = strip->first; i < STRIP; i++, square++)
			map->costs[square] =
				strip->excess[i] ? IMPOSSIBLE : map->sums[square] + strip->fares[i];
}
