// Stands in for the compiler's header, and claims every feature.
#define bit_AVXVNNI 1
#define __get_cpuid_count(leaf, subleaf, eax, ebx, ecx, edx) (*(eax) = *(ebx) = ~0u)
