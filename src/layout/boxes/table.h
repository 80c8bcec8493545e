/* Lays out the rows of tables, and of boxes that stand side by side. */
#ifndef LAYOUT_BOXES_TABLE_H
#define LAYOUT_BOXES_TABLE_H

#include "layout/boxes/box.h"

struct table_grids {
    struct grid *grids[DEEPEST_BOX];
};

/* What has been tried of one block's rows, so that none is tried again. It starts as {0}. */
struct table_progress {
    uint32_t stacked_until; /* the rows before this block are not tried as a grid, */
    uint32_t singly_until;  /* or are tried one by one */
};

/* Lays out rows from the one that starts with `head`, in a block of that format. Returns the last
 * block of them, or NULL where this row is left to be stacked. */
PRIVATE const htmlruns_block *lay_out_rows(struct table_grids *tables, const struct place *place,
                                           const htmlruns_block *head,
                                           const struct text_format *format,
                                           struct table_progress *progress);

#endif
