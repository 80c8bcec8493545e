/* The walk over the blocks. */
#ifndef LAYOUT_BOXES_BLOCKS_H
#define LAYOUT_BOXES_BLOCKS_H

#include "layout/boxes/table.h"

/* Its members are blocks.c's own. */
struct blocks {
    struct box_maker maker;
    struct table_grids tables;
    ARRAY(struct container) containers;
};

/* Lays out the whole text. */
PRIVATE void lay_out_blocks(struct blocks *blocks, struct paragraph *paragraph, struct page *page);

#endif
