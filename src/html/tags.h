/* Tag and attribute names as small integers, and what the parser knows of each tag. */
#ifndef HTML_TAGS_H
#define HTML_TAGS_H

#include "base/keywords.h"

enum tag_category {
    SPECIAL = 1 << 0,
    SCOPE = 1 << 1, /* bounds "has an element in scope" */
    LIST_SCOPE = 1 << 2,
    BUTTON_SCOPE = 1 << 3,
    TABLE_SCOPE = 1 << 4,
    IMPLIED_END = 1 << 5,
    HEADING = 1 << 6,
    VOID = 1 << 7,
    TABLE_PART = 1 << 8,
    TABLE_SECTION = 1 << 9,
    TABLE_ROW = 1 << 10,
    TABLE_CELL = 1 << 11,
    FOSTERS = 1 << 12, /* what does not belong in it is moved before the table */
    ENDS_FOREIGN = 1 << 13,
    FOREIGN = 1 << 14,
    HTML_INTEGRATION_POINT = 1 << 15,
    TEXT_INTEGRATION_POINT = 1 << 16,
    FORMATTING = 1 << 17,
    HAS_END_RULE = 1 << 18 /* in a body, its end tag may do more than pop it */
};

/* Tags that the "in body" insertion mode treats alike. */
enum body_rule {
    RULE_ORDINARY = 0, /* that of every tag without a row */
    RULE_BLOCK,
    RULE_P,
    RULE_HEADING,
    RULE_ITEM,
    RULE_A,
    RULE_FORMATTING,
    RULE_NOBR,
    RULE_PRE,
    RULE_OBJECT,
    RULE_INLINE_VOID,
    RULE_HEAD_CONTENT,
    RULE_PLAIN_VOID,
    RULE_HR,
    RULE_IGNORED,
    RULE_ROOT,
    RULE_FRAMESET,
    RULE_FORM,
    RULE_BUTTON,
    RULE_TABLE,
    RULE_RAW_TEXT,
    RULE_SELECT,
    RULE_OPTION,
    RULE_SELECTED_CONTENT,
    RULE_RUBY,
    RULE_FOREIGN
};

/* Sets of rules, for is_among(). */
enum {
    PARAGRAPH_CLOSING_RULES = 1 << RULE_BLOCK | 1 << RULE_P | 1 << RULE_HEADING | 1 << RULE_ITEM,
    PLAIN_END_RULES = 1 << RULE_ORDINARY | PARAGRAPH_CLOSING_RULES,
    FORMATTING_RULES = 1 << RULE_A | 1 << RULE_FORMATTING | 1 << RULE_NOBR
};

/* A value's tag. Other names are numbered per document, from TAG_COUNT up, and an SVG or MathML
 * element has a namespace bit too, so `tag == TAG_A` means the HTML element. */
enum tag {
    TAG_UNKNOWN,
#define X(identifier, name, rule, categories) TAG_##identifier,
#include "html/tag_names.def"
#undef X
    VALUE_TEXT,
    VALUE_COMMENT,
    VALUE_DOCTYPE,
    VALUE_DOCUMENT,
    TAG_COUNT,

    IN_SVG = 1 << 29,
    IN_MATHML = 1 << 30,
    TAG_NAME_MASK = IN_SVG - 1
};

_Static_assert(TAG_H2 == TAG_H1 + 1 && TAG_H3 == TAG_H1 + 2 && TAG_H4 == TAG_H1 + 3 &&
                   TAG_H5 == TAG_H1 + 4 && TAG_H6 == TAG_H1 + 5,
               "a heading's level is counted from TAG_H1");

enum attribute_name {
    ATTR_UNKNOWN,
#define X(identifier, name) ATTR_##identifier,
#include "html/attribute_names.def"
#undef X
    ATTR_COUNT
};
_Static_assert(ATTR_COUNT <= 64, "an attribute_set has one bit for each");

#include "html/attribute_names.inc"
#include "html/tag_names.inc"

static const struct tag_facts {
    uint32_t categories, rule;
} tag_facts[TAG_COUNT] = {
#define X(identifier, name, rule, categories)                                                     \
    [TAG_##identifier] = {(categories) | (FORMATTING_RULES >> RULE_##rule & 1 ? FORMATTING : 0) | \
                              (PLAIN_END_RULES >> RULE_##rule & 1 ? 0 : HAS_END_RULE),            \
                          RULE_##rule},
#include "html/tag_names.def"
#undef X
};

/* In a table of TAG_COUNT rows. Other names, and SVG and MathML, share the first. */
static inline size_t row_of_tag(uint32_t tag)
{
    return LIKELY(tag < TAG_COUNT) ? tag : TAG_UNKNOWN;
}

/* Of an HTML element. */
static inline struct tag_facts facts_of(uint32_t tag)
{
    return tag_facts[row_of_tag(tag)];
}

static inline bool tag_is(uint32_t tag, unsigned categories)
{
    return facts_of(tag).categories & categories;
}

_Static_assert(VALUE_TEXT == COUNT_OF(tag_names_words) && VALUE_DOCUMENT == TAG_COUNT - 1,
               "the values that are not elements come together, after the known tags");

/* Whether it is an HTML element with a row in tag_names.def. */
static inline bool is_known_tag(uint32_t tag)
{
    return tag - 1 < VALUE_TEXT - 1;
}

static inline bool is_element_tag(uint32_t tag)
{
    return tag - VALUE_TEXT > VALUE_DOCUMENT - VALUE_TEXT;
}

#endif
