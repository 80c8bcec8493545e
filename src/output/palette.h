/* Colours as a terminal can show them, legibly on a dark and on a light background. */
#ifndef OUTPUT_PALETTE_H
#define OUTPUT_PALETTE_H

#include "base/compiler.h"

#include <htmlruns.h>

/* The nearest colour that the terminal has. */
PRIVATE htmlruns_color color_at_depth(htmlruns_color color, htmlruns_colors depth);

/* An author's text colour at 3:1 against both black and white, or 0 for a near-grey one. */
PRIVATE htmlruns_color legible_color(htmlruns_color color, htmlruns_colors depth);

/* Editors put a very light or very dark grey behind everything. */
PRIVATE bool is_worth_painting(htmlruns_color background);

/* The text colour (which may be 0) if it reaches 3:1 on the background, else black or white. */
PRIVATE htmlruns_color color_on(htmlruns_color color, htmlruns_color background,
                                htmlruns_colors depth);

#endif
