// The scanner for processors with AVX2.
#include "parse/scan.h"

#ifdef HAVE_AVX2
#include <immintrin.h>

#define TARGET AVX2

// How the bytes of a line become a set of cells:
//
//   text          D   4   a   3   \n  ...
//   coordinates   3   3   0   2   c9  ...   a byte each; the first of 8 or more ends the run
//   cells          27       2     ffff      16 bits each: column * 8 + row
//   sets          1<<27   1<<2     0        64 bits each, united by OR

// Turns sixteen squares into column and row numbers, which are all below 8 on the board.
AVX2 static inline __m256i load_coordinates(const char *text)
{
	const __m256i bytes = _mm256_loadu_si256((const __m256i *)text);
	const __m256i lower_case = _mm256_or_si256(bytes, _mm256_set1_epi16(0x20));
	return _mm256_sub_epi8(lower_case, _mm256_set1_epi16('1' << 8 | 'a'));
}

// Returns a bit for each byte that is 8 or more. Adding 120 without overflow sets the top bit of
// just those bytes.
AVX2 static inline uint64_t off_board(__m256i coordinates)
{
	const __m256i lifted = _mm256_adds_epu8(coordinates, _mm256_set1_epi8(0x80 - 8));
	return (uint32_t)_mm256_movemask_epi8(lifted);
}

// Returns the cells of the sixteen squares at offset `start`, with 0xffff for those beyond the
// run's `length`. The mask is read from a table of zeros and then ones, at a place that puts the
// first of the ones at the run's end.
AVX2 static inline __m256i cells_within(__m256i coordinates, size_t start, size_t length)
{
	// clang-format off
	static const int64_t zeros_then_ones[] = {
		 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
		-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
	// clang-format on
	_Static_assert(sizeof zeros_then_ones == 2 * LONGEST_SQUARE_RUN,
	               "each half must be a run long");
	const char *const beyond = (const char *)zeros_then_ones + LONGEST_SQUARE_RUN - length;
	const __m256i cells = _mm256_maddubs_epi16(coordinates, _mm256_set1_epi16(1 << 8 | 8));
	return _mm256_or_si256(cells, _mm256_loadu_si256((const __m256i *)(beyond + start)));
}

// Each 64-bit lane holds four cells. This turns the `nth` of each lane into a set, by shifting a 1.
// A shift by 64 or more gives the empty set.
AVX2 static inline __m256i sets_of(__m256i cells, int nth)
{
	const long long low = ~0xffLL | 2 * nth, high = low + 8; // A negative index selects zero.
	const __m256i shifts = _mm256_shuffle_epi8(cells, _mm256_setr_epi64x(low, high, low, high));
	return _mm256_sllv_epi64(_mm256_set1_epi64x(1), shifts);
}

AVX2 static inline __m256i all_sets_of(__m256i cells)
{
	return _mm256_or_si256(_mm256_or_si256(sets_of(cells, 0), sets_of(cells, 1)),
	                       _mm256_or_si256(sets_of(cells, 2), sets_of(cells, 3)));
}

// Does the same as all_sets_of, for the first eight cells only.
AVX2 static inline __m256i first_sets_of(__m256i cells)
{
	const __m128i eight = _mm256_castsi256_si128(cells);
	const __m256i one = _mm256_set1_epi64x(1);
	return _mm256_or_si256(_mm256_sllv_epi64(one, _mm256_cvtepu16_epi64(eight)),
	                       _mm256_sllv_epi64(one, _mm256_cvtepu16_epi64(_mm_srli_si128(eight, 8))));
}

AVX2 static inline CellSet unite(__m256i sets)
{
	const __m128i two =
		_mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256(sets, 1));
	return (CellSet)_mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two)));
}

// Scans a short run with one vector, and any other with all four, even if two would do. That is
// quicker than a loop whose length the processor cannot predict.
AVX2 static inline size_t scan_squares(const char *line, CellSet *cells)
{
	const __m256i a = load_coordinates(line);
	if (LIKELY(off_board(a) & 0x1ffff)) { // The run has at most eight squares.
		const size_t length = _tzcnt_u64(off_board(a));
		*cells = unite(first_sets_of(cells_within(a, 0, length)));
		return length;
	}
	_Static_assert(LONGEST_SQUARE_RUN == 4 * sizeof(__m256i),
	               "four vectors must hold a full board");
	const __m256i b = load_coordinates(line + 32);
	const __m256i c = load_coordinates(line + 64);
	const __m256i d = load_coordinates(line + 96);
	const size_t front = _tzcnt_u64(off_board(a) | off_board(b) << 32);
	const size_t back = _tzcnt_u64(off_board(c) | off_board(d) << 32);
	// The second 64 bytes count only if the run fills all of the first 64.
	const size_t length = front + (back & -(front / 64));
	*cells = unite(_mm256_or_si256(_mm256_or_si256(all_sets_of(cells_within(a, 0, length)),
	                                               all_sets_of(cells_within(b, 32, length))),
	                               _mm256_or_si256(all_sets_of(cells_within(c, 64, length)),
	                                               all_sets_of(cells_within(d, 96, length)))));
	return length;
}

#include "parse/scan_method.h"

AVX2 void scan_avx2(Span *lines, bool are_claims, Batch *batch)
{
	scan_batch(lines, are_claims, batch);
}
#endif
