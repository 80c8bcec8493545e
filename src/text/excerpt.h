/* Cutting a text down to some of its ranges, with all that points into it. */
#ifndef TEXT_EXCERPT_H
#define TEXT_EXCERPT_H

#include "text/builder.h"

struct range {
    uint32_t start, end;
};

struct piece {
    uint32_t start, end;
    slice stand_in;  /* a generated line to put in its place, or empty */
    uint32_t placed; /* where it starts in the excerpt */
};

typedef ARRAY(struct piece) piece_array;

/* Where an image or element has no text, its offset may not tell which side of a cut it is on. */
enum fate { FATE_BY_OFFSET, FATE_CUT, FATE_KEPT };

struct excerpt {
    struct heap *heap;
    text_builder *text;
    piece_array pieces, chosen, spare;
    byte_array image_fates, element_fates; /* enum fate */
    slice heading;                         /* a generated one to put above it all, or empty */

    struct styled_text styled;
    index_array link_numbers, image_numbers, block_numbers;
    byte_array block_fates;
};

/* The excerpt starts as the whole text. */
PRIVATE void start_excerpt(struct excerpt *excerpt, struct heap *heap, text_builder *text);

/* A chooser names its pieces in order, and then narrows the excerpt to what is in them too. */
PRIVATE void choose_piece(struct excerpt *excerpt, struct range range, slice stand_in);
PRIVATE void narrow_excerpt(struct excerpt *excerpt);

/* Makes the text its excerpt. */
PRIVATE void cut_to_excerpt(struct excerpt *excerpt);

/* The rest is for the files that do the cutting. */

/* The first piece that ends after the offset, or NULL. */
PRIVATE const struct piece *piece_after(const struct excerpt *excerpt, uint32_t offset);

/* Where the kept part of a range went. It is empty where none was kept. */
PRIVATE struct range place_range(const struct excerpt *excerpt, uint32_t start, uint32_t end);

PRIVATE void cut_blocks(struct excerpt *excerpt);

#endif
