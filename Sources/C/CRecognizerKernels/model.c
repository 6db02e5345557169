#include "CRecognizerKernels.h"

// SwiftPM's embedded resources are array literals, which are slow to compile at this size.
#pragma clang diagnostic ignored "-Wc23-extensions"
static const uint8_t model[] = {
#embed "latin.model"
};

const uint8_t *platen_latin_model(size_t *size) {
    *size = sizeof model;
    return model;
}
