// The kernel's vector operations for processors with AVX2.
#include "core/8x8/kernel.h"

#ifdef HAVE_AVX2
#include <immintrin.h>

#define TARGET AVX2

// A byte for each cell:   low  A1 A2 .. A8 B1 .. D8    high  E1 E2 .. E8 F1 .. H8
typedef struct {
	__m256i low, high;
} Vector;

AVX2 static inline Vector vector_load(const Costs *costs)
{
	const __m256i *const halves = (const __m256i *)costs;
	return (Vector){_mm256_loadu_si256(halves), _mm256_loadu_si256(halves + 1)};
}

AVX2 static inline void vector_store(Costs *costs, Vector v)
{
	_mm256_storeu_si256((__m256i *)costs, v.low);
	_mm256_storeu_si256((__m256i *)costs + 1, v.high);
}

AVX2 static inline Vector vector_add(Vector a, Vector b)
{
	return (Vector){_mm256_add_epi8(a.low, b.low), _mm256_add_epi8(a.high, b.high)};
}

AVX2 static inline Vector vector_min(Vector a, Vector b)
{
	return (Vector){_mm256_min_epu8(a.low, b.low), _mm256_min_epu8(a.high, b.high)};
}

// Interleaves 32 costs with their cells' numbers, and keeps the lesser of each two. In a lane:
//
//   half        c0    c1    c2   ...  c15
//   unpacklo   0 c0  1 c1  2 c2  ...  7 c7     each pair is one 16-bit CostAndCell
//   unpackhi   8 c8  9 c9  ...       15 c15
AVX2 static inline __m256i lesser_of_pairs(__m256i half, char first_cell)
{
	const __m256i cells =
		_mm256_add_epi8(_mm256_setr_epi64x(0x0706050403020100, 0x0f0e0d0c0b0a0908,
	                                       0x1716151413121110, 0x1f1e1d1c1b1a1918),
	                    _mm256_set1_epi8(first_cell));
	return _mm256_min_epu16(_mm256_unpacklo_epi8(cells, half), _mm256_unpackhi_epi8(cells, half));
}

// Returns the best cell. It folds 64 down to eight, since one instruction finds the least of eight.
AVX2 static inline CostAndCell vector_best(Vector v)
{
	const __m256i sixteen =
		_mm256_min_epu16(lesser_of_pairs(v.low, 0), lesser_of_pairs(v.high, 32));
	const __m128i eight =
		_mm_min_epu16(_mm256_castsi256_si128(sixteen), _mm256_extracti128_si256(sixteen, 1));
	return (CostAndCell)_mm_cvtsi128_si32(_mm_minpos_epu16(eight));
}

// Returns the bytes that are at most the limit. AVX2 has no such test for unsigned bytes, but they
// are just those that taking the minimum with the limit leaves as they are.
AVX2 static inline CellSet half_at_most(__m256i half, uint8_t limit)
{
	const __m256i capped = _mm256_min_epu8(half, _mm256_set1_epi8((char)limit));
	return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(capped, half));
}

AVX2 static inline CellSet vector_at_most(Vector v, uint8_t limit)
{
	return half_at_most(v.low, limit) | half_at_most(v.high, limit) << 32;
}

#include "core/8x8/kernel_method.h"

AVX2 FLATTEN void kernel_avx2(const Tables *tables, const PackedBoard *boards, int count,
                              Solution *solutions)
{
	solve_boards(tables, boards, count, solutions);
}
#endif
