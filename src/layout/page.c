/* Starts and ends lines: blank lines, indents, quote bars and hanging markers. */
#include "layout/layout.h"

enum { NARROWEST_TEXT = 20, DEEPEST_UNLIMITED_INDENT = 120, DRAIN_SIZE = 16 << 10 };

void start_page(struct layout *layout, struct styled_text *styled, line_array *lines, size_t width)
{
    bool is_cell = lines != &layout->out->lines;
    layout->page =
        (struct page){.styled = styled,
                      .lines = lines,
                      .drain_size = layout->drain.take && !is_cell ? DRAIN_SIZE : SIZE_MAX,
                      .width = width,
                      .room = width,
                      .first_prefix = layout->prefixes.count,
                      .started_prefixes = layout->prefixes.count,

                      .needs_sources = !layout->drain.take && !is_cell,
                      .is_cell = is_cell};
}

NEVER_INLINE void drain_page(struct layout *layout)
{
    htmlruns_text lines;
    lines.storage = layout->out;
    drop_last_newline(layout->out);
    text_finish(&lines);
    layout->drain.take(layout->drain.context, &lines);
    styled_clear(&layout->out->styled);
    layout->out->lines.count = 0;
}

bool push_prefix(struct layout *layout, struct prefix prefix)
{
    struct page *page = &layout->page;
    size_t least = page->width == UNLIMITED_WIDTH
                       ? UNLIMITED_WIDTH - DEEPEST_UNLIMITED_INDENT
                       : MIN(MAX(page->width / 2, 2), NARROWEST_TEXT / 2 + page->width / 4);
    if (page->room < least + prefix.width)
        return false;
    *ARRAY_PUSH(layout->heap, layout->prefixes) = prefix;
    page->room -= prefix.width;
    page->bars += prefix.kind == PREFIX_QUOTE;
    return true;
}

void pop_prefix(struct layout *layout)
{
    const struct prefix *prefix = &layout->prefixes.items[--layout->prefixes.count];
    layout->page.room += prefix->width;
    layout->page.bars -= prefix->kind == PREFIX_QUOTE;
    layout->page.started_prefixes = MIN(layout->page.started_prefixes, layout->prefixes.count);
}

ALWAYS_INLINE void add_spaces(struct layout *layout, size_t count)
{
    fill_padded(styled_reserve(layout->heap, layout->page.styled, count), ' ', count);
    layout->page.styled->bytes.count += count;
}

ALWAYS_INLINE void add_to_line(struct layout *layout, slice text, size_t times, htmlruns_role role)
{
    htmlruns_style style;
    set_added_style(&style, role, 0, 0);
    styled_repeat(layout->heap, layout->page.styled, text, times, &style);
}

/* Gives the page the styles of the text from `start` to `end`, which is `shift` further on there.
 */
static ALWAYS_INLINE void copy_styles(struct layout *layout, struct run_reader *reader,
                                      uint32_t start, uint32_t end, size_t shift)
{
    const htmlruns_run *run = reader->run;
    while (UNLIKELY(run->end <= start))
        run++;
    for (;; start = run++->end) {
        if (!is_unstyled(&run->style))
            styled_mark(layout->heap, layout->page.styled, start + shift,
                        MIN(run->end, end) + shift, &run->style);
        if (run->end >= end)
            break;
    }
    reader->run = run;
}

ALWAYS_INLINE void copy_to_line(struct layout *layout, struct run_reader *reader, uint32_t start,
                                uint32_t end)
{
    struct styled_text *styled = layout->page.styled;
    size_t shift = styled->bytes.count - start;
    copy_line(styled_reserve(layout->heap, styled, end - start),
              (slice){reader->bytes + start, end - start});
    styled->bytes.count = end + shift;
    copy_styles(layout, reader, start, end, shift);
}

ALWAYS_INLINE size_t align_line(const struct layout *layout, htmlruns_align align, size_t width)
{
    const struct page *page = &layout->page;
    if (LIKELY(align == HTMLRUNS_ALIGN_LEFT) || page->is_cell || page->width == UNLIMITED_WIDTH ||
        width >= page->room)
        return 0;
    return (page->room - width) >> (align == HTMLRUNS_ALIGN_CENTER);
}

static void add_marker(struct layout *layout, const struct prefix *prefix)
{
    slice marker = input_between(layout, prefix->marker_start, prefix->marker_end);
    htmlruns_style style;
    set_added_style(&style, HTMLRUNS_ROLE_MARKER,
                    run_at(layout, prefix->marker_start)->style.labels, 0);
    add_spaces(layout, prefix->width - prefix->marker_width);
    styled_append(layout->heap, layout->page.styled, marker, &style);
}

/* Returns the columns used. */
static size_t add_prefix(struct layout *layout, const struct prefix *prefix, bool is_first_line)
{
    if (prefix->kind == PREFIX_QUOTE && layout->options.text_marks) {
        add_to_line(layout, SLICE("> "), 1, HTMLRUNS_ROLE_QUOTE_BAR);
    } else if (prefix->kind == PREFIX_QUOTE) {
        add_to_line(layout, SLICE("│ "), 1, HTMLRUNS_ROLE_QUOTE_BAR);
    } else if (!is_first_line || prefix->kind == PREFIX_INDENT) {
        add_spaces(layout, prefix->width);
    } else if (prefix->kind == PREFIX_MARKER) {
        add_marker(layout, prefix);
    } else if (prefix->kind == PREFIX_HASHES) {
        add_to_line(layout, slice_from(SLICE("###### "), sizeof "######" - prefix->width), 1,
                    HTMLRUNS_ROLE_RULE);
    } else {
        return 0;
    }
    return prefix->width;
}

/* Those before `after_prefix`. Returns the columns used. */
static NEVER_INLINE size_t add_prefixes(struct layout *layout, size_t after_prefix)
{
    const struct page *page = &layout->page;
    size_t width = 0;
    for (size_t i = page->first_prefix; i < after_prefix; i++)
        width += add_prefix(layout, &layout->prefixes.items[i], i >= page->started_prefixes);
    return width;
}

/* Lists a line that starts here. */
static ALWAYS_INLINE htmlruns_line *list_line(struct layout *layout)
{
    struct page *page = &layout->page;
    htmlruns_line *line = ARRAY_PUSH(layout->heap, *page->lines);
    line->start = (uint32_t)page->styled->bytes.count;
    line->source = page->source;
    line->width = 0;
    return line;
}

/* Whatever was added to the line has left room for its newline. */
static ALWAYS_INLINE void close_line(struct layout *layout, htmlruns_line *line, size_t end,
                                     size_t width)
{
    byte_array *bytes = &layout->page.styled->bytes;
    bytes->count = end + 1;
    line->end = (uint32_t)end;
    line->width += (uint32_t)width;
    spend(layout->heap->guard, COST_OUTPUT_BYTE * (end - line->start + sizeof(uint32_t)));
    bytes->items[end] = '\n';
}

ALWAYS_INLINE void end_line(struct layout *layout, size_t text_width)
{
    close_line(layout, &ARRAY_LAST(*layout->page.lines), layout->page.styled->bytes.count,
               text_width);
}

void end_empty_line(struct layout *layout)
{
    struct styled_text *styled = layout->page.styled;
    htmlruns_line *line = &ARRAY_LAST(*layout->page.lines);
    for (; styled->bytes.count > line->start && ARRAY_LAST(styled->bytes) == ' '; line->width--)
        styled_truncate(styled, styled->bytes.count - 1);
    end_line(layout, 0);
}

/* It has the bars of the quotes that the lines on both sides of it are in. */
static NEVER_INLINE void finish_blank_line_in_quote(struct layout *layout, htmlruns_line *line)
{
    const struct page *page = &layout->page;
    size_t after = page->started_prefixes;
    while (after > page->first_prefix && layout->prefixes.items[after - 1].kind != PREFIX_QUOTE)
        after--;
    line->width = (uint32_t)add_prefixes(layout, after);
    end_empty_line(layout);
}

static NEVER_INLINE void add_blank_lines(struct layout *layout)
{
    struct page *page = &layout->page;
    size_t count = page->has_lines && !page->is_after_underline ? page->blank_lines : 0;
    page->blank_lines = 0;
    for (; count; count--) {
        htmlruns_line *line = list_line(layout);
        styled_reserve(layout->heap, page->styled, 0);
        if (UNLIKELY(page->bars))
            finish_blank_line_in_quote(layout, line);
        else
            close_line(layout, line, line->start, 0);
    }
}

/* For a line whose prefixes may be more than spaces. */
static NEVER_INLINE htmlruns_line *open_prefixed_line(struct layout *layout, uint32_t source)
{
    struct page *page = &layout->page;
    for (size_t i = page->started_prefixes; i < layout->prefixes.count; i++)
        if (layout->prefixes.items[i].kind == PREFIX_MARKER)
            source = MIN(source, layout->prefixes.items[i].marker_start);
    page->source = MAX(page->source, source);
    htmlruns_line *line = list_line(layout);
    line->width = (uint32_t)add_prefixes(layout, layout->prefixes.count);
    page->started_prefixes = layout->prefixes.count;
    return line;
}

/* Prefixes that are only spaces are left to the caller, and added to `spaces`. */
static ALWAYS_INLINE htmlruns_line *open_line(struct layout *layout, uint32_t source,
                                              size_t *spaces)
{
    struct page *page = &layout->page;
    if (UNLIKELY(page->styled->bytes.count >= page->drain_size))
        drain_page(layout);
    if (page->blank_lines)
        add_blank_lines(layout);
    page->newlines = 0;
    page->has_lines = true;
    page->is_after_rule = page->is_after_underline = false;
    if (UNLIKELY(page->bars | (layout->prefixes.count - page->started_prefixes)))
        return open_prefixed_line(layout, source);
    page->source = MAX(page->source, source);
    *spaces += page->width - page->room;
    return list_line(layout);
}

void start_line(struct layout *layout, uint32_t source)
{
    size_t spaces = 0;
    htmlruns_line *line = open_line(layout, source, &spaces);
    line->width += (uint32_t)spaces;
    add_spaces(layout, spaces);
}

ALWAYS_INLINE void add_line(struct layout *layout, struct run_reader *reader, struct line_text text)
{
    htmlruns_line *line = open_line(layout, text.source, &text.spaces);
    struct styled_text *styled = layout->page.styled;
    slice bytes = {reader->bytes + text.start, text.end - text.start};
    size_t start = styled->bytes.count + text.spaces;
    char *out = styled_reserve(layout->heap, styled, text.spaces + bytes.length);
    copy_line(fill_padded(out, ' ', text.spaces), bytes);
    close_line(layout, line, start + bytes.length, text.spaces + text.width);
    copy_styles(layout, reader, text.start, text.end, start - text.start);
}
