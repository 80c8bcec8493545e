/* The flow of text: white space as CSS collapses it, the breaks between blocks, and the blocks'
 * offsets. Breaks are only noted until more text comes, so none is left at either end. */
#ifndef FLATTEN_FLOW_H
#define FLATTEN_FLOW_H

#include "css/style_values.h"
#include "text/builder.h"

enum flow_position { AT_LINE_START, AFTER_SPACE, AFTER_GENERATED_SPACE, AFTER_TEXT };

struct flow {
    text_builder *text;
    struct arena *scratch;
    enum flow_position position;
    bool is_pending; /* something below must be done before the next text */
    bool has_gap;
    bool wants_soft_space;
    bool joins_blocks; /* just after a marker or a cell's tab, where a block starts no line */
    bool is_after_cell, last_cell_has_text;
    bool has_break_style;
    uint32_t newlines, tabs;
    htmlruns_style break_style; /* see flow_break_style() */
    uint32_t placed_blocks;     /* the blocks from this one on wait for their offsets */
    int32_t open_block;
};

PRIVATE void flow_start(struct flow *flow, text_builder *text, struct arena *scratch);
PRIVATE void flow_finish(struct flow *flow);

static inline uint32_t flow_length(const struct flow *flow)
{
    return (uint32_t)flow->text->styled.bytes.count;
}

/* For the start of a range. It lies in the breaks before the next text, where some are due. */
static inline uint32_t flow_next_offset(const struct flow *flow)
{
    return flow_length(flow) + (flow_length(flow) && (flow->newlines | flow->tabs | flow->has_gap));
}

/* Of the breaks that are due. */
static inline const htmlruns_style *flow_break_style(const struct flow *flow)
{
    return flow->has_break_style ? &flow->break_style : &unstyled;
}

/* Once the flow is finished, draws a range from flow_next_offset() to flow_length() in to its
 * text, or makes it empty. */
PRIVATE void flow_settle_range(const text_builder *text, uint32_t *start, uint32_t *end);

/* The text is cleaned here. */
PRIVATE void flow_text(struct flow *flow, slice text, const htmlruns_style *style,
                       enum white_space white_space);

/* Adds text that is known to be clean, as it is. */
PRIVATE void flow_literal(struct flow *flow, slice text, const htmlruns_style *style);

/* The same, for three pieces in one style. */
PRIVATE void flow_enclosed(struct flow *flow, slice before, slice text, slice after,
                           const htmlruns_style *style);

/* A space that collapses. */
PRIVATE void flow_space(struct flow *flow, const htmlruns_style *style);

/* A generated space, if words would otherwise run together. */
static inline void flow_soft_space(struct flow *flow)
{
    flow->is_pending = flow->wants_soft_space = true;
}

PRIVATE void flow_line_break(struct flow *flow, const htmlruns_style *style);

/* The edge of a block, with or without a margin. */
PRIVATE void flow_boundary(struct flow *flow, bool gap);

/* The same, for the end of the open item, which may hold nothing but its marker. */
PRIVATE void flow_end_item(struct flow *flow, bool gap);

PRIVATE void flow_start_cell(struct flow *flow);
PRIVATE void flow_end_cell(struct flow *flow, bool has_text);

/* The pointer lasts until another block is opened. */
PRIVATE htmlruns_block *flow_open_block(struct flow *flow, htmlruns_block_kind kind);
PRIVATE void flow_close_block(struct flow *flow);

/* NULL outside all blocks. */
static inline htmlruns_block *flow_block(const struct flow *flow)
{
    return flow->open_block < 0 ? NULL : &flow->text->blocks.items[flow->open_block];
}

/* Whether the open block has neither text nor a block in it yet. */
static inline bool flow_block_is_empty(const struct flow *flow)
{
    size_t index = (size_t)flow->open_block;
    return index >= flow->placed_blocks && index + 1 == flow->text->blocks.count;
}

/* Makes the text that the open item has so far its marker. */
PRIVATE void flow_end_marker(struct flow *flow);

/* The text as one clean line, with no space at its ends. */
PRIVATE slice tidy_line(struct arena *scratch, slice text);

#endif
