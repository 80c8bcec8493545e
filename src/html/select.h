/* Which option a <select> shows. */
#ifndef HTML_SELECT_H
#define HTML_SELECT_H

#include "html/document.h"

/* The last option marked as selected, else the first that is enabled, else 0. */
PRIVATE uint32_t selected_option(const struct document *document, uint32_t select);

/* Gives a <selectedcontent> a copy of that option's content. */
PRIVATE void fill_selected_content(struct document *document, uint32_t selected_content);

#endif
