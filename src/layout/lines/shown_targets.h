/* Whether a link's text tells where it goes. */
#ifndef LAYOUT_LINES_SHOWN_TARGETS_H
#define LAYOUT_LINES_SHOWN_TARGETS_H

#include "layout/context.h"

/* The link's text ends with the run `last`, at `end`. */
PRIVATE bool shows_own_target(const struct layout *layout, const htmlruns_run *last, uint32_t end,
                              slice href);

#endif
