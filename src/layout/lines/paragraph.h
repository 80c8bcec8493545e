/* A paragraph: stretches of the input, with what layout adds to the text itself. */
#ifndef LAYOUT_LINES_PARAGRAPH_H
#define LAYOUT_LINES_PARAGRAPH_H

#include "layout/lines/image_boxes.h"
#include "layout/lines/link_notes.h"
#include "layout/lines/wrap.h"

/* What the blocks around a stretch of text say of it. */
struct text_format {
    uint8_t role, level;
    struct wrapping wrapping;
};

/* Its members are paragraph.c's own. */
struct paragraph {
    struct layout *layout;
    struct link_notes *notes;
    struct image_boxes *image_boxes;
    struct styled_text styled;
    unsigned flags;       /* of all its runs */
    uint32_t boxed_image; /* the last, whose stand-in may go on */
    bool ends_in_box;     /* one that has its lines to itself */
};

PRIVATE void paragraph_start(struct paragraph *paragraph, struct layout *layout,
                             struct link_notes *notes, struct image_boxes *image_boxes);

/* Makes lines of a stretch of the input, after any label. The stretch may be empty if there is one.
 */
PRIVATE void paragraph_lay_out(struct paragraph *paragraph, struct page *page, uint32_t start,
                               uint32_t end, const struct text_format *format);

/* These add to what the next paragraph starts with. */
PRIVATE void paragraph_add(struct paragraph *paragraph, struct page *page, uint32_t start,
                           uint32_t end, const struct text_format *format);
PRIVATE void paragraph_add_space(struct paragraph *paragraph);

/* Makes lines of the boxes of those images that have no text, and come before this offset. */
PRIVATE void lay_out_images_before(struct paragraph *paragraph, struct page *page, uint32_t offset);

/* Puts a stretch, on one line, into the label of the next paragraph: "first / second: ". */
PRIVATE void paragraph_add_label(struct paragraph *paragraph, uint32_t start, uint32_t end,
                                 const struct text_format *format);
/* Returns whether there is a label. */
PRIVATE bool paragraph_end_label(struct paragraph *paragraph);

#endif
