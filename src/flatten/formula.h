/* MathML as a line of text: x^2 + (a + b)/2. */
#ifndef FLATTEN_FORMULA_H
#define FLATTEN_FORMULA_H

#include "flatten/walk.h"

/* For the <math> element that is being opened. */
PRIVATE void add_formula(struct walk *walk, const htmlruns_style *style);

#endif
