/* `max_lines`: the one-line preview, and the ellipsis. */
#ifndef LAYOUT_LINES_CUT_H
#define LAYOUT_LINES_CUT_H

#include "layout/lines/paragraph.h"

/* Lays out the whole text as one paragraph, whatever its blocks. */
PRIVATE void lay_out_preview(struct paragraph *paragraph, struct page *page);
/* Cuts the result down to `max_lines`. With 1, its line is also cut down to `width`. */
PRIVATE void cut_result(struct page *page, size_t width);

#endif
