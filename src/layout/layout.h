/* Layout: attributed text in, attributed text out, wrapped, indented and ruled. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "layout/context.h"

/* `out` has been begun. Unless it has a drain to go to, it is left to be finished. */
PRIVATE void lay_out_all(const htmlruns_text *in, const htmlruns_layout_options *options,
                         text_builder *out, struct line_drain drain);

#endif
