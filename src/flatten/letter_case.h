/* text-transform. */
#ifndef FLATTEN_LETTER_CASE_H
#define FLATTEN_LETTER_CASE_H

#include "flatten/flow.h"

/* The text that is to be added next, in that case. */
PRIVATE slice in_letter_case(const struct flow *flow, slice text, enum letter_case letter_case);

#endif
