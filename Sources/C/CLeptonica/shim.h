#include <leptonica/allheaders.h>

// The structure is opaque from Leptonica 1.83 on, which changes the type that Swift gives this pointer.
typedef PIX *PixHandle;
