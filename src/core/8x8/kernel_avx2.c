#include "core/8x8/kernel.h"

#ifdef HAVE_AVX2
#include <immintrin.h>

#define TARGET AVX2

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

// Weaves the costs of 32 cells with their numbers into bids, and keeps the lesser of each two.
AVX2 static inline __m256i lesser_bids(__m256i half, char first_cell)
{
	const __m256i cells =
		_mm256_add_epi8(_mm256_setr_epi64x(0x0706050403020100, 0x0f0e0d0c0b0a0908,
	                                       0x1716151413121110, 0x1f1e1d1c1b1a1918),
	                    _mm256_set1_epi8(first_cell));
	return _mm256_min_epu16(_mm256_unpacklo_epi8(cells, half), _mm256_unpackhi_epi8(cells, half));
}

// Folds the bids down to eight, whose minimum takes one instruction.
AVX2 static inline Bid vector_best(Vector v)
{
	const __m256i sixteen = _mm256_min_epu16(lesser_bids(v.low, 0), lesser_bids(v.high, 32));
	const __m128i eight =
		_mm_min_epu16(_mm256_castsi256_si128(sixteen), _mm256_extracti128_si256(sixteen, 1));
	return (Bid)_mm_cvtsi128_si32(_mm_minpos_epu16(eight));
}

// AVX2 cannot order unsigned bytes, but a byte is at most the limit if it is their minimum.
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

AVX2 void kernel_avx2(const Tables *tables, const PackedBoard *boards, int count,
                      Solution *solutions)
{
	solve_batch(tables, boards, count, solutions);
}
#endif
