/* The list of images, and the text that stands in for them and for drawings. */
#ifndef FLATTEN_IMAGES_H
#define FLATTEN_IMAGES_H

#include "flatten/links.h"

/* The image before, which a twin for browsers without scripts may follow. */
struct images {
    uint32_t end; /* the text's length after it */
    bool is_in_noscript, has_twin;
};

/* `content` is the text that CSS puts in its place, or empty. */
PRIVATE void add_image(struct images *images, struct links *links, struct walk *walk,
                       const struct frame *frame, slice content);
PRIVATE void add_drawing(struct links *links, struct walk *walk, const struct frame *frame);

#endif
