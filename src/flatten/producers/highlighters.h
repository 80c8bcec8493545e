/* What syntax highlighters and Markdown converters say of a block of code. */
#ifndef FLATTEN_PRODUCERS_HIGHLIGHTERS_H
#define FLATTEN_PRODUCERS_HIGHLIGHTERS_H

#include "flatten/walk.h"

PRIVATE void find_code_language(struct walk *walk, htmlruns_block *pre);

#endif
