/* Concealed labels: a mask in place of their text, and nothing of their links and images. */
#ifndef LAYOUT_LINES_CONCEALMENT_H
#define LAYOUT_LINES_CONCEALMENT_H

#include "layout/context.h"

static inline bool is_concealed(const struct layout *layout, const htmlruns_style *style)
{
    return style->labels & layout->options.concealed;
}

/* Empties the result's links and images that have any concealed text. */
PRIVATE void conceal_targets(struct layout *layout);
/* The mask has the text's spaces and width, so that revealing it moves little. */
PRIVATE void add_mask(struct layout *layout, struct styled_text *to, slice text, uint32_t labels);

#endif
