/* The state of parsing a list of selectors, and how steps are added to them. */
#ifndef CSS_SELECTOR_PARSER_H
#define CSS_SELECTOR_PARSER_H

#include "css/selector.h"

enum { SPECIFICITY_TYPE = 1, SPECIFICITY_CLASS = 1 << 8, SPECIFICITY_ID = 1 << 16 };

enum list_grammar {
    GRAMMAR_RULE,
    GRAMMAR_ARGUMENT,
    GRAMMAR_FORGIVING, /* of :is() and :where() */
    GRAMMAR_RELATIVE   /* of :has() */
};

struct selector_parser {
    struct css_lexer lexer; /* for its position, and to read names */
    struct selectors *selectors;
    const struct selector_context *context;
    enum list_grammar grammar;
    unsigned nesting;

    /* These describe the selector under way. */
    uint32_t compound_trait; /* one that the latest compound selector asks for, or 0 */
    uint32_t specificity;
    enum pseudo_element pseudo;
    uint8_t depth;
    size_t first; /* of its unfinished steps */
    bool has_unknown, leaves_tree, cannot_match, names_parent, names_root;
};

PRIVATE void add_step(struct selector_parser *parser, enum step_kind kind, unsigned variant,
                      uint32_t value);
PRIVATE void add_specificity(struct selector_parser *parser, uint32_t specificity);
PRIVATE uint32_t add_argument(struct selector_parser *parser, union step_argument argument);

/* For STEP_IS, STEP_NOT and STEP_HAS. */
PRIVATE void add_list_step(struct selector_parser *parser, enum step_kind kind,
                           struct selector_list list);

/* Puts the selector under way at the head of the list. */
PRIVATE void keep_selector(struct selector_parser *parser, struct selector_list *list);

PRIVATE bool parse_inner_list(struct selector_parser *parser, slice text, enum list_grammar grammar,
                              struct selector_list *list);

/* From after the first colon. */
PRIVATE bool parse_pseudo(struct selector_parser *parser);

#endif
