/* Computes each element's style during one walk down the document. */
#ifndef CSS_CASCADE_H
#define CSS_CASCADE_H

#include "css/defaults.h"
#include "css/matching.h"
#include "css/variables.h"

/* An element's style, and what its children's need from it. All zero above the root. */
struct computed {
    struct style style;
    uint32_t scope; /* of its variables */
    bool is_in_list, blockifies_children;
};

struct remembered_style {
    uint32_t start, length, block;
};

/* What a declaration that uses var() came to in one scope. */
struct resolved_value {
    const char *text;
    uint32_t scope;
    struct word_patch patch;
};

struct cascade {
    struct document *document;
    struct guard *guard;
    struct sheet user;
    struct matching matching;
    struct declaration_store declarations;
    struct variables variables;
    struct body_colors body;
    uint16_t root_font_size;
    uint64_t style_attribute; /* HAS(STYLE), or 0 where the document's CSS is ignored */
    /* A style attribute that is repeated is parsed once. */
    ARRAY(struct remembered_style) remembered;
    ARRAY(struct resolved_value) resolved;

    /* These describe the element that was computed last. */
    uint32_t element;
    struct matches matches;
    index_array defining; /* its blocks that define variables, weakest first */
    uint64_t labels;
    unsigned has_texts; /* bit n: texts[n] is set */
    slice texts[FIRST_STYLE_PROPERTY];
};

/* Reads the document's style sheets. */
PRIVATE void cascade_start(struct cascade *cascade, struct document *document,
                           bool ignores_document_css);

PRIVATE void compute_style(struct cascade *cascade, const struct element *element,
                           const struct computed *parent, struct computed *computed);

/* For <html> and <body>, which set the `rem` and the colour of tables. */
PRIVATE void note_root_style(struct cascade *cascade, uint32_t tag, const struct style *style);

/* For the element that was computed last. It replaces `labels` and `texts`. */
PRIVATE void compute_pseudo_style(struct cascade *cascade, enum pseudo_element pseudo,
                                  const struct computed *owner, struct style *style);

/* Whether a rule gives `content` to the ::marker of the element that was computed last. */
PRIVATE bool has_marker_content(const struct cascade *cascade);

/* Whether the user's rules have a say in the hiding of the element that was computed last. */
PRIVATE bool is_hidden_by_user(const struct cascade *cascade);

/* For the cascade itself. `built_in` is the style before any block was applied. */
PRIVATE void apply_late(struct cascade *cascade, const struct declarations *block,
                        struct computed *computed, const struct style *parent,
                        const struct style *built_in);

static inline const struct declarations *block_of(const struct cascade *cascade, uint32_t number)
{
    return block_numbered(&cascade->declarations, number);
}

static inline bool has_rules(const struct cascade *cascade)
{
    return cascade->matching.has_rules;
}

static inline bool has_pseudo_elements(const struct cascade *cascade)
{
    return cascade->matches.pseudo_elements;
}

static inline bool has_generated_content(const struct cascade *cascade)
{
    return cascade->has_texts | cascade->matches.pseudo_elements;
}

#endif
