/* The part of theme settings that needs a converter's labels. */
#ifndef OUTPUT_THEME_H
#define OUTPUT_THEME_H

#include "base/slice.h"

/* Applies "NAME=STYLE" to the label that has that one of the names. */
PRIVATE htmlruns_status theme_set_label(htmlruns_theme *theme, const slice *names, size_t count,
                                        const char *setting);

#endif
