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
PRIVATE struct style default_style(const struct element *element, struct style parent,
                                   bool *is_in_list, struct body_colors *body);

#endif
