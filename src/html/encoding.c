/* Chooses the encoding, and decodes with iconv. */
#include "html/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>

/* Takes a byte order mark off the bytes. */
static const struct encoding *encoding_of_mark(slice *bytes)
{
    static const struct {
        char mark[4], label[9];
    } marks[] = {
        {BYTE_ORDER_MARK_UTF8, "utf-8"}, {"\xfe\xff", "utf-16be"}, {"\xff\xfe", "utf-16le"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (slice_starts(*bytes, slice_of(marks[i].mark))) {
            *bytes = slice_from(*bytes, strlen(marks[i].mark));
            return find_encoding(slice_of(marks[i].label));
        }
    }
    return NULL;
}

/* No byte of any encoding becomes more than three. Pages that are not written cost nothing. */
static char *make_room_to_decode(struct document *document, slice bytes)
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
static size_t repair_utf8(struct document *document, slice bytes)
{
    if (is_well_formed(bytes_slice(&document->source)))
        return 0;
    size_t errors = 0;
    char *out = make_room_to_decode(document, bytes);
    for (const char *p = bytes.data; p < slice_end(bytes);) {
        uint32_t c = utf8_next_checked(&p, slice_end(bytes));
        errors += c == MALFORMED;
        out = utf8_put(out, c == MALFORMED ? REPLACEMENT_CHARACTER : c);
    }
    document->source.count = (size_t)(out - document->source.items);
    return errors;
}

/* Nothing here can fail between iconv_open() and iconv_close(). Returns the number of errors. */
static size_t convert_with_iconv(struct document *document, slice bytes,
                                 const struct encoding *encoding)
{
    char *out = make_room_to_decode(document, bytes), *end = out + document->source.capacity;
    iconv_t converter = iconv_open("UTF-8", encoding->iconv_name);
    if ((intptr_t)converter == -1)
        guard_fail(document->heap->guard,
                   errno == ENOMEM ? HTMLRUNS_ERROR_MEMORY : HTMLRUNS_ERROR_ENCODING);
    bool is_windows = SLICE_STARTS(slice_of(encoding->name), "windows");
    size_t unit = SLICE_STARTS(slice_of(encoding->name), "UTF-16") ? 2 : 1;
    size_t errors = 0, left = bytes.length, room = (size_t)(end - out);
    char *in = (char *)bytes.data;
    while (left && iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG) {
        size_t skipped = errno == EINVAL ? left : MIN(unit, left);
        /* CP1255 and CP1258 hold a letter back, in case an accent follows. */
        if (is_windows)
            iconv(converter, NULL, NULL, &out, &room);
        /* The standard fills the gaps in Windows code pages with controls; iconv does not. */
        bool is_gap = is_windows && (unsigned char)*in < 0xa0;
        out = utf8_put(out, is_gap ? (unsigned char)*in : (uint32_t)REPLACEMENT_CHARACTER);
        errors += !is_gap;
        in += skipped;
        left -= skipped;
        room = (size_t)(end - out);
    }
    iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    document->source.count = (size_t)(out - document->source.items);
    return errors;
}

void decode_document(struct document *document, slice bytes, const struct encoding *given,
                     htmlruns_decoded *decoded)
{
    const struct encoding *utf8 = find_encoding(SLICE("utf-8")),
                          *encoding = encoding_of_mark(&bytes);
    encoding = encoding ? encoding : given;
    if (!encoding || encoding == utf8)
        document_load(document, bytes);
    encoding = encoding ? encoding : find_declared_encoding(document);
    encoding = encoding ? encoding : utf8;
    decoded->encoding = encoding->name;
    decoded->errors = encoding == utf8 ? repair_utf8(document, bytes)
                                       : convert_with_iconv(document, bytes, encoding);
    document_reset(document);
    decoded->utf8 = document->source.items;
    decoded->length = document->source.count;
}
