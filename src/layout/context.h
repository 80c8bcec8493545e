/* What all of layout's modules read: the input, the options and the result. */
#ifndef LAYOUT_CONTEXT_H
#define LAYOUT_CONTEXT_H

#include "text/builder.h"

enum { WIDEST_PAGE = 65535, UNLIMITED_WIDTH = 1 << 30 };

/* Takes finished lines off the result, as a text whose strings are not all its own. */
struct line_drain {
    void (*take)(void *context, const htmlruns_text *lines);
    void *context;
};

struct layout {
    const htmlruns_text *in;
    text_builder *out;
    struct heap *heap;
    htmlruns_layout_options options;
    struct line_drain drain;
    bool has_hyperlinks, keeps_origins, draws_in_ascii;
    const htmlruns_run *run; /* near where the input was last read */
};

static inline slice input_between(const struct layout *layout, uint32_t start, uint32_t end)
{
    return (slice){layout->in->utf8 + start, end - start};
}

static inline slice block_text(const struct layout *layout, const htmlruns_block *block)
{
    return input_between(layout, block->start, block->end);
}

static inline void set_added_style(htmlruns_style *style, htmlruns_role role, uint32_t labels,
                                   uint32_t link)
{
    set_style_kind(style, HTMLRUNS_GENERATED, role, 0, labels);
    set_style_word(style, 1, 0, 0);
    set_style_word(style, 2, link, 0);
}

/* Notes that `to`, from `start` to its end, stands for a piece of the input. */
static inline void note_origin(const struct layout *layout, struct styled_text *to, size_t start,
                               const char *source, uint32_t replaced)
{
    if (layout->keeps_origins)
        origins_add(layout->heap, &to->origins,
                    (struct htmlruns_origin){(uint32_t)start, (uint32_t)to->bytes.count,
                                             (uint32_t)(source - layout->in->utf8), replaced});
}

static inline void note_replaced(const struct layout *layout, struct styled_text *to, size_t start,
                                 slice source)
{
    note_origin(layout, to, start, source.data, (uint32_t)source.length);
}

static ALWAYS_INLINE void append_input(const struct layout *layout, struct styled_text *to,
                                       slice piece, const htmlruns_style *style)
{
    if (!piece.length)
        return;
    copy_line(styled_reserve(layout->heap, to, piece.length), piece);
    styled_commit(layout->heap, to, piece.length, style);
    note_origin(layout, to, to->bytes.count - piece.length, piece.data, COPIED);
}

/* For state that lasts as long as the heap, and that few texts need. */
static inline void *allocate_zeroed(struct heap *heap, size_t size)
{
    size_t capacity = 0;
    return memset(heap_grow(heap, NULL, &capacity, size, 1), 0, size);
}

PRIVATE const htmlruns_run *run_at(struct layout *layout, uint32_t offset);

/* Padding is spaces, and the invisible characters that mail fills its preview text with. */
PRIVATE const char *trim_padding(const char *start, const char *end);
/* It stops at a newline. */
PRIVATE const char *skip_padding(const char *p, const char *end);
PRIVATE bool is_blank(const struct layout *layout, slice text);

#endif
