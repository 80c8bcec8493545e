/* Flattening: one walk over the values that computes styles and builds the attributed text. */
#ifndef FLATTEN_FLATTEN_H
#define FLATTEN_FLATTEN_H

#include "flatten/anchors.h"
#include "flatten/boxes.h"
#include "flatten/content.h"
#include "flatten/elements.h"
#include "flatten/images.h"
#include "flatten/outline.h"
#include "flatten/producers/producers.h"
#include "flatten/reveal.h"
#include "flatten/shadow.h"

/* Each part has its own state, and is handed that and the walk. */
struct flattener {
    struct walk walk;
    struct cascade cascade;
    struct revealer revealer;
    struct boxes boxes;
    struct links links;
    struct anchors anchors;
    struct content content;
    struct images images;
    struct shadows shadows;
    struct elements elements;
    struct outline outline; /* filled for a reader view or a selection */
    struct producers producers;
    uint16_t font_sizes; /* all that were seen, or-ed */
};

PRIVATE void flatten(struct flattener *flattener, struct document *document, text_builder *text,
                     const struct settings *settings);

#endif
