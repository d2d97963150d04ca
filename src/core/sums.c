#include "core/sums.h"

enum {
	KNIGHTS_PER_PASS = 1024, // whose distances add up within 16 bits
	PROHIBITIVE = 1 << 20,   // more than any sum
};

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

static void fill_strip(Strip *restrict strip, Square first, Size size, const DistanceMap *knights,
                       int count)
{
	const int rows = size.rows - square_row(first);
	const uint8_t *const reach = knights[0] + first;
	int32_t totals[STRIP];
	for (int i = 0; i < STRIP; i++)
		totals[i] = ((i >= rows) | (reach[i] == UNREACHABLE)) ? PROHIBITIVE : 0;
	for (int n = 0; n < count; n += KNIGHTS_PER_PASS)
		add_knights(totals, knights + n, min(count - n, KNIGHTS_PER_PASS), first);

	int32_t least = INT32_MAX;
	for (int i = 0; i < STRIP; i++)
		least = min(least, totals[i]);
	strip->first = first;
	strip->least = least;
	for (int i = 0; i < STRIP; i++)
		strip->excess[i] = (uint8_t)min(totals[i] - least, HOPELESS);
}

static void fill(Sums *sums, Size size, const DistanceMap *knights, int count)
{
	sums->count = 0;
	sums->lowest = sums->strips;
	for (int col = 0; col < size.cols; col++)
		for (int row = 0; row < size.rows; row += STRIP) {
			Strip *const strip = &sums->strips[sums->count++];
			fill_strip(strip, square_at(col, row), size, knights, count);
			if (strip->least < sums->lowest->least)
				sums->lowest = strip;
		}
}

#ifdef HAVE_AVX2
// The same code, built again for wider vectors. Crowded boards take a fifth less time.
AVX2 __attribute__((flatten)) static void fill_avx2(Sums *sums, Size size,
                                                    const DistanceMap *knights, int count)
{
	fill(sums, size, knights, count);
}
#endif

void sums_fill(Kernel kernel, Sums *sums, Size size, const DistanceMap *knights, int count)
{
	FOR_KERNEL(kernel, fill, fill_avx2)(sums, size, knights, count);
}
