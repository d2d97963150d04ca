// Asks the processor itself: __builtin_cpu_supports needs a runtime that not every compiler links.
#include "core/cpu.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_AVX2
#include <cpuid.h>
#include <stdbool.h>

static bool has_all(unsigned bits, unsigned wanted)
{
	return (bits & wanted) == wanted;
}

static bool system_saves_vectors(void)
{
	enum { XMM_AND_YMM = 6 };
	unsigned low, high;
	__asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
	return has_all(low, XMM_AND_YMM);
}

static Kernel best_kernel(void)
{
	unsigned a, b, c, d;
	__cpuid(1, a, b, c, d);
	if (!has_all(c, bit_POPCNT | bit_AVX | bit_OSXSAVE) || !system_saves_vectors())
		return KERNEL_PORTABLE;
	__cpuid_count(7, 0, a, b, c, d); // Every processor with AVX answers this query.
	return has_all(b, bit_AVX2 | bit_BMI | bit_BMI2) ? KERNEL_AVX2 : KERNEL_PORTABLE;
}
#else
static Kernel best_kernel(void)
{
	return KERNEL_PORTABLE;
}
#endif

Kernel cpu_kernel(void)
{
	const char *const wanted = getenv("CAMELOT_KERNEL");
	return wanted && strcmp(wanted, "portable") == 0 ? KERNEL_PORTABLE : best_kernel();
}
