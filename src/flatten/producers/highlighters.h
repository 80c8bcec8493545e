/* What syntax highlighters and Markdown converters say of a block of code and of its parts. */
#ifndef FLATTEN_PRODUCERS_HIGHLIGHTERS_H
#define FLATTEN_PRODUCERS_HIGHLIGHTERS_H

#include "flatten/walk.h"

/* Besides the roles of tokens. */
enum { MARKS_NOTHING, MARKS_PLAIN = HTMLRUNS_ROLE_COUNT, MARKS_GUTTER };

PRIVATE unsigned what_classes_mark(slice classes);

/* From its own attributes, or with `around` from those of the wrappers too. Empty for none. */
PRIVATE slice code_language_at(struct document *document, uint32_t element, bool around);

/* Does nothing where the block has one, or the name is of none. */
PRIVATE void set_code_language(struct walk *walk, htmlruns_block *pre, slice language);

#endif
