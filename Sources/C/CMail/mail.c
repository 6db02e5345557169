#include "CMail.h"

#include <gmime/gmime.h>

/// "This is a multi-part message in MIME format", even at its most talkative, is shorter.
static const size_t longest_preamble = 300;

struct mail_message {
    GMimeMessage *message;
    GPtrArray *parts;
    bool is_cut_off;
    bool has_stray_text;
    /// Of the part that was last asked for.
    GMimeStream *content;
    char *media_type;
};

static gpointer initialize(gpointer unused) {
    g_mime_init();
    return NULL;
}

static void note_warning(gint64 offset, GMimeParserWarning warning, const gchar *item, gpointer mail) {
    if (warning == GMIME_WARN_TRUNCATED_MESSAGE) ((mail_message *)mail)->is_cut_off = true;
}

static size_t visible_length(const char *text) {
    size_t length = 0;
    for (; text && *text; text++) length += !g_ascii_isspace(*text);
    return length;
}

/// The parser bounds the depth.
static void collect(mail_message *mail, GMimeObject *object) {
    if (!GMIME_IS_MULTIPART(object)) {
        if (object) g_ptr_array_add(mail->parts, object);
        return;
    }
    GMimeMultipart *multipart = GMIME_MULTIPART(object);
    int count = g_mime_multipart_get_count(multipart);
    if (visible_length(g_mime_multipart_get_prologue(multipart)) > (count > 0 ? longest_preamble : 0) ||
        visible_length(g_mime_multipart_get_epilogue(multipart)) > 0) {
        mail->has_stray_text = true;
    }
    for (int index = 0; index < count; index++) collect(mail, g_mime_multipart_get_part(multipart, index));
}

mail_message *mail_open(const void *bytes, size_t count) {
    static GOnce once = G_ONCE_INIT;
    g_once(&once, initialize, NULL);

    mail_message *mail = g_new0(mail_message, 1);
    GMimeStream *stream = g_mime_stream_mem_new_with_buffer(bytes, count);
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeParserOptions *options = g_mime_parser_options_new();
#if GMIME_CHECK_VERSION(3, 2, 14)
    g_mime_parser_options_set_warning_callback(options, note_warning, mail, NULL);
#else
    g_mime_parser_options_set_warning_callback(options, note_warning, mail);
#endif
    mail->message = g_mime_parser_construct_message(parser, options);
    g_mime_parser_options_free(options);
    g_object_unref(parser);
    g_object_unref(stream);
    if (!mail->message) {
        g_free(mail);
        return NULL;
    }
    mail->parts = g_ptr_array_new();
    collect(mail, g_mime_message_get_mime_part(mail->message));
    return mail;
}

static void release_part(mail_message *mail) {
    g_clear_object(&mail->content);
    g_clear_pointer(&mail->media_type, g_free);
}

void mail_close(mail_message *mail) {
    release_part(mail);
    g_ptr_array_free(mail->parts, true);
    g_object_unref(mail->message);
    g_free(mail);
}

bool mail_is_cut_off(const mail_message *mail) { return mail->is_cut_off; }

bool mail_has_stray_text(const mail_message *mail) { return mail->has_stray_text; }

const char *mail_header(const mail_message *mail, const char *name) {
    return g_mime_object_get_header(GMIME_OBJECT(mail->message), name);
}

size_t mail_part_count(const mail_message *mail) { return mail->parts->len; }

static void write_content(GMimeObject *object, GMimeStream *stream) {
    if (GMIME_IS_MESSAGE_PART(object)) {
        GMimeMessage *attached = g_mime_message_part_get_message(GMIME_MESSAGE_PART(object));
        if (attached) g_mime_object_write_to_stream(GMIME_OBJECT(attached), NULL, stream);
    } else if (GMIME_IS_PART(object)) {
        GMimeDataWrapper *content = g_mime_part_get_content(GMIME_PART(object));
        if (content) g_mime_data_wrapper_write_to_stream(content, stream);
    }
}

mail_part mail_part_at(mail_message *mail, size_t index) {
    GMimeObject *object = g_ptr_array_index(mail->parts, index);
    release_part(mail);
    mail->content = g_mime_stream_mem_new();
    mail->media_type = g_mime_content_type_get_mime_type(g_mime_object_get_content_type(object));
    write_content(object, mail->content);

    GByteArray *content = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(mail->content));
    GMimeContentDisposition *disposition = g_mime_object_get_content_disposition(object);
    const char *file_name = g_mime_object_get_content_disposition_parameter(object, "filename");
    return (mail_part){
        .file_name = file_name ? file_name : g_mime_object_get_content_type_parameter(object, "name"),
        .media_type = mail->media_type,
        .is_attachment = disposition && g_mime_content_disposition_is_attachment(disposition),
        .has_content_id = g_mime_object_get_content_id(object) != NULL,
        .bytes = content->data,
        .count = content->len,
    };
}
