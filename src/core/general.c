// Adds up the knights' distances to every square. Then it lowers the king's fares by trying the
// pick-ups in rings: his own square, those one step away, those two steps away, and so on. A strip
// of squares stays open only while a farther pick-up could still make one of them the best.
#include "core/general.h"

#include "core/fare.h"
#include "core/strip.h"

// Offers are priced this many at a time, because on a crowded board the first few settle every
// fare.
enum { MOST_OFFERS = 64 };

typedef struct {
	const Board *board;
	Distances *distances;
	DistanceMap knights[MAX_SQUARES];
	int strip_count, open_count, offer_count;
	Strip strips[MAX_STRIPS];
	Strip *open[MAX_STRIPS]; // These strips' fares may still matter.
	Offer offers[MOST_OFFERS];
	_Alignas(STRIP) uint8_t least_costs[STRIP]; // for each place, the least among all strips
	bool wants_every_cost;
	uint8_t bound; // A square matters only if its cost is at most the least sum plus this.
} Search;

static void start_search(Search *search, Distances *distances, const Board *board,
                         bool wants_every_cost)
{
	search->board = board;
	search->distances = distances;
	search->wants_every_cost = wants_every_cost;
	search->strip_count = 0;
	search->open_count = 0;
	search->offer_count = 0;
	search->bound = (uint8_t)max(board->size.cols, board->size.rows); // This exceeds any walk.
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

// Prices the offers collected so far, and closes the strips that cannot gain from later ones. Every
// later offer has the king walk at least `steps`, so its fare is at least that.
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

// Returns the square `back` steps before the pick-up on the king's walk, which has `steps` in all.
// A square is column * COL_STRIDE + row, and every pick-up lies in a straight line from the king.
// So each step changes that number by the same amount: the whole difference divided by `steps`.
static Square earlier_on_walk(Square king, Square pickup, int steps, int back)
{
	if (steps == 0)
		return pickup;
	const int one_step_back = (king - pickup) / steps;
	return (Square)(pickup + one_step_back * back);
}

// Adds each knight's offer to fetch the king from this pick-up, unless a nearer pick-up is as good
// for that knight. Meeting `back` steps earlier saves the king those steps, and costs the jumps
// from there to here; the difference is `saving`. The knight offers only if the earlier square is
// farther from him by more than that. On the king's own square there is no earlier one, so all
// offer.
static void collect_offers(Search *search, Square pickup, int steps)
{
	const Board *const board = search->board;
	const DistanceMap onward = distances_from(search->distances, pickup);
	const int back = min(steps, 3);
	const Square earlier = earlier_on_walk(board->king, pickup, steps, back);
	const int saving = steps > 0 ? back - onward[earlier] : -1;
	for (int n = 0; n < board->knight_count && search->open_count > 0; n++) {
		const DistanceMap direct = search->knights[n];
		search->offers[search->offer_count] =
			(Offer){direct, onward, (uint8_t)(steps + direct[pickup])};
		// The offer is always stored but only sometimes counted, which avoids a branch.
		search->offer_count += direct[earlier] > direct[pickup] + saving;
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

	// The bound has come down to the best square's cost, so the first square with that cost wins.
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
// FLATTEN makes the compiler build all of find_best again here, with wider vectors.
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

// Adds up one strip exactly, since the search's own sums stop at NO_SUM, and opens it. A lone king
// can go anywhere, which a map without edges also says.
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
	int8_t closed[STRIP];
	const DistanceMap reach = board->knight_count > 0
	                              ? search->knights[0]
	                              : distances_by_offset(search->distances, board->king);
	mark_closed(closed, first, board->size, reach);
	for (int i = 0; i < STRIP; i++) {
		sums[i] = closed[i] ? IMPOSSIBLE : sums[i];
		strip->excess[i] = closed[i] ? HOPELESS : 0;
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
