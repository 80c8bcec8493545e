/* Chooses the encoding, and decodes with iconv. */
#include "html/encoding.h"

#include "base/utf8.h"
#include "html/other_formats.h"
#include "html/unfinished.h"

#include <errno.h>
#include <iconv.h>

/* Takes a byte order mark off the bytes. */
static const struct encoding *encoding_of_mark(htmlruns_string *bytes)
{
    static const struct {
        char mark[4], label[9];
    } marks[] = {
        {BYTE_ORDER_MARK_UTF8, "utf-8"}, {"\xfe\xff", "utf-16be"}, {"\xff\xfe", "utf-16le"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (string_starts(*bytes, string_of(marks[i].mark))) {
            bytes->data += strlen(marks[i].mark);
            bytes->length -= strlen(marks[i].mark);
            return encoding_labelled(marks[i].label);
        }
    }
    return NULL;
}

/* No byte of any encoding becomes more than three. Pages that are not written cost nothing. */
static char *make_room_to_decode(struct document *document, htmlruns_string bytes)
{
    document->source.count = 0;
    ARRAY_RESERVE(document->heap, document->source, 3 * bytes.length + VEC_SIZE);
    return document->source.items;
}

static bool is_well_formed(slice text)
{
    const char *p = text.data, *end = slice_end(text);
    while ((p = utf8_find_fault(slice_between(p, end))) < end)
        if (utf8_next_checked(&p, end) == MALFORMED)
            return false;
    return true;
}

/* The source holds a copy of the bytes. Returns the number of errors. */
static size_t repair_utf8(struct document *document, htmlruns_string bytes)
{
    if (is_well_formed(bytes_slice(&document->source)))
        return 0;
    size_t errors = 0;
    char *out = make_room_to_decode(document, bytes);
    for (const char *p = bytes.data; p < bytes.data + bytes.length;) {
        uint32_t c = utf8_next_checked(&p, bytes.data + bytes.length);
        errors += c == MALFORMED;
        out = utf8_put(out, c == MALFORMED ? REPLACEMENT_CHARACTER : c);
    }
    document->source.count = (size_t)(out - document->source.items);
    return errors;
}

static bool is_between(unsigned char byte, unsigned char low, unsigned char high)
{
    return byte >= low && byte <= high;
}

/* The length of the character at which iconv stopped. As in the Encoding Standard, an ASCII byte is
 * not taken for its second half, except in the rows where vendors have put characters. */
static size_t refused_length(enum encoding_form form, const char *bytes, size_t left)
{
    unsigned char b[4] = {0};
    memcpy(b, bytes, MIN(left, sizeof b));
    bool is_lead = is_between(b[0], 0x81, 0xfe), is_high = is_between(b[1], 0x80, 0xfe);
    bool is_low = is_between(b[1], 0x40, 0x7e);
    switch (form) {
    case FORM_UTF16: return 2;
    case FORM_ISO_2022: return 1U + (is_between(b[0], 0x21, 0x7e) && is_between(b[1], 0x21, 0x7e));
    case FORM_BIG5: return 1U + (is_lead && (is_high || (is_low && b[0] >= 0x87)));
    case FORM_EUC_KR: return 1U + (is_lead && is_high);
    case FORM_SHIFT_JIS:
        is_lead = is_between(b[0], 0x81, 0x9f) || is_between(b[0], 0xe0, 0xfc);
        return 1U + (is_lead && (is_high || (is_low && (b[0] == 0x87 || b[0] >= 0xed))));
    case FORM_EUC_JP:
        is_lead = is_between(b[0], 0x8e, 0x8f) || is_between(b[0], 0xa1, 0xfe);
        return is_lead && is_high ? 2U + (b[0] == 0x8f && b[2] >= 0x80) : 1;
    case FORM_GB18030:
        if (is_lead && is_digit((char)b[1]) && is_between(b[2], 0x81, 0xfe) && is_digit((char)b[3]))
            return 4;
        return 1U + (is_lead && (is_high || is_low));
    default: return 1;
    }
}

static iconv_t open_iconv(struct guard *guard, const struct encoding *encoding, const char **why)
{
    for (const char *names = encoding->iconv_names; *names; names += *names == ' ') {
        char name[16] = {0};
        size_t length = strcspn(names, " ");
        iconv_t converter = iconv_open("UTF-8", memcpy(name, names, MIN(length, sizeof name - 1)));
        if ((intptr_t)converter != -1)
            return converter;
        if (errno == ENOMEM)
            guard_fail(guard, HTMLRUNS_ERROR_MEMORY);
        names += length;
    }
    *why = "this system's iconv lacks the document's encoding; convert it to UTF-8 first";
    guard_fail(guard, HTMLRUNS_ERROR_ENCODING);
}

/* Nothing here can fail between iconv_open() and iconv_close(). Returns the number of errors. */
static size_t convert_with_iconv(struct document *document, htmlruns_string bytes,
                                 const struct encoding *encoding,
                                 const struct decode_options *options)
{
    char *out = make_room_to_decode(document, bytes), *end = out + document->source.capacity;
    iconv_t converter = open_iconv(document->heap->guard, encoding, options->why);
    bool is_windows = encoding->form == FORM_WINDOWS;
    size_t errors = 0, left = bytes.length, room = (size_t)(end - out);
    char *in = (char *)bytes.data, *start = in;
    while (left && iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG) {
        if (errno == EINVAL && options->is_incomplete)
            break;
        /* glibc's CP949 refuses this one character only after it has read it. */
        bool is_read =
            encoding->form == FORM_EUC_KR && in - start >= 2 && !memcmp(in - 2, "\xa2\xe8", 2);
        size_t skipped = is_read ? 0 : MIN(refused_length(encoding->form, in, left), left);
        /* CP1255 and CP1258 hold a letter back, in case an accent follows. */
        if (is_windows)
            iconv(converter, NULL, NULL, &out, &room);
        /* The standard fills the gaps in Windows code pages with controls; iconv does not. */
        bool is_gap = is_windows && (unsigned char)*in < 0xa0;
        out = utf8_put(out, is_gap ? (unsigned char)*in : (uint32_t)REPLACEMENT_CHARACTER);
        errors += !is_gap;
        start = in += skipped;
        left -= skipped;
        room = (size_t)(end - out);
    }
    iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    document->source.count = (size_t)(out - document->source.items);
    return errors;
}

/* Much mail that names a legacy encoding is all ASCII, and opening iconv takes longer than it. */
static bool needs_iconv(const struct document *document, const struct encoding *encoding)
{
    bool keeps_ascii = encoding->form != FORM_ISO_2022 && encoding->use != USE_IF_GIVEN;
    return !(SHORTCUTS && keeps_ascii && !contains(bytes_slice(&document->source), test_not_ascii));
}

void decode_document(struct document *document, htmlruns_string bytes,
                     const struct decode_options *options, htmlruns_decoded *decoded)
{
    const struct encoding *marked = encoding_of_mark(&bytes),
                          *encoding = marked ? marked : options->given;
    bool is_open = !marked && (!encoding || encoding->use == USE_UNLESS_DECLARED);
    encoding = encoding ? encoding : find_encoding(SLICE("utf-8"));
    if (encoding->form != FORM_UTF16)
        refuse_other_format(document->heap->guard, bytes, options->why);
    set_source_aside(document, bytes.data);
    document_load(document, bytes);
    const struct encoding *declared = is_open ? find_declared_encoding(document) : NULL;
    encoding = declared ? declared : encoding;
    if (encoding->form == FORM_UTF8) {
        bytes = options->is_incomplete ? without_unfinished_utf8(bytes) : bytes;
        document->source.count = bytes.length;
        decoded->errors = repair_utf8(document, bytes);
    } else if (needs_iconv(document, encoding)) {
        decoded->errors = convert_with_iconv(document, bytes, encoding, options);
    }
    document_reset(document);
    decoded->encoding = encoding->name;
    decoded->utf8 = document->source.items;
    decoded->length = document->source.count;
}
