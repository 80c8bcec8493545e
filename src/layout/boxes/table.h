/* Decides how rows are shown: as a ruled grid, as records, side by side, or stacked. */
#ifndef LAYOUT_BOXES_TABLE_H
#define LAYOUT_BOXES_TABLE_H

#include "layout/boxes/box.h"

struct table_grids {
    struct grid *grids[DEEPEST_BOX];
};

/* What has been tried of one table's rows, so that none is tried again. It starts as {0}. */
struct table_progress {
    uint32_t stacked_until; /* the rows before this block are not tried as a grid, */
    uint32_t singly_until;  /* or are tried one by one */
};

/* Lays out rows from this one on, if they can stand side by side or be records. Returns the last of
 * them, or NULL where this one is left to be stacked. */
PRIVATE const htmlruns_block *lay_out_rows(struct table_grids *tables, const struct place *place,
                                           const htmlruns_block *first,
                                           struct table_progress *progress);

#endif
