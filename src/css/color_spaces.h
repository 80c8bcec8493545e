/* Converts colours between sRGB, with channels from 0 to 1, and the spaces of CSS Color 4. */
#ifndef CSS_COLOR_SPACES_H
#define CSS_COLOR_SPACES_H

#include "base/compiler.h"

/* Each converts three channels in place. Hues are in degrees, and all else in CSS's own range. */
typedef void color_conversion(double channels[3]);

PRIVATE color_conversion keep_srgb, hsl_to_srgb, hwb_to_srgb, lab_to_srgb, lch_to_srgb,
    oklab_to_srgb, oklch_to_srgb, linear_to_srgb, display_p3_to_srgb, srgb_to_linear, srgb_to_oklab;

static inline double clamped(double value, double most)
{
    return value < 0 ? 0 : MIN(value, most);
}

#endif
