/* What the symbols of a formula are called in TeX, and which of them have room around them. */
#ifndef FLATTEN_FORMULA_SYMBOLS_H
#define FLATTEN_FORMULA_SYMBOLS_H

#include "base/slice.h"

enum { LONGEST_TEX_COMMAND = 20 };

/* Each gives NULL data for a name that is not such. An accent is a combining character. */
PRIVATE htmlruns_string tex_symbol(slice name);
PRIVATE htmlruns_string tex_accent(slice name);

/* The same, for the character that MathML puts over a symbol. */
PRIVATE htmlruns_string mathml_accent(slice mark);

PRIVATE bool is_infix_operator(slice symbol);

#endif
