/* Which elements become blocks, and what those carry for layout. */
#include "flatten/boxes.h"

#include "flatten/buttons.h"
#include "flatten/spacing.h"

enum {
    NO_BLOCK = -1,
    SMALLEST_INDENT = 2,
    WIDEST_WRAPPER_INDENT = 15,
    MOST_INLINE_ANCESTORS = 6, /* between a box and the one that it is in */
    LONGEST_THINLY_BARRED = 1500,
    TEXT_FLAGS = HTMLRUNS_KEEPS_SPACE | HTMLRUNS_RIGHT_TO_LEFT
};

static int block_kind_for(const struct element *element, enum display display)
{
    /* One more than the kind, so that 0 is for none. */
    static const uint8_t by_display[DISPLAY_LIMIT] = {
        [DISPLAY_LIST_ITEM] = HTMLRUNS_ITEM + 1,     [DISPLAY_TABLE] = HTMLRUNS_TABLE + 1,
        [DISPLAY_INLINE_TABLE] = HTMLRUNS_TABLE + 1, [DISPLAY_ROW] = HTMLRUNS_ROW + 1,
        [DISPLAY_CELL] = HTMLRUNS_CELL + 1,          [DISPLAY_CAPTION] = HTMLRUNS_CAPTION + 1};
    static const uint8_t by_tag[TAG_COUNT] = {
        [TAG_P] = HTMLRUNS_PARAGRAPH + 1,       [TAG_H1] = HTMLRUNS_HEADING + 1,
        [TAG_H2] = HTMLRUNS_HEADING + 1,        [TAG_H3] = HTMLRUNS_HEADING + 1,
        [TAG_H4] = HTMLRUNS_HEADING + 1,        [TAG_H5] = HTMLRUNS_HEADING + 1,
        [TAG_H6] = HTMLRUNS_HEADING + 1,        [TAG_BLOCKQUOTE] = HTMLRUNS_QUOTE + 1,
        [TAG_UL] = HTMLRUNS_LIST + 1,           [TAG_OL] = HTMLRUNS_LIST + 1,
        [TAG_MENU] = HTMLRUNS_LIST + 1,         [TAG_DIR] = HTMLRUNS_LIST + 1,
        [TAG_DT] = HTMLRUNS_TERM + 1,           [TAG_DD] = HTMLRUNS_DEFINITION + 1,
        [TAG_PRE] = HTMLRUNS_PRE + 1,           [TAG_LISTING] = HTMLRUNS_PRE + 1,
        [TAG_XMP] = HTMLRUNS_PRE + 1,           [TAG_PLAINTEXT] = HTMLRUNS_PRE + 1,
        [TAG_HR] = HTMLRUNS_RULE + 1,           [TAG_TABLE] = HTMLRUNS_TABLE + 1,
        [TAG_FIGCAPTION] = HTMLRUNS_CAPTION + 1};
    unsigned of_tag = by_tag[element->row];
    return (int)(by_display[display] ? by_display[display] : of_tag) - 1;
}

/* A very wide margin on a <div> is for a sidebar. */
static ALWAYS_INLINE uint8_t indent_of(const struct style *style, int kind)
{
    unsigned columns = indent_columns(style);
    bool may_indent = kind == HTMLRUNS_PARAGRAPH || kind == HTMLRUNS_DEFINITION ||
                      (kind == NO_BLOCK && columns <= WIDEST_WRAPPER_INDENT);
    return columns >= SMALLEST_INDENT && may_indent ? (uint8_t)columns : 0;
}

/* A border that goes around a box is a frame, and neither a rule nor a bar. */
static NEVER_INLINE uint32_t border_flags(const struct style *style, int kind)
{
    bool has_top = BORDER_PIXELS(style, top), has_left = BORDER_PIXELS(style, left);
    if (has_top == has_left || BORDER_PIXELS(style, right) || is_out_of_flow(style) ||
        is_narrow(style->width))
        return 0;
    if (has_top)
        return kind == HTMLRUNS_RULE || kind == HTMLRUNS_ITEM || kind == HTMLRUNS_PRE
                   ? 0
                   : HTMLRUNS_RULE_ABOVE;
    return (kind == NO_BLOCK || kind == HTMLRUNS_PARAGRAPH) && !BORDER_PIXELS(style, bottom)
               ? HTMLRUNS_BAR_LEFT
               : 0;
}

static uint8_t align_of(const struct style *style)
{
    static const uint8_t by_direction[2][ALIGN_LEGACY] = {{[ALIGN_END] = HTMLRUNS_ALIGN_RIGHT,
                                                           [ALIGN_RIGHT] = HTMLRUNS_ALIGN_RIGHT,
                                                           [ALIGN_CENTER] = HTMLRUNS_ALIGN_CENTER},
                                                          {[ALIGN_START] = HTMLRUNS_ALIGN_RIGHT,
                                                           [ALIGN_RIGHT] = HTMLRUNS_ALIGN_RIGHT,
                                                           [ALIGN_CENTER] = HTMLRUNS_ALIGN_CENTER}};
    return by_direction[style->is_right_to_left][style->align % ALIGN_LEGACY];
}

static NEVER_INLINE uint8_t named_role(slice name, uint8_t otherwise)
{
    return SLICE_IS(name, "main")            ? HTMLRUNS_BLOCK_MAIN
           : SLICE_IS(name, "navigation")    ? HTMLRUNS_BLOCK_NAVIGATION
           : SLICE_IS(name, "complementary") ? HTMLRUNS_BLOCK_ASIDE
           : SLICE_IS(name, "banner")        ? HTMLRUNS_BLOCK_HEADER
           : SLICE_IS(name, "contentinfo")   ? HTMLRUNS_BLOCK_FOOTER
           : SLICE_IS(name, "figure")        ? HTMLRUNS_BLOCK_FIGURE
                                             : otherwise;
}

static uint8_t role_of(const struct element *element)
{
    static const uint8_t by_tag[TAG_COUNT] = {
        [TAG_MAIN] = HTMLRUNS_BLOCK_MAIN,     [TAG_NAV] = HTMLRUNS_BLOCK_NAVIGATION,
        [TAG_ASIDE] = HTMLRUNS_BLOCK_ASIDE,   [TAG_HEADER] = HTMLRUNS_BLOCK_HEADER,
        [TAG_FOOTER] = HTMLRUNS_BLOCK_FOOTER, [TAG_FIGURE] = HTMLRUNS_BLOCK_FIGURE};
    uint8_t role = by_tag[element->row];
    return UNLIKELY(element->present & HAS(ROLE))
               ? named_role(raw_attribute_of(element, ATTR_ROLE), role)
               : role;
}

void start_boxes(struct boxes *boxes, struct heap *heap)
{
    start_lists(&boxes->lists, heap);
    boxes->tables.hints.count = boxes->rows.count = 0;
}

void finish_boxes(struct boxes *boxes, struct walk *walk)
{
    end_row_in_body(&boxes->rows, walk);
}

static ALWAYS_INLINE void describe_block(struct boxes *boxes, struct walk *walk,
                                         const struct frame *frame, htmlruns_block *block)
{
    switch (block->kind) {
    case HTMLRUNS_HEADING: block->level = (uint8_t)(walk->element.tag - TAG_H1 + 1); break;
    case HTMLRUNS_LIST: open_list(&boxes->lists, walk, &frame->computed.style); break;
    case HTMLRUNS_ITEM: open_item(&boxes->lists, walk, frame); break;
    case HTMLRUNS_TABLE: open_table(&boxes->tables, walk); break;
    case HTMLRUNS_CELL: describe_cell(&boxes->tables, walk, &frame->computed.style); break;
    default: break;
    }
}
_Static_assert(TAG_H2 == TAG_H1 + 1 && TAG_H3 == TAG_H1 + 2 && TAG_H4 == TAG_H1 + 3 &&
                   TAG_H5 == TAG_H1 + 4 && TAG_H6 == TAG_H1 + 5,
               "a heading's level comes from its tag");

static uint32_t text_flags_of(const struct style *style)
{
    return (style->white_space == SPACE_KEEP ? HTMLRUNS_KEEPS_SPACE : 0U) |
           (style->is_right_to_left ? HTMLRUNS_RIGHT_TO_LEFT : 0U);
}

static ALWAYS_INLINE htmlruns_block *open_block(struct flow *flow, struct frame *frame,
                                                htmlruns_block_kind kind)
{
    htmlruns_block *block = flow_open_block(flow, kind);
    block->align = align_of(&frame->computed.style);
    block->flags = text_flags_of(&frame->computed.style);
    frame->closing |= CLOSES_BOX | CLOSES_BLOCK;
    return block;
}

static bool has_box(const struct frame *frame)
{
    return (frame->closing & CLOSES_BOX) | (frame->computed.style.display & DISPLAY_BREAKS);
}

/* An inline box is mere text until a box opens in it; then it gets a block. Returns the nearest
 * ancestor that has a box. */
static NEVER_INLINE struct frame *open_inline_boxes(struct boxes *boxes, struct walk *walk,
                                                    struct frame *frame)
{
    struct frame *owner = frame - 1;
    while (!has_box(owner) && frame - owner < MOST_INLINE_ANCESTORS)
        owner--;
    for (struct frame *inner = owner + 1; inner < frame; inner++) {
        if (inner->computed.style.display & DISPLAY_ATOMIC &&
            (inner->computed.blockifies_children || inner->start >= flow_length(&walk->flow))) {
            enter_row_of(&boxes->rows, walk, owner, inner);
            open_block(&walk->flow, inner, HTMLRUNS_PARAGRAPH);
            owner = inner;
        }
    }
    return owner;
}

static bool is_in_row(struct boxes *boxes, struct walk *walk, struct frame *frame)
{
    const struct frame *owner =
        LIKELY(has_box(frame - 1)) ? frame - 1 : open_inline_boxes(boxes, walk, frame);
    const struct style *style = &frame->computed.style;
    return UNLIKELY(boxes->rows.count | owner->computed.blockifies_children | style->floats |
                    (style->display & DISPLAY_ATOMIC)) &&
           enter_row_of(&boxes->rows, walk, owner, frame);
}

ALWAYS_INLINE const htmlruns_block *open_box(struct boxes *boxes, struct walk *walk,
                                             struct frame *frame)
{
    struct flow *flow = &walk->flow;
    const struct style *style = &frame->computed.style;
    int kind = block_kind_for(&walk->element, style->display);
    uint32_t flags = 0;
    bool is_member = kind != HTMLRUNS_CELL && is_in_row(boxes, walk, frame);
    frame->closing |= CLOSES_BOX;
    if (kind == HTMLRUNS_CELL) {
        /* Cells that are in no row make one. */
        if (flow->is_after_cell && !(flow_block(flow) && flow_block(flow)->kind == HTMLRUNS_ROW))
            flags = HTMLRUNS_BESIDE;
        flow_start_cell(flow);
    } else {
        flow_boundary(flow, makes_blank_line(style->margin_top));
    }
    if (UNLIKELY(style->has_top_border_style | style->has_left_border_style) && !is_member)
        flags |= border_flags(style, kind);

    uint8_t indent = is_member ? 0 : indent_of(style, kind), role = role_of(&walk->element);
    if (kind == NO_BLOCK) {
        static const htmlruns_block outermost;
        const htmlruns_block *outer = flow_block(flow) ? flow_block(flow) : &outermost;
        if (!is_member && ((!(indent | role | flags) && align_of(style) == outer->align &&
                            text_flags_of(style) == (outer->flags & TEXT_FLAGS)) ||
                           is_row_group(style->display)))
            return NULL;
        kind = HTMLRUNS_PARAGRAPH;
    }
    htmlruns_block *block = open_block(flow, frame, (htmlruns_block_kind)kind);
    block->indent = flags & HTMLRUNS_BAR_LEFT ? 0 : indent;
    block->flags |= flags;
    block->role = role;
    describe_block(boxes, walk, frame, block);
    return block;
}

/* An empty box with a top border is a rule, and a hairline beside a long text parts columns. */
static NEVER_INLINE void judge_borders(struct flow *flow, const struct frame *frame)
{
    htmlruns_block *block = flow_block(flow);
    if (block->flags & HTMLRUNS_RULE_ABOVE && block->kind == HTMLRUNS_PARAGRAPH &&
        flow_block_is_empty(flow))
        block->kind = HTMLRUNS_RULE;
    if (BORDER_PIXELS(&frame->computed.style, left) == 1 &&
        flow_length(flow) > frame->start + LONGEST_THINLY_BARRED)
        block->flags &= ~(uint32_t)HTMLRUNS_BAR_LEFT;
}

/* The line goes on after it, so a space at its end may yet be trimmed. */
static NEVER_INLINE void close_inline_box(struct boxes *boxes, struct walk *walk,
                                          const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    end_row_in(&boxes->rows, walk, frame);
    htmlruns_block *block = flow_block(flow);
    close_block_in_row(&boxes->rows, walk, frame);
    if (block->end > block->start &&
        (flow->position == AFTER_SPACE || flow->position == AFTER_GENERATED_SPACE))
        block->end--;
    if (frame->closing & CLOSES_SPACED_BOX)
        flow_soft_space(flow);
}

ALWAYS_INLINE void close_box(struct boxes *boxes, struct walk *walk, const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    if (UNLIKELY(!makes_box(&frame->computed.style))) {
        close_inline_box(boxes, walk, frame);
        return;
    }
    int kind =
        frame->closing & CLOSES_BLOCK ? flow->text->blocks.items[flow->open_block].kind : NO_BLOCK;
    bool has_gap = makes_blank_line(frame->computed.style.margin_bottom);
    if (kind == HTMLRUNS_CELL) {
        flow_end_cell(flow, flow_length(flow) > frame->start);
        mark_link_in_painted_cell(flow, frame);
    } else if (kind == HTMLRUNS_ITEM) {
        flow_end_item(flow, has_gap);
    } else {
        flow_boundary(flow, has_gap);
    }
    if (UNLIKELY(boxes->rows.count))
        end_row_in(&boxes->rows, walk, frame);
    if (kind == NO_BLOCK)
        return;
    uint32_t index = (uint32_t)flow->open_block;
    const htmlruns_block *block = &flow->text->blocks.items[index];
    if (UNLIKELY(block->flags & (HTMLRUNS_RULE_ABOVE | HTMLRUNS_BAR_LEFT)))
        judge_borders(flow, frame);
    if (UNLIKELY(boxes->rows.count))
        close_block_in_row(&boxes->rows, walk, frame);
    else
        flow_close_block(flow);
    if (kind == HTMLRUNS_ROW) {
        indent_by_spacer(walk, frame, index);
    } else if (kind == HTMLRUNS_TABLE) {
        classify_table(&boxes->tables, flow->text, index);
        align_fitted_table(walk, frame, index);
    } else if (kind == HTMLRUNS_LIST) {
        close_list(&boxes->lists);
    }
}
