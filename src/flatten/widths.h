/* How much of its container's width a box takes in a browser, as far as the styles alone tell. */
#ifndef FLATTEN_WIDTHS_H
#define FLATTEN_WIDTHS_H

#include "flatten/walk.h"

enum { WHOLE_WIDTH = 1000 };

/* In thousandths; 0 where that is left to its content. */
PRIVATE uint32_t share_of_width(struct walk *walk, const struct frame *frame, bool is_flex_item);

/* Of an element's `width` attribute. */
PRIVATE extent width_attribute(struct document *document, uint32_t element);

#endif
