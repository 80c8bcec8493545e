/* Text that stands in for images and drawings. */
#ifndef FLATTEN_IMAGES_H
#define FLATTEN_IMAGES_H

#include "flatten/links.h"

PRIVATE void add_image(struct links *links, struct walk *walk, const struct frame *frame);
PRIVATE void add_drawing(struct links *links, struct walk *walk, const htmlruns_style *style);

#endif
