/* TeX as a line of text, in the notation that MathML gets. */
#ifndef FLATTEN_FORMULA_TEX_H
#define FLATTEN_FORMULA_TEX_H

#include "flatten/walk.h"

/* The result is clean. A command that is not known stays as it is written. */
PRIVATE slice tex_as_line(struct walk *walk, slice tex);

#endif
