/* Marks blocks as BESIDE one another. Text between boxes gets a block once it is known to be in a
 * row, which is when the next box opens or closes. */
#include "flatten/rows.h"

#include "flatten/widths.h"

enum {
    NEARLY_WHOLE = WHOLE_WIDTH - 30,
    ROUNDING = 15,
    FILLING_COLUMNS = 3, /* of a grid that has as many as fit */
    LONGEST_FLOATED_LABEL = 80,
    MOST_FILLED_COLUMNS = 9,
    SIDEBAR_PIXELS = 100
};

enum row_kind { ROW_NONE, ROW_FLEX, ROW_GRID, ROW_LOOSE };

struct open_row {
    uint32_t frame, element; /* of the owner */
    enum row_kind kind;
    uint32_t used;        /* of the width, or of a grid's columns */
    uint32_t text_end;    /* the text's length, */
    uint32_t block_count; /* and the number of blocks, after the last member */
    uint32_t member;      /* the element that is open as one, or 0, */
    uint32_t flags;       /* and what its block is to have */
    uint32_t last_start;
    uint8_t last_float;
    bool has_member, keeps_empty, is_after_picture;
};

static enum row_kind kind_of_row(const struct style *style)
{
    switch (style->display & DISPLAY_INNER) {
    case INNER_FLEX: return style->flex_direction == FLEX_COLUMN ? ROW_NONE : ROW_FLEX;
    case INNER_GRID:
        return style->grid_adds_columns ? ROW_FLEX : style->grid_columns > 1 ? ROW_GRID : ROW_NONE;
    default: return ROW_LOOSE;
    }
}

/* NULL where it has none. */
static struct open_row *row_in(open_rows *rows, const struct walk *walk, const struct frame *owner)
{
    for (uint32_t index = (uint32_t)(owner - walk->frames.items); rows->count; rows->count--) {
        struct open_row *row = &ARRAY_LAST(*rows);
        if (row->frame < index || (row->frame == index && row->element == owner->element))
            return row->frame == index ? row : NULL;
    }
    return NULL;
}

static void start_new_row(struct open_row *row)
{
    row->has_member = false;
    row->used = 0;
    row->last_float = FLOAT_NONE;
}

/* Where the text starts that is in the open block and in none within it. */
static uint32_t own_text_start(const struct flow *flow)
{
    const htmlruns_block *blocks = flow->text->blocks.items;
    int32_t last = (int32_t)flow->text->blocks.count - 1;
    if (last == flow->open_block)
        return last < 0 ? 0 : blocks[last].content_start;
    for (; blocks[last].parent != flow->open_block; last = blocks[last].parent)
        spend(flow->text->heap.guard, COST_STEP);
    return blocks[last].end;
}

static void add_text_member(struct open_row *row, struct flow *flow, slice text)
{
    const htmlruns_block *outer = flow_block(flow);
    uint32_t inherited = outer ? outer->flags & (HTMLRUNS_KEEPS_SPACE | HTMLRUNS_RIGHT_TO_LEFT) : 0;
    uint8_t align = outer ? outer->align : HTMLRUNS_ALIGN_LEFT;
    htmlruns_block *block = flow_open_block(flow, HTMLRUNS_PARAGRAPH);
    block->start = block->content_start = (uint32_t)(text.data - flow->text->styled.bytes.items);
    block->end = block->start + (uint32_t)text.length;
    block->next = flow->placed_blocks = (uint32_t)flow->text->blocks.count;
    block->align = align;
    block->flags = inherited | (row->has_member ? HTMLRUNS_BESIDE : 0U) |
                   (row->kind == ROW_LOOSE ? HTMLRUNS_IN_TEXT | HTMLRUNS_WRAPS : 0U);
    flow->open_block = block->parent;
    row->has_member = true;
    row->used += row->kind == ROW_GRID;
    row->last_float = FLOAT_NONE;
}

static slice last_line_of(slice text)
{
    const char *start = slice_end(text);
    while (start > text.data && start[-1] != '\n')
        start--;
    return slice_between(start, slice_end(text));
}

/* Takes what belongs to the row of the text since its last member: in a flex or grid all of it,
 * else its first line. With a `longest_head`, a last line that is no longer begins the next row. */
static void take_text(struct open_row *row, struct flow *flow, size_t longest_head)
{
    if (row->block_count != flow->text->blocks.count)
        start_new_row(row);
    if (flow->placed_blocks < flow->text->blocks.count)
        return;
    uint32_t start = own_text_start(flow);
    start = MAX(start, row->text_end);
    slice all = slice_from(bytes_slice(&flow->text->styled.bytes), MIN(start, flow_length(flow)));
    slice text = slice_trim(all);
    if (!text.length)
        return;
    if (row->kind != ROW_LOOSE) {
        add_text_member(row, flow, text);
        return;
    }
    slice first = slice_between(text.data, scan_for(text.data, slice_end(text), '\n'));
    if (row->has_member && row->used < NEARLY_WHOLE && row->last_float != FLOAT_RIGHT &&
        !SLICE_STARTS(all, "\n\n")) {
        add_text_member(row, flow, first);
        if (first.length == text.length && longest_head)
            return;
        text = slice_from(text, first.length);
    }
    start_new_row(row);
    if (longest_head && (text = last_line_of(text)).length && text.length <= longest_head)
        add_text_member(row, flow, text);
}

/* Whether an ordinary box stands beside the float before it: after a label, or as a column. */
static bool stands_beside_float(const struct open_row *row, const struct flow *flow,
                                const struct style *style)
{
    if (row->last_float != FLOAT_LEFT || style->clears || row->used >= NEARLY_WHOLE ||
        style->position)
        return false;
    slice last = slice_trim(slice_from(bytes_slice(&flow->text->styled.bytes),
                                       MIN(row->last_start, flow_length(flow))));
    return style->margin_left >= SIDEBAR_PIXELS || style->clips_height ||
           (!row->is_after_picture && last.length <= LONGEST_FLOATED_LABEL && is_short_line(last));
}

/* Starts a new row where this one has less than `share` left of `whole`. */
static void take_room(struct open_row *row, uint32_t share, uint32_t whole)
{
    if (row->used + share > whole)
        start_new_row(row);
    row->used += share;
}

static void place_in_grid(struct open_row *row, const struct style *grid, const struct style *item)
{
    uint32_t columns = grid->grid_columns == GRID_FILLS ? FILLING_COLUMNS : grid->grid_columns;
    /* So many columns are a ruler to place things by, and not one for each. */
    uint32_t span = item->grid_span ? item->grid_span : columns > MOST_FILLED_COLUMNS ? columns : 1;
    take_room(row, MIN(span, columns), columns);
    row->keeps_empty = true;
}

static void place_by_width(struct open_row *row, struct walk *walk, const struct frame *owner,
                           const struct frame *frame)
{
    const struct style *style = &frame->computed.style, *outer = &owner->computed.style;
    bool is_flex = row->kind == ROW_FLEX;
    row->keeps_empty = is_flex && (style->width | style->flex_basis) & EXTENT_PERCENT;
    if (style->floats == FLOAT_RIGHT ||
        (is_flex && (style->margin_left == LENGTH_AUTO || outer->justify == JUSTIFY_SPREAD)))
        row->flags |= HTMLRUNS_AT_RIGHT;
    if (is_flex && !outer->flex_wraps)
        return;
    uint32_t share = share_of_width(walk, frame, is_flex);
    if (row->used >= NEARLY_WHOLE || share >= NEARLY_WHOLE || (!is_flex && style->clears))
        start_new_row(row);
    take_room(row, share, WHOLE_WIDTH + ROUNDING);
    if (!share && !(is_flex && style->flex_grow))
        row->flags |= HTMLRUNS_WRAPS;
}

NEVER_INLINE bool enter_row_of(open_rows *rows, struct walk *walk, const struct frame *owner,
                               const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    const struct style *style = &frame->computed.style;
    enum row_kind kind = kind_of_row(&owner->computed.style);
    bool is_loose = style->floats || style->display & DISPLAY_ATOMIC;
    struct open_row *row = row_in(rows, walk, owner);
    if (kind == ROW_NONE || (kind == ROW_LOOSE && !is_loose && !row))
        return false;
    if (!row) {
        row = ARRAY_PUSH(walk->document->heap, *rows);
        *row = (struct open_row){.frame = (uint32_t)(owner - walk->frames.items),
                                 .element = owner->element,
                                 .kind = kind,
                                 .text_end = owner->closing & CLOSES_BOX ? owner->start : 0,
                                 .block_count = UINT32_MAX};
    }
    bool is_in_line = flow->position != AT_LINE_START, is_after_break = flow->newlines > 1;
    flow_boundary(flow, false);
    take_text(row, flow,
              !is_loose || !is_in_line ? 0
              : style->floats          ? LONGEST_FLOATED_LABEL
                                       : SIZE_MAX);
    row->text_end = flow_length(flow);
    row->flags = 0;
    row->keeps_empty = false;
    if (kind == ROW_LOOSE &&
        (is_after_break || !(is_loose || stands_beside_float(row, flow, style)))) {
        start_new_row(row);
        row->block_count = UINT32_MAX;
        if (!is_loose)
            return false;
    }
    if (kind == ROW_GRID)
        place_in_grid(row, &owner->computed.style, style);
    else if (kind == ROW_FLEX || is_loose)
        place_by_width(row, walk, owner, frame);
    else
        row->used = WHOLE_WIDTH;
    row->member = frame->element;
    return true;
}

NEVER_INLINE void end_row_in(open_rows *rows, struct walk *walk, const struct frame *owner)
{
    struct open_row *row = row_in(rows, walk, owner);
    if (row) {
        take_text(row, &walk->flow, 0);
        rows->count--;
    }
}

void end_row_in_body(open_rows *rows, struct walk *walk)
{
    for (; rows->count; rows->count--) {
        uint32_t tag = value_at(walk->document, ARRAY_LAST(*rows).element)->tag;
        if (tag == TAG_BODY || tag == TAG_HTML)
            take_text(&ARRAY_LAST(*rows), &walk->flow, 0);
    }
}

NEVER_INLINE void close_block_in_row(open_rows *rows, struct walk *walk, const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    struct open_row *row =
        rows->count && ARRAY_LAST(*rows).member == frame->element ? &ARRAY_LAST(*rows) : NULL;
    uint32_t index = (uint32_t)flow->open_block;
    htmlruns_block *block = flow_block(flow);
    flow_close_block(flow);
    if (!row)
        return;
    /* An empty paragraph has been taken off, but may hold a place among columns. */
    if (row->keeps_empty)
        flow->text->blocks.count = MAX(flow->text->blocks.count, index + 1);
    if (index < flow->text->blocks.count) {
        block->flags |= row->has_member ? row->flags | HTMLRUNS_BESIDE : 0U;
        row->has_member = true;
        row->last_start = frame->start;
        row->last_float = frame->computed.style.floats;
        row->is_after_picture = value_at(walk->document, frame->element)->tag == TAG_IMG;
    }
    row->member = 0;
    row->text_end = flow_length(flow);
    row->block_count = (uint32_t)flow->text->blocks.count;
}
