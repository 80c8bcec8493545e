/* Fills a page's lines from styled text. */
#ifndef LAYOUT_LINES_WRAP_H
#define LAYOUT_LINES_WRAP_H

#include "layout/lines/page.h"

struct origin {
    uint32_t offset, source; /* from here on, the text is the input from there on */
};

struct wrapping {
    htmlruns_align align;
    bool keeps_space;
    bool sets_buttons_apart; /* a line of buttons gets blank lines around it */
};

/* The runs tile the text, and the origins end with one at UINT32_MAX. */
PRIVATE void wrap_text(struct page *page, slice text, const htmlruns_run *runs,
                       const struct origin *origins, struct wrapping how);

#endif
