// The parts of libjpeg and libtiff that Swift cannot call: libjpeg reports errors by longjmp,
// and libtiff's tags and handlers are variadic.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <tiffio.h>

enum { codec_message_size = 256 };

typedef enum { jpeg_to_gray, jpeg_to_rgba, jpeg_to_cmyk } jpeg_target;

// Decodes into `pixels`, which holds width * height pixels of 1 byte (gray) or 4. Returns false, with the
// reason in `message`, if the image has another size or any of its data is missing.
bool jpeg_decode(const uint8_t *data, size_t size, jpeg_target target, uint8_t *pixels, size_t width, size_t height,
                 char *message);

// Sends libtiff's errors, and those of its warnings that mean lost pixels, to `tiff_take_complaint`.
void tiff_collect_complaints(void);
// This thread's first complaint since the last call, or NULL. Valid until the next libtiff call.
const char *tiff_take_complaint(void);

// Tags with one value. They give the format's default, or else 0, for a tag that is absent.
uint16_t tiff_short(TIFF *tiff, uint32_t tag);
uint32_t tiff_long(TIFF *tiff, uint32_t tag);
float tiff_float(TIFF *tiff, uint32_t tag);
// Tags that hold a counted run of bytes. NULL for one that is absent.
const uint8_t *tiff_bytes(TIFF *tiff, uint32_t tag, uint32_t *count);

bool tiff_set_integer(TIFF *tiff, uint32_t tag, uint32_t value);
bool tiff_set_real(TIFF *tiff, uint32_t tag, double value);
