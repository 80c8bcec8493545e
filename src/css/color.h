/* Colours in CSS and in HTML attributes. */
#ifndef CSS_COLOR_H
#define CSS_COLOR_H

#include "css/lexer.h"
#include "css/style.h"

/* Reads the lexer's token, without advancing. The colour is 0 where it is transparent or the
 * system's own, and CURRENT_COLOR for `currentcolor`. One that is translucent is
 * given as it looks on white. */
PRIVATE bool css_color(const struct css_lexer *lexer, htmlruns_color *color);

/* Quirks mode's "ff0000" without the "#". */
PRIVATE bool css_hashless_color(const struct css_lexer *lexer, htmlruns_color *color);

/* The HTML Standard's "rules for parsing a legacy colour value". 0 where there is none. */
PRIVATE htmlruns_color legacy_color(slice text);

#endif
