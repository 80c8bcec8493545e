/* Elements that break the line, and the blocks that some of them become. */
#ifndef FLATTEN_BOXES_H
#define FLATTEN_BOXES_H

#include "flatten/lists.h"
#include "flatten/rows.h"
#include "flatten/table_kind.h"

struct boxes {
    struct lists lists;
    struct tables tables;
    open_rows rows;
};

PRIVATE void start_boxes(struct boxes *boxes, struct heap *heap);
/* After the flow has been finished. */
PRIVATE void finish_boxes(struct boxes *boxes, struct walk *walk);

static inline bool makes_box(const struct style *style)
{
    return style->display & DISPLAY_BREAKS || style->display == DISPLAY_INLINE_TABLE;
}

/* Returns the block that it has become, or NULL. */
PRIVATE const htmlruns_block *open_box(struct boxes *boxes, struct walk *walk, struct frame *frame);
PRIVATE void close_box(struct boxes *boxes, struct walk *walk, const struct frame *frame);

#endif
