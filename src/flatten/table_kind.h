/* Tells a table of data from one that only arranges a page. */
#ifndef FLATTEN_TABLE_KIND_H
#define FLATTEN_TABLE_KIND_H

#include "flatten/walk.h"

struct tables {
    index_array hints; /* what the markup says of each open table */
};

/* These two describe the block that has just been opened. */
PRIVATE void open_table(struct tables *tables, struct walk *walk);
PRIVATE void describe_cell(struct tables *tables, struct walk *walk, const struct style *style);

/* Block `index` has just been closed. */
PRIVATE void classify_table(struct tables *tables, text_builder *text, uint32_t index);

/* Indents a closed row by the width of an image that is all there is in its first cell. */
PRIVATE void indent_by_spacer(struct walk *walk, const struct frame *frame, uint32_t index);

/* A closed table that is only as wide as its one line, such as a button, has that line where the
 * table stands, however its cell is aligned. */
PRIVATE void align_fitted_table(struct walk *walk, const struct frame *frame, uint32_t index);

#endif
