/* Finds the boxes that a browser puts side by side: flex and grid items, floats and inline boxes.
 */
#ifndef FLATTEN_ROWS_H
#define FLATTEN_ROWS_H

#include "flatten/walk.h"

/* One for each open element that has had such a box in it. */
typedef ARRAY(struct open_row) open_rows;

/* Breaks the line before a box, whose nearest ancestor with one is `owner`. Returns whether it is
 * in a row, and so needs a block. */
PRIVATE bool enter_row_of(open_rows *rows, struct walk *walk, const struct frame *owner,
                          const struct frame *frame);

/* Before a box's end: for the text that follows the last box in it. */
PRIVATE void end_row_in(open_rows *rows, struct walk *walk, const struct frame *owner);
/* The same at the end of the text, since a plain body makes no box. */
PRIVATE void end_row_in_body(open_rows *rows, struct walk *walk);
/* Closes the block of a box, which may be in a row. */
PRIVATE void close_block_in_row(open_rows *rows, struct walk *walk, const struct frame *frame);

#endif
