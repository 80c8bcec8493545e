/* Adds text to a line, with its styles and its origins. */
#include "layout/lines/open_line.h"

#include "layout/measure.h"

void page_add_spaces(struct page *page, size_t count)
{
    fill_padded(styled_reserve(page->layout->heap, page->styled, count), ' ', count);
    page->styled->bytes.count += count;
}

void page_add(struct page *page, slice text, size_t times, htmlruns_role role)
{
    htmlruns_style style;
    set_added_style(&style, role, 0, 0);
    add_glyphs(page->layout, page->styled, text, times, &style);
}

/* For a range of the passage that is about to be added. */
static NEVER_INLINE void copy_origins(struct page *page, const origin_array *from, uint32_t start,
                                      uint32_t end)
{
    struct heap *heap = page->layout->heap;
    origin_array *to = &page->styled->origins;
    uint32_t shift = (uint32_t)page->styled->bytes.count - start;
    if (!from) {
        origins_add(heap, to, (struct htmlruns_origin){start + shift, end + shift, start, COPIED});
        return;
    }
    for (size_t i = find_origin(from->items, from->count, start);
         i < from->count && from->items[i].start < end; i++) {
        const struct htmlruns_origin *origin = &from->items[i];
        uint32_t first = MAX(origin->start, start);
        origins_add(heap, to,
                    (struct htmlruns_origin){first + shift, MIN(origin->end, end) + shift,
                                             source_within(origin, first), origin->replaced});
    }
}

ALWAYS_INLINE void page_copy(struct page *page, struct passage *from, uint32_t start, uint32_t end)
{
    struct heap *heap = page->layout->heap;
    struct styled_text *styled = page->styled;
    size_t shift = styled->bytes.count - start;
    if (page->layout->keeps_origins)
        copy_origins(page, from->origins, start, end);
    copy_line(styled_reserve(heap, styled, end - start), (slice){from->bytes + start, end - start});
    styled->bytes.count = end + shift;

    const htmlruns_run *run = from->run;
    while (run->end <= start)
        run++;
    for (;; start = run++->end) {
        htmlruns_style linked;
        const htmlruns_style *style = &run->style;
        if (from->link) {
            linked = *style;
            linked.link = from->link;
            style = &linked;
        }
        if (!is_unstyled(style))
            styled_mark(heap, styled, start + shift, MIN(run->end, end) + shift, style);
        if (run->end >= end)
            break;
    }
    from->run = run;
}

void page_expand_tab(struct page *page, struct passage *from, uint32_t offset, size_t width)
{
    const struct layout *layout = page->layout;
    const origin_array *origins = from->origins;
    size_t start = page->styled->bytes.count,
           i = find_origin(origins->items, origins->count, offset);
    while (from->run->end <= offset)
        from->run++;
    styled_repeat(layout->heap, page->styled, SLICE(" "), width, &from->run->style);
    if (i < origins->count)
        note_origin(layout, page->styled, start,
                    layout->in->utf8 + source_within(&origins->items[i], offset), 1);
}
