/* Text that stands in for form controls. */
#ifndef FLATTEN_CONTROLS_H
#define FLATTEN_CONTROLS_H

#include "flatten/walk.h"

PRIVATE void add_control(struct walk *walk, const htmlruns_style *style);

#endif
