// Which of the two versions of the tuned code this processor can run.
#ifndef CORE_CPU_H
#define CORE_CPU_H

#include "base/compiler.h"

typedef enum { KERNEL_PORTABLE, KERNEL_AVX2 } Kernel;

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2
// Marks each function that uses these extensions, so that the rest runs on any x86-64.
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
// Picks one of two functions, of which the second need not exist on other processors.
#define FOR_KERNEL(kernel, portable, avx2) ((kernel) == KERNEL_AVX2 ? (avx2) : (portable))
#else
#define FOR_KERNEL(kernel, portable, avx2) ((void)(kernel), (portable))
#endif

// Returns the best kernel that the processor and $CAMELOT_KERNEL allow.
Kernel cpu_kernel(void);

#endif
