/* The rules that apply to one document, read from any number of texts. */
#ifndef CSS_SHEET_H
#define CSS_SHEET_H

#include "css/conditions.h"
#include "css/declarations.h"
#include "css/layers.h"
#include "css/rule_index.h"

enum { NOT_PARSED = INT32_MAX };

/* A rule's declarations. Most rules match nothing, so they are parsed when first wanted. */
struct rule_body {
    slice text;
    uint32_t block, revealing_block; /* from parse_declarations(), or NOT_PARSED */
    uint32_t layer, tree;
    uint32_t roots; /* of the @scope around it, or 0 */
    uint8_t label;  /* 1 + its bit's number, or 0 */
    bool is_users;
    bool is_doubtful; /* it stands under a condition that cannot be judged */
};

/* What holds inside a pair of braces. */
struct rule_group {
    struct selector_context context;
    uint32_t layer;
    bool is_doubtful;
};

/* CSS, or the selectors of a label. */
struct user_text {
    slice text;
    uint8_t label;
};

struct sheet {
    struct declaration_store *store;
    struct selectors selectors;
    struct rule_index index;
    struct layers layers;
    ARRAY(struct rule_body) bodies;
    ARRAY(struct rule_group) groups; /* those that are open while a text is read */
    byte_array initial_values;       /* as declarations */
    /* The user's sheet only checks and keeps its texts. They are read into each document's. */
    ARRAY(struct user_text) user_texts;
    uint64_t texts_added; /* some may have been taken out since */
};

/* How often a text has been added to the user's sheet or taken out of it. */
static inline uint64_t user_changes(const struct sheet *user)
{
    return 2 * user->texts_added - user->user_texts.count;
}

/* With a document, rules that cannot match in it are left out. */
PRIVATE void sheet_start(struct sheet *sheet, struct arena *strings, struct document *document,
                         bool quirks);

/* `owner` is the style element. */
PRIVATE void sheet_read_document_css(struct sheet *sheet, slice css, const struct rule_group *group,
                                     uint32_t owner);

/* After the document's texts: gives the root the initial values that @property rules name. */
PRIVATE void sheet_add_initial_values(struct sheet *sheet, uint32_t layer);
PRIVATE void sheet_read_user_texts(struct sheet *sheet, const struct sheet *user);

/* Blocks go to `store` from now on. Any that were parsed before are forgotten. */
PRIVATE void sheet_use_store(struct sheet *sheet, struct declaration_store *store);

/* Unless `is_sure`, only what shows hidden text. */
PRIVATE uint32_t parse_body(struct sheet *sheet, const struct rule_body *body, bool is_sure);

/* The block to apply for a verdict on a rule's selector, or 0. */
static inline uint32_t block_for(struct sheet *sheet, struct rule_body *body, enum verdict verdict)
{
    if (verdict == VERDICT_NO)
        return 0;
    bool is_sure = verdict == VERDICT_YES && !body->is_doubtful;
    uint32_t *block = is_sure ? &body->block : &body->revealing_block;
    if (*block == NOT_PARSED)
        *block = parse_body(sheet, body, is_sure);
    return *block;
}

/* These are for the user's sheet. A text must last as long as it does. With a bad selector, which
 * goes to `bad`, nothing is added. `labels` has one bit set. */
PRIVATE void sheet_for_user(struct sheet *sheet, struct arena *strings);
PRIVATE bool sheet_add_user_css(struct sheet *sheet, slice css, slice *bad);
PRIVATE bool sheet_add_label(struct sheet *sheet, slice selectors, uint64_t labels);

/* Takes that label's selectors out of the user's first `among` texts. */
PRIVATE void sheet_drop_label(struct sheet *sheet, unsigned label, size_t among);

#endif
