/* Fills a page's lines from styled text. */
#ifndef LAYOUT_LINES_WRAP_H
#define LAYOUT_LINES_WRAP_H

#include "layout/lines/page.h"

struct wrapping {
    htmlruns_align align;
    bool keeps_space;
    bool sets_buttons_apart; /* a line of buttons gets blank lines around it */
    bool is_code;            /* its lines are those of a pre */
    bool is_heading;
    uint16_t flags; /* of all its runs */
};

/* The text is sealed, and followed by a NUL. Its spaces may be overwritten. */
PRIVATE void wrap_text(struct page *page, struct styled_text *text, struct wrapping how);

#endif
