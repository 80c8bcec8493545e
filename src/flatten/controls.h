/* Text that stands in for form controls. */
#ifndef FLATTEN_CONTROLS_H
#define FLATTEN_CONTROLS_H

#include "flatten/walk.h"

PRIVATE void add_control(struct walk *walk, const htmlruns_style *style);

/* At the start of an item it makes a task of that. */
PRIVATE void add_checkbox(struct flow *flow, htmlruns_task state, const htmlruns_style *style);

#endif
