/* The reader view: a page's main content, under its title. docs/reader.md tells how it is found. */
#ifndef READER_READER_H
#define READER_READER_H

#include "reader/survey.h"

/* Gives the text its metadata, and narrows the excerpt. Returns false where it leaves that whole.
 */
PRIVATE bool choose_main_content(struct survey *survey, struct excerpt *excerpt,
                                 struct document *document, const struct outline *outline);

#endif
