/* Choosing a part of the document: by a selector, as a reader view, or without the mail it quotes.
 */
#ifndef CONVERTER_CHOOSE_H
#define CONVERTER_CHOOSE_H

#include "flatten/flatten.h"
#include "reader/reader.h"

struct chooser {
    struct excerpt excerpt;
    struct survey survey;
};

static inline bool chooses_a_part(const struct settings *settings)
{
    return settings->has_selection | settings->is_reader |
           (settings->quotes == HTMLRUNS_QUOTES_FOLD);
}

/* Cuts down the text that has just been flattened. What is left is what every setting keeps. */
PRIVATE void choose_part(struct chooser *chooser, struct flattener *flattener);

#endif
