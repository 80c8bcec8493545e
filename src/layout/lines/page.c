/* Starts and ends lines: with the blank lines, prefixes and rules that are due. */
#include "layout/lines/page.h"

#include "layout/lines/prefixes.h"

enum {
    NARROWEST_TEXT = 20,
    DEEPEST_UNLIMITED_INDENT = 120,
    UNLIMITED_RULE_WIDTH = 40,
    NOTES_RULE_WIDTH = 10,
    DRAIN_SIZE = 16 << 10
};

void page_start(struct page *page, struct layout *layout, struct styled_text *styled,
                line_array *lines, size_t width)
{
    *page = (struct page){.layout = layout,
                          .styled = styled,
                          .lines = lines,
                          .width = width,
                          .room = width,
                          .prefixes = {page->prefixes.items, 0, page->prefixes.capacity}};
}

void page_start_result(struct page *page, struct layout *layout, size_t width)
{
    page_start(page, layout, &layout->out->styled, &layout->out->lines, width);
    page->is_result = true;
    page->first_indent = layout->options.max_lines == 1 ? 0 : layout->options.first_indent;
    page->owes_first_line = page->first_indent;
    page->is_drained = layout->drain.take && !layout->options.max_lines;
}

void page_finish_result(struct page *page)
{
    const struct layout *layout = page->layout;
    page->styled->bytes.count -= page->lines->count > 0;
    if (!layout->drain.take)
        return;
    htmlruns_text lines;
    lines.storage = layout->out;
    text_finish(&lines);
    layout->drain.take(layout->drain.context, &lines);
    styled_clear(page->styled);
    page->lines->count = 0;
}

ALWAYS_INLINE bool page_push_prefix(struct page *page, struct prefix prefix)
{
    size_t least = page->width == UNLIMITED_WIDTH
                       ? UNLIMITED_WIDTH - DEEPEST_UNLIMITED_INDENT
                       : MIN(MAX(page->width / 2, 2), NARROWEST_TEXT / 2 + page->width / 4);
    if (page->room < least + prefix.width)
        return false;
    /* A mail's reply knows "> " only at the start. */
    prefix.is_mirrored &= page->width != UNLIMITED_WIDTH &&
                          !(prefix.kind == PREFIX_QUOTE && page->layout->options.text_marks);
    *ARRAY_PUSH(page->layout->heap, page->prefixes) = prefix;
    page->mirrored += prefix.is_mirrored;
    page->first_indent = 0;
    page->room -= prefix.width;
    page->bars += prefix.kind == PREFIX_QUOTE;
    return true;
}

void page_pop_prefix(struct page *page)
{
    const struct prefix *prefix = &page->prefixes.items[--page->prefixes.count];
    page->room += prefix->width;
    page->mirrored -= prefix->is_mirrored;
    page->bars -= prefix->kind == PREFIX_QUOTE;
    page->started_prefixes = MIN(page->started_prefixes, page->prefixes.count);
}

void page_show_prefixes(struct page *page, uint32_t source)
{
    if (page->started_prefixes == page->prefixes.count)
        return;
    page_start_line(page, source, 0);
    page_end_empty_line(page);
}

/* A hanging indent is not on the first line. */
size_t page_next_room(const struct page *page)
{
    size_t next = page->started_prefixes;
    bool hangs = next < page->prefixes.count && page->prefixes.items[next].kind == PREFIX_HANGING;
    return page->room + (hangs ? page->prefixes.items[next].width : 0);
}

void page_even_out(struct page *page)
{
    page->first_indent = 0;
    if (page_next_room(page) > page->room)
        page->started_prefixes++;
}

bool page_is_full(const struct page *page)
{
    size_t most = page->layout->options.max_lines;
    return most && page->is_result && page->lines->count > most;
}

size_t page_align(const struct page *page, htmlruns_align align, size_t width)
{
    if (align == HTMLRUNS_ALIGN_LEFT || page->width == UNLIMITED_WIDTH || width >= page->room)
        return 0;
    return (page->room - width) >> (align == HTMLRUNS_ALIGN_CENTER);
}

void page_want_blank_line(struct page *page)
{
    page_add_blank_line(page, 1);
}

void page_drop_blank_lines(struct page *page)
{
    page->blank_lines = 0;
}

void page_note_newlines(struct page *page, size_t count, bool keeps_space)
{
    page->newlines += count;
    if (page->newlines > 1)
        page->blank_lines = MAX(page->blank_lines, keeps_space ? page->newlines - 1 : 1);
}

void page_add_blank_line(struct page *page, size_t most)
{
    page->blank_lines += page->blank_lines < most;
}

/* Lists a line that starts here, with the prefixes before `after_prefix`. */
static ALWAYS_INLINE void open_line(struct page *page, size_t after_prefix)
{
    htmlruns_line *line = ARRAY_PUSH(page->layout->heap, *page->lines);
    line->start = (uint32_t)page->styled->bytes.count;
    line->source = page->source;
    line->width = after_prefix ? (uint32_t)draw_prefixes(page, after_prefix) : 0;
}

/* The earliest of the line's own text. A label that is repeated, or a cell that goes on beside a
 * later one, is passed over, since sources never decrease. */
static NEVER_INLINE void find_source(struct page *page, htmlruns_line *line)
{
    const origin_array *origins = &page->styled->origins;
    uint32_t least = line > page->lines->items ? line[-1].source : 0, source = UINT32_MAX;
    for (size_t i = origins->count; i && origins->items[i - 1].start >= line->start; i--)
        if (origins->items[i - 1].source >= least)
            source = MIN(source, origins->items[i - 1].source);
    if (source != UINT32_MAX)
        page->source = line->source = source;
}

/* Whatever was added to the line has left room for its newline. */
static ALWAYS_INLINE void close_line(struct page *page, size_t after_prefix)
{
    htmlruns_line *line = &ARRAY_LAST(*page->lines);
    if (page->mirrored)
        line->width += (uint32_t)draw_mirrored_prefixes(page, after_prefix, line->width);
    if (page->layout->keeps_origins && page->is_result)
        find_source(page, line);
    byte_array *bytes = &page->styled->bytes;
    size_t end = bytes->count++;
    line->end = (uint32_t)end;
    spend(page->layout->heap->guard, COST_OUTPUT_BYTE * (end - line->start + sizeof(uint32_t)));
    bytes->items[end] = '\n';
}

ALWAYS_INLINE void page_end_line(struct page *page, size_t width)
{
    ARRAY_LAST(*page->lines).width += (uint32_t)width;
    page->widest = MAX(page->widest, width);
    close_line(page, page->prefixes.count);
    page->started_prefixes = page->prefixes.count;
}

static void trim_line(struct page *page)
{
    struct styled_text *styled = page->styled;
    htmlruns_line *line = &ARRAY_LAST(*page->lines);
    styled_reserve(page->layout->heap, styled, 0);
    for (; styled->bytes.count > line->start && ARRAY_LAST(styled->bytes) == ' '; line->width--)
        styled_truncate(styled, styled->bytes.count - 1);
}

void page_end_empty_line(struct page *page)
{
    trim_line(page);
    page_end_line(page, 0);
}

/* They have the bars of the quotes that the lines on both sides of them are in. */
static NEVER_INLINE void add_blank_lines(struct page *page)
{
    size_t count = page->has_lines && !page->is_after_underline ? page->blank_lines : 0;
    size_t after = page->bars ? page->started_prefixes : 0;
    if (page->owes_first_line) {
        count = 1;
        after = page->first_indent = 0;
        page->owes_first_line = false;
    }
    while (after && page->prefixes.items[after - 1].kind != PREFIX_QUOTE)
        after--;
    for (page->blank_lines = 0; count; count--) {
        open_line(page, after);
        trim_line(page);
        close_line(page, after);
    }
}

ALWAYS_INLINE void page_start_line(struct page *page, uint32_t source, size_t spaces)
{
    if (page->styled->bytes.count >= DRAIN_SIZE && page->is_drained)
        page_finish_result(page);
    if (page->blank_lines | page->owes_first_line)
        add_blank_lines(page);
    page->newlines = 0;
    page->has_lines = true;
    page->is_after_rule = page->is_after_underline = false;
    page->source = MAX(page->source, source);
    open_line(page, page->prefixes.count);
    if (spaces) {
        ARRAY_LAST(*page->lines).width += (uint32_t)spaces;
        page_add_spaces(page, spaces);
    }
}

ALWAYS_INLINE void page_start_text_line(struct page *page, htmlruns_align align, size_t width)
{
    size_t spaces = page_align(page, align, width);
    if (page->first_indent) {
        spaces -= MIN(spaces, page->first_indent);
        page->first_indent = 0;
        page->owes_first_line = false;
    }
    page_start_line(page, 0, spaces);
}

static void draw_rule(struct page *page, uint32_t source, slice piece, size_t spaces, size_t width)
{
    page_start_line(page, source, spaces);
    page_add(page, piece, width, HTMLRUNS_ROLE_RULE);
    page_end_line(page, width);
    page->is_after_rule = true;
}

void page_add_rule(struct page *page, uint32_t source)
{
    if (page->is_after_rule)
        return;
    /* Its margins have been merged into the one break before it. */
    bool has_margins = page->blank_lines;
    draw_rule(page, source, SLICE("─"), 0,
              page->width == UNLIMITED_WIDTH ? UNLIMITED_RULE_WIDTH : page->room);
    page->blank_lines = has_margins;
}

void page_start_notes(struct page *page, uint32_t source)
{
    page->blank_lines = 1;
    page->is_after_underline = false;
    draw_rule(page, source, SLICE("─"), 0, MIN(page->room, NOTES_RULE_WIDTH));
}

void page_start_heading(struct page *page)
{
    page_want_blank_line(page);
    page->widest = page->first_indent = 0;
    page->is_after_underline = false;
}

void page_underline_heading(struct page *page, slice piece, htmlruns_align align)
{
    size_t width = MIN(page->widest, page->room);
    if (!width)
        return;
    page->blank_lines = 0;
    draw_rule(page, page->source, piece, page_align(page, align, width), width);
    page->is_after_underline = true;
}
