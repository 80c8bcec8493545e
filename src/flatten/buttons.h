/* Links that the author drew as buttons. */
#ifndef FLATTEN_BUTTONS_H
#define FLATTEN_BUTTONS_H

#include "flatten/walk.h"

/* Each looks at the text since the frame opened. */
PRIVATE void mark_boxed_link(struct flow *flow, const struct frame *link);
PRIVATE void mark_link_in_painted_cell(struct flow *flow, const struct frame *cell);

#endif
