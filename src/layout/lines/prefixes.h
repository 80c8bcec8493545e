/* What blocks put beside their lines: indents, quote bars and hanging markers. */
#ifndef LAYOUT_LINES_PREFIXES_H
#define LAYOUT_LINES_PREFIXES_H

#include "layout/lines/open_line.h"

/* These draw the first `count` of the page's prefixes on its open line, and return the columns
 * used. Those that are mirrored go after the text, which ends at `column`. */
PRIVATE size_t draw_prefixes(struct page *page, size_t count);
PRIVATE size_t draw_mirrored_prefixes(struct page *page, size_t count, size_t column);

#endif
