/* Inside a block of code, rows of any kind are lines, and their numbers are left out. */
#ifndef FLATTEN_PRODUCERS_CODE_LINES_H
#define FLATTEN_PRODUCERS_CODE_LINES_H

#include "flatten/walk.h"

/* Whether the table has line numbers beside code. `is_in_code` makes less of a case enough. */
PRIVATE bool is_code_table(struct document *document, uint32_t table, bool is_in_code);

/* Makes a flex box, a grid or a part of a table an ordinary block, or inline. */
PRIVATE void flatten_container(struct computed *computed);

/* For each element in a pre. Returns false for line numbers. */
PRIVATE bool restyle_in_code(struct walk *walk, struct frame *frame, htmlruns_block *pre);

#endif
