/* Links, and the base that their targets and images' sources are resolved against. */
#ifndef FLATTEN_LINKS_H
#define FLATTEN_LINKS_H

#include "flatten/walk.h"

struct links {
    slice base;
    uint32_t pictures; /* how many were left out, as having no text */
    uint32_t pictures_before_link;
    uint32_t spoken; /* the last element whose text is for screen readers alone */
    bool has_local_links;
};

PRIVATE void start_links(struct links *links, struct document *document, slice base_url);

/* Returns its number in the text. */
PRIVATE uint32_t add_link(struct links *links, struct walk *walk, slice href);

PRIVATE void open_link(struct links *links, struct walk *walk, struct frame *frame);
/* Names a button that shows no text, by its text for screen readers. */
PRIVATE void close_button(const struct links *links, struct walk *walk, const struct frame *frame);
PRIVATE void close_link(struct links *links, struct walk *walk, const struct frame *frame);

#endif
