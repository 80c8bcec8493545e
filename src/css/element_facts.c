/* What selectors ask about an element, other than its traits. */
#include "css/selector_matcher.h"

/* The template that declares a shadow root is not among its host's children. */
static bool is_sibling(struct document *document, uint32_t index)
{
    return is_element_tag(value_at(document, index)->tag) && !is_shadow_template(document, index);
}

uint32_t previous_sibling(struct document *document, uint32_t element)
{
    uint32_t first = value_at(document, value_at(document, element)->parent)->first_child;
    for (uint32_t index = element; index != first;) {
        spend(document->heap->guard, COST_SELECTOR_STEP);
        index = value_at(document, index)->previous;
        if (is_sibling(document, index))
            return index;
    }
    return 0;
}

uint32_t element_from(struct document *document, uint32_t index)
{
    for (; index && !is_sibling(document, index); index = value_at(document, index)->next)
        spend(document->heap->guard, COST_SELECTOR_STEP);
    return index;
}

/* For all of a parent's children at once, or a long table would take quadratic time. */
static void number_siblings(struct matcher *matcher, uint32_t parent)
{
    struct document *document = matcher->document;
    struct sibling_position *positions = matcher->positions.items;
    uint32_t total = 0, *types = matcher->type_counts.items,
             first = value_at(document, parent)->first_child;
    for (uint32_t i = first; i; i = value_at(document, i)->next) {
        if (is_sibling(document, i)) {
            positions[i].counts[0] = ++total;
            positions[i].counts[NTH_OF_TYPE] = ++types[value_at(document, i)->tag & TAG_NAME_MASK];
        }
    }
    for (uint32_t i = first; i; i = value_at(document, i)->next) {
        if (is_sibling(document, i)) {
            positions[i].counts[NTH_FROM_END] = total--;
            positions[i].counts[NTH_FROM_END | NTH_OF_TYPE] =
                types[value_at(document, i)->tag & TAG_NAME_MASK]--;
        }
    }
}

uint32_t position_of(struct matcher *matcher, uint32_t element, unsigned variant)
{
    struct document *document = matcher->document;
    if (!matcher->positions.count) {
        ARRAY_ZERO(document->heap, matcher->positions, document->values.count);
        ARRAY_ZERO(document->heap, matcher->type_counts,
                   TAG_COUNT + document->other_tags.list.count);
    }
    if (!matcher->positions.items[element].counts[0] && is_sibling(document, element))
        number_siblings(matcher, value_at(document, element)->parent);
    return matcher->positions.items[element].counts[variant];
}

bool is_empty_element(const struct document *document, uint32_t element)
{
    uint32_t child = value_at(document, element)->first_child;
    for (; child && value_at(document, child)->tag == VALUE_COMMENT;
         child = value_at(document, child)->next)
        spend(document->heap->guard, COST_SELECTOR_STEP);
    return !child;
}

/* That of the element, or of the nearest ancestor that has it. */
static slice inherited_attribute(struct document *document, uint32_t element, slice name)
{
    enum attribute_name known = (enum attribute_name)keyword_find(&attribute_names, name);
    for (; element; element = value_at(document, element)->parent) {
        uint32_t first = value_at(document, element)->attributes;
        const struct attribute *attribute = known ? find_attribute(document, first, known)
                                                  : find_attribute_named(document, first, name);
        spend(document->heap->guard, COST_SELECTOR_STEP);
        if (attribute) {
            spend(document->heap->guard, attribute->value_length / VEC_SIZE);
            return attribute_value(document, attribute);
        }
    }
    return SLICE("");
}

bool has_language(struct document *document, uint32_t element, slice languages)
{
    slice language = inherited_attribute(document, element, SLICE("lang"));
    struct css_lexer lexer;
    spend(document->heap->guard, COST_RUN + COST_SELECTOR_STEP * languages.length);
    for (css_start(&lexer, languages, &document->strings); !css_at_end(&lexer);
         css_advance(&lexer)) {
        if (lexer.token.kind != CSS_IDENT && lexer.token.kind != CSS_STRING)
            continue;
        struct attribute_test test = {lexer.token.text, .comparison = '|', .ignores_case = true};
        if (value_passes(document->heap->guard, language, &test))
            return true;
    }
    return false;
}

bool is_right_to_left(struct document *document, uint32_t element)
{
    return SLICE_IS(inherited_attribute(document, element, SLICE("dir")), "rtl");
}
