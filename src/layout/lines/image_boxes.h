/* The room that an app asks for, to draw images in. It is text: rows of blanks. */
#ifndef LAYOUT_LINES_IMAGE_BOXES_H
#define LAYOUT_LINES_IMAGE_BOXES_H

#include "layout/lines/page.h"

/* Its members are image_boxes.c's own. It is used only where the options have an `image_box`. */
struct image_boxes {
    struct layout *layout;
    ARRAY(struct bare_image) bare; /* those with no stand-in, in order */
    size_t first_unplaced;         /* of those */
    index_array last_boxes;        /* by image */
};

PRIVATE void image_boxes_start(struct image_boxes *boxes, struct layout *layout);

/* What the app wants for an image, numbered as in a style, on this page. It may be {0}. */
PRIVATE htmlruns_cells ask_for_box(struct image_boxes *boxes, const struct page *page,
                                   uint32_t image);
/* Adds a box to a paragraph. One of several rows has lines of its own, and ends before a newline.
 */
PRIVATE void add_box(struct layout *layout, struct styled_text *to, struct page *page,
                     htmlruns_cells cells, const htmlruns_style *style);

/* An image with no stand-in goes with the text that it follows on its line, or else with the next.
 */
struct bare_image {
    uint32_t image;  /* as in a style */
    uint32_t anchor; /* where it goes in the input */
    bool follows_text;
};

struct bare_images {
    const struct bare_image *next, *end;
};

/* Those that go with a stretch of the input. */
PRIVATE struct bare_images bare_images_in(const struct image_boxes *boxes, uint32_t start,
                                          uint32_t end);
/* Those that come before a block at that offset, but would go with its text. They then do not. */
PRIVATE struct bare_images take_bare_images_before(struct image_boxes *boxes, uint32_t offset);

/* Finds the boxes in the result's lines. */
PRIVATE void list_image_boxes(struct image_boxes *boxes);

#endif
