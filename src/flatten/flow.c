/* Adds text and breaks to the result. */
#include "flatten/flow.h"

#include "base/utf8.h"

static const htmlruns_style plain_generated = {.flags = HTMLRUNS_GENERATED};

void flow_start(struct flow *flow, text_builder *text, struct arena *scratch)
{
    *flow = (struct flow){.text = text, .scratch = scratch, .open_block = -1};
}

static ALWAYS_INLINE void place_blocks(struct flow *flow)
{
    for (; flow->placed_blocks < flow->text->blocks.count; flow->placed_blocks++) {
        htmlruns_block *block = &flow->text->blocks.items[flow->placed_blocks];
        block->start = block->content_start = block->end = flow_length(flow);
    }
}

static ALWAYS_INLINE void add_breaks(struct flow *flow)
{
    struct heap *heap = &flow->text->heap;
    struct styled_text *styled = &flow->text->styled;
    size_t newlines = MAX(flow->newlines, 2U * flow->has_gap), tabs = flow->tabs;
    char *out = fill_padded(styled_reserve(heap, styled, newlines + tabs), '\n', newlines);
    fill_padded(out, '\t', tabs);
    if (UNLIKELY(flow->has_break_style))
        styled_commit(heap, styled, newlines + tabs, &flow->break_style);
    else
        styled->bytes.count += newlines + tabs;
}

/* Beyond ASCII, all but Latin-1's signs, general punctuation, and Chinese and Japanese marks. */
static bool may_start_word(char lead)
{
    return is_ascii(lead) ? is_alnum(lead) : !is_one_of(lead, "\xc2\xe2\xe3\xef");
}

static NEVER_INLINE void add_soft_space(struct flow *flow, char next)
{
    if (flow->position == AFTER_TEXT && (may_start_word(next) || next == '[') &&
        !is_one_of(ARRAY_LAST(flow->text->styled.bytes), "([{\"'/- \t\xa0"))
        styled_repeat(&flow->text->heap, &flow->text->styled, SLICE(" "), 1, &plain_generated);
}

/* `next` is the first byte of the text that comes. */
static ALWAYS_INLINE void settle_pending(struct flow *flow, char next)
{
    if (flow->newlines | flow->tabs | flow->has_gap) {
        if (flow_length(flow))
            add_breaks(flow);
    } else if (flow->wants_soft_space) {
        add_soft_space(flow, next);
    }
    place_blocks(flow);
    flow->newlines = flow->tabs = 0;
    flow->is_pending = flow->has_gap = flow->wants_soft_space = flow->joins_blocks =
        flow->is_after_cell = false;
}

/* Copies text with each stretch of white space as one space. Returns the copy's end. The copy is
 * right if the text is clean, as plain ASCII is. */
static ALWAYS_INLINE char *collapse_space(char *out, slice text, bool *is_plain_ascii)
{
    const char *p = text.data, *end = slice_end(text);
    uint32_t unusual = 0;
    for (;;) {
        vec shown = vec_max(vec_load(p), vec_splat(' '));
        vec_store(out, shown);
        uint32_t doubled = vec_mask(vec_is(vec_max(shown, vec_load(p + 1)), ' ')),
                 here = mask_at(p, test_unusual_byte);
        size_t left = (size_t)(end - p);
        /* The length is asked first, since it is known before the bytes are. */
        if (left <= VEC_SIZE) {
            here &= low_bits(left);
            if (LIKELY(!(doubled & low_bits(left) >> 1))) {
                unusual |= here;
                out += left;
                break;
            }
        } else if (LIKELY(!doubled)) {
            unusual |= here;
            p += VEC_SIZE;
            out += VEC_SIZE;
            continue;
        }
        size_t length = first_bit(doubled) + 1;
        unusual |= here & low_bits(length);
        out += length;
        if ((p = scan(p + length, end, test_not_space)) == end)
            break;
    }
    *is_plain_ascii = !unusual;
    return out;
}

slice tidy_line(struct arena *scratch, slice text)
{
    text = slice_trim(utf8_clean(scratch, text));
    bool is_plain_ascii;
    return arena_commit(scratch,
                        collapse_space(arena_reserve(scratch, text.length), text, &is_plain_ascii));
}

static ALWAYS_INLINE void trim_trailing_space(struct flow *flow)
{
    if (flow->position != AFTER_SPACE && flow->position != AFTER_GENERATED_SPACE)
        return;
    styled_truncate(&flow->text->styled, flow_length(flow) - 1);
    flow->position = AFTER_TEXT;
}

/* For text that turns out not to be clean. It begins with a character that shows. */
static COLD char *collapse_after_cleaning(struct flow *flow, slice text)
{
    bool is_plain_ascii;
    text = utf8_clean(flow->scratch, text);
    return collapse_space(styled_reserve(&flow->text->heap, &flow->text->styled, text.length), text,
                          &is_plain_ascii);
}

/* Takes off what would not show, since breaks are added only before text that does. */
static NEVER_INLINE slice from_first_shown(struct flow *flow, slice text)
{
    const char *p = text.data;
    uint32_t first = utf8_next_checked(&p, slice_end(text));
    if (LIKELY(first != MALFORMED && !is_unsafe(first)))
        return text;
    text = utf8_clean(flow->scratch, text);
    return flow->position == AFTER_TEXT ? text : skip_space(text);
}

static NEVER_INLINE void add_collapsed(struct flow *flow, slice text, const htmlruns_style *style)
{
    bool is_generated = style->flags & HTMLRUNS_GENERATED;
    if (UNLIKELY(!text.length))
        return;
    if (UNLIKELY(flow->position != AFTER_TEXT && is_space(text.data[0]))) {
        /* The document's own space takes the place of a generated one. */
        if (UNLIKELY(flow->position == AFTER_GENERATED_SPACE) && !is_generated)
            trim_trailing_space(flow);
        else if (!(text = skip_space(text)).length)
            return;
    }
    if (UNLIKELY(may_start_unsafe(text.data[0])) && !(text = from_first_shown(flow, text)).length)
        return;
    if (flow->is_pending)
        settle_pending(flow, text.data[0]);
    struct heap *heap = &flow->text->heap;
    struct styled_text *styled = &flow->text->styled;
    bool is_plain_ascii;
    char *end = collapse_space(styled_reserve(heap, styled, text.length), text, &is_plain_ascii);
    char last = slice_end(text)[-1];
    if (!is_plain_ascii && UNLIKELY(utf8_find_fault(text) != slice_end(text))) {
        end = collapse_after_cleaning(flow, text);
        last = end[-1];
    }
    flow->position = (unsigned char)last > ' ' ? AFTER_TEXT
                     : is_generated            ? AFTER_GENERATED_SPACE
                                               : AFTER_SPACE;
    styled_commit(heap, styled, (size_t)(end - styled->bytes.items) - styled->bytes.count, style);
}

ALWAYS_INLINE void flow_enclosed(struct flow *flow, slice before, slice text, slice after,
                                 const htmlruns_style *style)
{
    size_t length = before.length + text.length + after.length;
    if (!length)
        return;
    if (flow->is_pending)
        settle_pending(flow, (before.length ? before : text.length ? text : after).data[0]);
    char *out = styled_reserve(&flow->text->heap, &flow->text->styled, length);
    out = copy_padded(before.length ? copy_padded(out, before) : out, text);
    if (after.length)
        copy_padded(out, after);
    styled_commit(&flow->text->heap, &flow->text->styled, length, style);
    flow->position = AFTER_TEXT;
}

NEVER_INLINE void flow_literal(struct flow *flow, slice text, const htmlruns_style *style)
{
    flow_enclosed(flow, SLICE(""), text, SLICE(""), style);
}

static ALWAYS_INLINE vec test_line_end(vec v)
{
    return vec_or(vec_is(v, '\n'), vec_between(v, '\f', '\r'));
}

static NEVER_INLINE void add_line_by_line(struct flow *flow, slice text,
                                          const htmlruns_style *style, enum white_space white_space)
{
    text = utf8_clean(flow->scratch, text);
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        slice line = slice_between(p, scan(p, end, test_line_end));
        if (white_space == SPACE_KEEP)
            flow_literal(flow, line, style);
        else
            add_collapsed(flow, line, style);
        p += line.length;
        if (p < end && !(*p == '\r' && p + 1 < end && p[1] == '\n'))
            flow_line_break(flow, style);
    }
}

ALWAYS_INLINE void flow_text(struct flow *flow, slice text, const htmlruns_style *style,
                             enum white_space white_space)
{
    if (LIKELY(white_space == SPACE_COLLAPSE))
        add_collapsed(flow, text, style);
    else
        add_line_by_line(flow, text, style, white_space);
}

void flow_space(struct flow *flow, const htmlruns_style *style)
{
    flow_text(flow, SLICE(" "), style, SPACE_COLLAPSE);
}

void flow_line_break(struct flow *flow, const htmlruns_style *style)
{
    if (flow->tabs)
        return;
    trim_trailing_space(flow);
    bool is_first = !flow->newlines && !flow->has_gap;
    flow->has_break_style = is_first
                                ? !is_unstyled(style)
                                : flow->has_break_style && same_style(&flow->break_style, style);
    copy_style(&flow->break_style, style);
    flow->newlines++;
    flow->position = AT_LINE_START;
    flow->is_pending = true;
    flow->is_after_cell = false;
}

ALWAYS_INLINE void flow_boundary(struct flow *flow, bool gap)
{
    flow->is_after_cell = false;
    if (UNLIKELY(flow->joins_blocks))
        return;
    trim_trailing_space(flow);
    flow->newlines += !flow->newlines;
    flow->tabs = 0;
    flow->has_gap |= gap;
    flow->has_break_style = false;
    flow->position = AT_LINE_START;
    flow->is_pending = true;
}

void flow_end_item(struct flow *flow, bool gap)
{
    flow->joins_blocks &= (uint32_t)flow->open_block >= flow->placed_blocks;
    flow_boundary(flow, gap);
}

void flow_start_cell(struct flow *flow)
{
    if (!flow->is_after_cell) {
        flow_boundary(flow, false);
        return;
    }
    if (flow->last_cell_has_text) {
        flow->newlines = 0;
        flow->has_gap = false;
    }
    flow->tabs++;
    flow->is_after_cell = false;
    flow->joins_blocks = flow->is_pending = true;
}

void flow_end_cell(struct flow *flow, bool has_text)
{
    flow->joins_blocks = false;
    if (has_text)
        flow_boundary(flow, false);
    flow->is_after_cell = true;
    flow->last_cell_has_text = has_text;
}

ALWAYS_INLINE htmlruns_block *flow_open_block(struct flow *flow, htmlruns_block_kind kind)
{
    htmlruns_block *block = ARRAY_PUSH(&flow->text->heap, flow->text->blocks);
    *block = (htmlruns_block){
        .kind = (uint8_t)kind, .parent = flow->open_block, .colspan = 1, .rowspan = 1};
    flow->open_block = (int32_t)flow->text->blocks.count - 1;
    flow->is_pending = true;
    return block;
}

ALWAYS_INLINE void flow_close_block(struct flow *flow)
{
    uint32_t index = (uint32_t)flow->open_block;
    htmlruns_block *block = &flow->text->blocks.items[index];
    flow->open_block = block->parent;
    block->next = (uint32_t)flow->text->blocks.count;
    if (index < flow->placed_blocks) {
        place_blocks(flow);
        block->end = flow_length(flow);
    } else if (block->kind == HTMLRUNS_PARAGRAPH && block->next == index + 1) {
        flow->text->blocks.count--;
    }
}

void flow_end_marker(struct flow *flow)
{
    flow_block(flow)->content_start = flow_length(flow);
    flow->position = AT_LINE_START;
    flow->joins_blocks = flow->is_pending = true;
}

void flow_finish(struct flow *flow)
{
    flow->joins_blocks = false;
    flow_boundary(flow, false);
    place_blocks(flow);
}

static bool is_break(char c)
{
    return c == '\n' || c == '\t';
}

void flow_settle_range(const text_builder *text, uint32_t *start, uint32_t *end)
{
    const char *bytes = text->styled.bytes.items;
    uint32_t length = (uint32_t)text->styled.bytes.count, first = MIN(*start, length),
             last = MIN(*end, length);
    /* A space that was counted may have been trimmed since. */
    while (
        first && first < length &&
        (is_continuation(bytes[first]) || (is_break(bytes[first - 1]) && is_break(bytes[first]))))
        first++;
    while (last > first &&
           (is_space(bytes[last - 1]) || (last < length && is_continuation(bytes[last]))))
        last--;
    while (first < last && is_space(bytes[first]))
        first++;
    spend(text->heap.guard, (first - MIN(*start, first)) + (*end - last));
    *start = first;
    *end = MAX(first, last);
}
