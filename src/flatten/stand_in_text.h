/* The words that stand for what is not text, and their brackets. */
#ifndef FLATTEN_STAND_IN_TEXT_H
#define FLATTEN_STAND_IN_TEXT_H

#include "flatten/flow.h"
#include "html/attributes.h"

/* The first of those attributes that has text, as a clean line. ATTR_UNKNOWN ends the list. */
PRIVATE slice first_label(const struct element *element, const enum attribute_name *names);

/* Adds "[label]", where the label is clean. */
PRIVATE void add_bracketed(struct flow *flow, slice label, const htmlruns_style *style);

/* Whether its role says that it is only there for the look. */
PRIVATE bool is_decorative(const struct element *element);

#endif
