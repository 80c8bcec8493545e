/* Numbers, lengths and angles, which calc(), min(), max() and clamp() may compute. Each reads the
 * lexer's token without advancing. */
#ifndef CSS_MATH_H
#define CSS_MATH_H

#include "css/lexer.h"

/* In pixels. Within a function, a percentage is of a screen 800 wide. */
PRIVATE bool css_length_of(const struct css_lexer *lexer, double *pixels);

/* Of a function, whatever the units in it. */
PRIVATE bool css_number_of(const struct css_lexer *lexer, double *number);

PRIVATE bool css_degrees(const struct css_token *token, double *degrees);

#endif
