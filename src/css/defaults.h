/* The style that an element has before any CSS: the browser's own, then its attributes'. */
#ifndef CSS_DEFAULTS_H
#define CSS_DEFAULTS_H

#include "css/style.h"
#include "html/attributes.h"

/* What the body's attributes say for the whole document. */
struct body_colors {
    htmlruns_color text, link;
};

/* `is_in_list` is the parent's, and becomes the element's. */
PRIVATE void default_style(struct style *style, const struct element *element,
                           const struct style *parent, bool *is_in_list, struct body_colors *body);

/* How an element with this tag is displayed where nothing says otherwise. */
PRIVATE enum display default_display(uint32_t tag);

#endif
