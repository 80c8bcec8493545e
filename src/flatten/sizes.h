/* Makes the runs' sizes relative to that of the document's body text. */
#ifndef FLATTEN_SIZES_H
#define FLATTEN_SIZES_H

#include "text/builder.h"

/* Until then they are in percent of 16 pixels. */
PRIVATE void relate_sizes_to_body(text_builder *text);

#endif
