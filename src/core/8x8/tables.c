// Fills the kernel's tables, as boards need them.
#include "core/8x8/kernel.h"

#include "core/fare.h"

static const Size size_8x8 = {8, 8};

static void fill_distances(Tables *tables, Distances *distances)
{
	distances_set_size(distances, size_8x8);
	for (unsigned from = 0; from < CELLS; from++) {
		tables->squares[from] = square_of(from);
		const DistanceMap map = distances_from(distances, square_of(from));
		for (unsigned to = 0; to < CELLS; to++)
			tables->distances[from].at[to] = map[square_of(to)];
	}
}

// Lowers each knight's fares to what they are by way of one pick-up, `steps` from the king. The
// copies tell compilers that nothing overlaps, so that they use vectors.
static void offer_pickup(Costs *fares, const Costs *distances, unsigned pickup, int steps)
{
	const Costs onward = distances[pickup];
	for (unsigned knight = 0; knight < CELLS; knight++) {
		const Costs direct = distances[knight];
		const uint8_t meet = (uint8_t)(steps + onward.at[knight]);
		uint8_t *const least = fares[knight].at;
		for (unsigned goal = 0; goal < CELLS; goal++)
			least[goal] =
				min_byte(least[goal], (uint8_t)(meet + onward.at[goal] - direct.at[goal]));
	}
}

// Sums each set of knights in a column, as its first knight plus a smaller set that is known.
static void fill_column_sums(Tables *tables)
{
	for (unsigned col = 0; col < 8; col++)
		for (unsigned knights = 1; knights < 256; knights++) {
			const Costs first = tables->distances[col * 8 + set_first(knights)];
			Costs sum = tables->column_sums[col][set_without_first(knights)];
			for (unsigned goal = 0; goal < CELLS; goal++)
				sum.at[goal] += first.at[goal];
			tables->column_sums[col][knights] = sum;
		}
	tables->has_column_sums = true;
}

// Fills bit_clear for one bit of the fares. It collects that bit from eight knights into one byte
// for each goal, in a loop that compilers can run for many goals at once.
static void slice_into_bits(CellSet bit_clear[][FARE_BITS], const Costs *fares, unsigned bit)
{
	for (unsigned first = 0; first < CELLS; first += 8) {
		Costs clear = {{0}};
		for (int knight = (int)first + 7; knight >= (int)first; knight--)
			for (unsigned goal = 0; goal < CELLS; goal++)
				clear.at[goal] =
					(uint8_t)(2 * clear.at[goal] + !(fares[knight].at[goal] & (uint8_t)(1 << bit)));
		for (unsigned goal = 0; goal < CELLS; goal++)
			bit_clear[goal][bit] |= (CellSet)clear.at[goal] << first;
	}
}

static void fill_fares(Tables *tables, size_t king)
{
	Costs *const fares = tables->fares[king];
	Costs on_foot;
	for (unsigned goal = 0; goal < CELLS; goal++)
		on_foot.at[goal] = (uint8_t)king_distance(square_of(king), square_of(goal));
	for (unsigned knight = 0; knight < CELLS; knight++)
		fares[knight] = on_foot;
	for (int steps = 0; steps < 8; steps++) {
		Square pickups[8];
		const int count = pickups_at(size_8x8, square_of(king), steps, pickups);
		for (int i = 0; i < count; i++)
			offer_pickup(fares, tables->distances, cell_of(pickups[i]), steps);
	}
	for (unsigned bit = 0; bit < FARE_BITS; bit++)
		slice_into_bits(tables->bit_clear[king], fares, bit);
	tables->kings_filled |= set_of(king);
}

void tables_prepare(Tables *tables, Distances *distances, const PackedBoard *boards, int count)
{
	if (tables->kings_filled == 0)
		fill_distances(tables, distances);
	if (count > 1 && !tables->has_column_sums)
		fill_column_sums(tables);
	for (int b = 0; b < count && tables->kings_filled != UINT64_MAX; b++)
		if (!(tables->kings_filled & set_of(boards[b].king)))
			fill_fares(tables, boards[b].king);
}
