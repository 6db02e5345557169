// Stands in for the compiler's header, so that the sets for VNNI run on any x86-64 processor, through SIMDe.
#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/dpbusd.h>
#include <simde/x86/avx2.h>

// AVX-VNNI has the same instruction as AVX-512 has for half its width.
#define _mm256_dpbusd_avx_epi32 simde_mm256_dpbusd_epi32
#define target(features)
#define __builtin_cpu_supports(feature) true
