/* Building attributed text. The builder is the storage that an htmlruns_text points into. */
#ifndef TEXT_BUILDER_H
#define TEXT_BUILDER_H

#include "base/arena.h"
#include "base/scan.h"
#include "text/origins.h"

/* Bytes, and runs that tile them as far as `covered`. What lies beyond is unstyled, and gets its
 * run when a styled one follows or the text is sealed, so adding it costs no more than the copy. */
struct styled_text {
    byte_array bytes;
    ARRAY(htmlruns_run) runs;
    size_t covered;
    origin_array origins; /* only in layout */
};

typedef ARRAY(htmlruns_line) line_array;
typedef ARRAY(htmlruns_string) string_array;

typedef struct htmlruns_storage {
    struct heap heap;
    uint64_t work; /* the document's budget, which each later stage has anew */
    bool is_laid_out, may_have_hyperlinks, omits_images;
    bool is_shrunk; /* it ends here, and only the htmlruns_text knows where its arrays are */

    struct styled_text styled;
    ARRAY(htmlruns_block) blocks;
    line_array lines;
    ARRAY(htmlruns_link) links;
    string_array images, languages, labels;
    ARRAY(htmlruns_anchor) anchors;
    ARRAY(htmlruns_image) image_details;
    ARRAY(htmlruns_element) elements; /* their attributes are in `strings` */
    ARRAY(htmlruns_box) boxes;
    const htmlruns_metadata *metadata; /* in `strings`, unless it is empty */
    struct arena strings;
    htmlruns_string title;
    void *workspace; /* layout's, in this heap */
} text_builder;

enum { TEXT_HEAD_SIZE = offsetof(text_builder, styled) };

/* What a terminal can show, and so what a theme or an app can change. */
enum {
    PEN_FLAGS = HTMLRUNS_BOLD | HTMLRUNS_ITALIC | HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE |
                HTMLRUNS_DIM | HTMLRUNS_REVERSE
};

/* Empties the text and gets its builder ready for a call under `guard`. */
PRIVATE text_builder *text_begin(htmlruns_text *text, const htmlruns_allocator *allocator,
                                 struct guard *guard);

/* Points the text at what has been built. */
PRIVATE void text_finish(htmlruns_text *text);

/* What a text is until it is finished. */
PRIVATE void text_clear(htmlruns_text *text);

/* As htmlruns_text_shrink(), with room for more runs. After a failure the text is as it was. */
PRIVATE htmlruns_status text_shrink(htmlruns_text *text, size_t spare_runs);

PRIVATE const htmlruns_metadata *no_metadata(void);

/* What parts blocks and cells in a text. */
static inline vec test_line_or_cell_end(vec v)
{
    return vec_either(v, '\n', '\t');
}

/* A copy of a padded slice that the text owns. */
static inline htmlruns_string text_keep(text_builder *text, slice string)
{
    return as_string(arena_commit(
        &text->strings, copy_padded(arena_reserve(&text->strings, string.length), string)));
}

/* The string must last as long as the link. */
static inline htmlruns_link *text_add_link(text_builder *text, htmlruns_string href)
{
    htmlruns_link *link = ARRAY_PUSH(&text->heap, text->links);
    link->href.data = href.data;
    link->href.length = href.length;
    link->hyperlink = as_string(padded_empty());
    link->footnote = link->reserved = 0;
    return link;
}

/* Its strings are the text's own. Returns the number that a style has for it. */
static inline uint32_t text_add_image(text_builder *text, const htmlruns_image *image)
{
    *ARRAY_PUSH(&text->heap, text->image_details) = *image;
    *ARRAY_PUSH(&text->heap, text->images) = image->src;
    return (uint32_t)text->images.count;
}

/* The text's metadata, for the caller to fill. Each call makes a new copy of it. */
static inline htmlruns_metadata *text_change_metadata(text_builder *text)
{
    htmlruns_metadata *metadata = arena_allocate(&text->strings, sizeof *metadata);
    *metadata = *text->metadata;
    text->metadata = metadata;
    return metadata;
}

_Static_assert(sizeof(htmlruns_style) == 32, "it is four words, with no padding");

/* Styles are written and read a word at a time. A processor stalls where it reads in one piece what
 * it has just written in several, as it would with the members or with memcmp(). */
static inline uint64_t style_word(const htmlruns_style *style, size_t index)
{
    uint64_t word;
    memcpy(&word, (const char *)style + index * sizeof word, sizeof word);
    return word;
}

static inline void copy_style(htmlruns_style *to, const htmlruns_style *from)
{
    for (size_t i = 0; i < 4; i++)
        memcpy((char *)to + i * sizeof(uint64_t), &(uint64_t){style_word(from, i)},
               sizeof(uint64_t));
}

/* Sets word `index` from its two members. */
static inline void set_style_word(htmlruns_style *style, size_t index, uint32_t first,
                                  uint32_t second)
{
    bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    uint64_t word =
        is_little_endian ? (uint64_t)second << 32 | first : (uint64_t)first << 32 | second;
    memcpy((char *)style + index * sizeof word, &word, sizeof word);
}

/* What two bytes that follow a 16-bit member make of the 32 bits that the three share. */
static inline uint32_t pack_members(uint32_t wide, uint32_t first, uint32_t second)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? wide | first << 16 | second << 24
                                                     : wide << 16 | first << 8 | second;
}

static inline void set_style_details(htmlruns_style *style, uint32_t size, uint32_t token,
                                     uint32_t defaults)
{
    set_style_word(style, 3, pack_members(size, token, defaults), 0);
}

/* Begins a style, with no details. Its colours are word 1, and its link and image word 2. */
static inline void set_style_kind(htmlruns_style *style, uint32_t flags, uint32_t role,
                                  uint32_t level, uint32_t labels)
{
    set_style_word(style, 0, pack_members(flags, role, level), labels);
    set_style_details(style, 0, 0, 0);
}

/* A copy of `from` with another role and level. */
static inline void copy_style_as(htmlruns_style *to, const htmlruns_style *from, uint32_t role,
                                 uint32_t level)
{
    copy_style(to, from);
    set_style_word(to, 0, pack_members(from->flags, role, level), from->labels);
}

static inline bool same_style(const htmlruns_style *a, const htmlruns_style *b)
{
    return !((style_word(a, 0) ^ style_word(b, 0)) | (style_word(a, 1) ^ style_word(b, 1)) |
             (style_word(a, 2) ^ style_word(b, 2)) | (style_word(a, 3) ^ style_word(b, 3)));
}

static const htmlruns_style unstyled = {0};

static inline bool is_unstyled(const htmlruns_style *style)
{
    return same_style(style, &unstyled);
}

static inline void styled_clear(struct styled_text *text)
{
    text->bytes.count = text->runs.count = text->covered = text->origins.count = 0;
}

/* Room for `size` more bytes, which styled_commit() takes. */
static inline char *styled_reserve(struct heap *heap, struct styled_text *text, size_t size)
{
    ARRAY_RESERVE(heap, text->bytes, size + 1);
    return text->bytes.items + text->bytes.count;
}

static inline void set_run(htmlruns_run *run, size_t start, size_t end, const htmlruns_style *style)
{
    run->start = (uint32_t)start;
    run->end = (uint32_t)end;
    copy_style(&run->style, style);
}

/* Gives a style, which is not `unstyled`, to some of the bytes that no run covers yet. */
static inline void styled_mark(struct heap *heap, struct styled_text *text, size_t start,
                               size_t end, const htmlruns_style *style)
{
    ARRAY_RESERVE(heap, text->runs, 2);
    htmlruns_run *run = text->runs.items + text->runs.count;
    size_t covered = text->covered;
    text->covered = end;
    if (covered < start) {
        set_run(run++, covered, start, &unstyled);
        text->runs.count++;
    } else if (start && same_style(&run[-1].style, style)) {
        run[-1].end = (uint32_t)end;
        return;
    }
    set_run(run, start, end, style);
    text->runs.count++;
}

/* `length` is not 0. */
static inline void styled_commit(struct heap *heap, struct styled_text *text, size_t length,
                                 const htmlruns_style *style)
{
    size_t start = text->bytes.count;
    text->bytes.count = start + length;
    if (!is_unstyled(style))
        styled_mark(heap, text, start, start + length, style);
}

/* Makes the runs tile all of the text. */
static inline void styled_seal(struct heap *heap, struct styled_text *text)
{
    ARRAY_RESERVE(heap, text->runs, 1);
    set_run(text->runs.items + text->runs.count, text->covered, text->bytes.count, &unstyled);
    text->runs.count += text->covered < text->bytes.count;
    text->covered = text->bytes.count;
}

/* Of the last byte. The text is not empty. */
static inline const htmlruns_style *last_style(const struct styled_text *text)
{
    return text->covered < text->bytes.count ? &unstyled : &ARRAY_LAST(text->runs).style;
}

/* The slice is padded. */
static inline void styled_append(struct heap *heap, struct styled_text *text, slice piece,
                                 const htmlruns_style *style)
{
    if (!piece.length)
        return;
    copy_padded(styled_reserve(heap, text, piece.length), piece);
    styled_commit(heap, text, piece.length, style);
}

/* For a piece of at most VEC_SIZE bytes. */
static inline void styled_repeat(struct heap *heap, struct styled_text *text, slice piece,
                                 size_t times, const htmlruns_style *style)
{
    size_t length = piece.length * times;
    if (!length)
        return;
    char *out = styled_reserve(heap, text, length);
    vec bytes = vec_load(piece.data);
    for (size_t done = 0; done < length; done += piece.length)
        vec_store(out + done, bytes);
    styled_commit(heap, text, length, style);
}

PRIVATE void styled_truncate(struct styled_text *text, size_t length);

#endif
