#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

#include "CCodecs.h"

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf exit;
    char *message;
} error_state;

static void give_up(j_common_ptr decoder) {
    error_state *errors = (error_state *)decoder->err;
    errors->manager.format_message(decoder, errors->message);
    longjmp(errors->exit, 1);
}

// libjpeg only warns about missing data, and paints it gray.
static void judge_warning(j_common_ptr decoder, int level) {
    if (level >= 0) return;
    switch (decoder->err->msg_code) {
    case JWRN_JPEG_EOF:
        // A sequential image that lacks only its end marker is whole; if pixels are missing, HIT_MARKER follows.
        if (((j_decompress_ptr)decoder)->progressive_mode) give_up(decoder);
        return;
    case JWRN_HIT_MARKER:
    case JWRN_HUFF_BAD_CODE:
    case JWRN_MUST_RESYNC:
        give_up(decoder);
    }
}

bool jpeg_decode(const uint8_t *data, size_t size, jpeg_target target, uint8_t *pixels, size_t width, size_t height,
                 char *message) {
    struct jpeg_decompress_struct decoder;
    error_state errors = {.message = message};
    decoder.err = jpeg_std_error(&errors.manager);
    errors.manager.error_exit = give_up;
    errors.manager.emit_message = judge_warning;
    jpeg_create_decompress(&decoder);
    if (setjmp(errors.exit)) {
        jpeg_destroy_decompress(&decoder);
        return false;
    }
    jpeg_mem_src(&decoder, data, size);
    jpeg_read_header(&decoder, TRUE);
    if (decoder.image_width != width || decoder.image_height != height) ERREXIT(&decoder, JERR_BAD_LENGTH);
    decoder.out_color_space = target == jpeg_to_gray ? JCS_GRAYSCALE : target == jpeg_to_rgba ? JCS_EXT_RGBA : JCS_CMYK;
    jpeg_start_decompress(&decoder);
    while (decoder.output_scanline < height) {
        JSAMPROW row = pixels + decoder.output_scanline * width * (size_t)decoder.output_components;
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    jpeg_destroy_decompress(&decoder);
    return true;
}
