/* What attributes such as align, bgcolor and hidden do to a style. */
#ifndef CSS_PRESENTATIONAL_H
#define CSS_PRESENTATIONAL_H

#include "css/style.h"
#include "html/attributes.h"

static inline bool has_presentational_attributes(const struct element *element)
{
    return element->present & (HAS(ALIGN) | HAS(TYPE) | HAS(BGCOLOR) | HAS(HIDDEN) | HAS(POPOVER) |
                               HAS(DISPLAY) | HAS(DIR) | HAS(NOWRAP) | HAS(CLEAR));
}

PRIVATE void apply_attributes(const struct element *element, struct style *style);

/* For <font>. */
PRIVATE void apply_font_attributes(const struct element *element, struct style *style);

/* 0 where the attribute is missing. */
PRIVATE htmlruns_color color_attribute(const struct element *element, enum attribute_name name);

#endif
