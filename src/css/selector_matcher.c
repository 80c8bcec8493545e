/* Matches one selector against one element. Every step is charged. */
#include "css/selector.h"

void matcher_reset(struct matcher *matcher, struct document *document)
{
    matcher->document = document;
    matcher->positions.count = 0;
    memset(matcher->searches, 0, sizeof matcher->searches);
}

static uint32_t previous_element(const struct document *document, uint32_t index)
{
    uint32_t first = value_at(document, value_at(document, index)->parent)->first_child;
    while (index != first) {
        spend(document->heap->guard, COST_STEP);
        index = value_at(document, index)->previous;
        if (is_element_tag(value_at(document, index)->tag))
            return index;
    }
    return 0;
}

/* For all of a parent's children at once, or a long table would take quadratic time. */
static NEVER_INLINE void number_siblings(struct matcher *matcher, uint32_t parent)
{
    struct document *document = matcher->document;
    struct sibling_position *positions = matcher->positions.items;
    uint32_t total = 0, *types = matcher->type_counts.items,
             first = value_at(document, parent)->first_child;
    for (uint32_t i = first; i; i = value_at(document, i)->next) {
        if (is_element_tag(value_at(document, i)->tag)) {
            positions[i].counts[0] = ++total;
            positions[i].counts[NTH_OF_TYPE] = ++types[value_at(document, i)->tag & TAG_NAME_MASK];
        }
    }
    for (uint32_t i = first; i; i = value_at(document, i)->next) {
        if (is_element_tag(value_at(document, i)->tag)) {
            positions[i].counts[NTH_FROM_END] = total--;
            positions[i].counts[NTH_FROM_END | NTH_OF_TYPE] =
                types[value_at(document, i)->tag & TAG_NAME_MASK]--;
        }
    }
}

static bool nth_matches(struct matcher *matcher, const struct step *step, uint32_t element)
{
    struct document *document = matcher->document;
    if (!matcher->positions.count) {
        ARRAY_ZERO(document->heap, matcher->positions, document->values.count);
        ARRAY_ZERO(document->heap, matcher->type_counts,
                   TAG_COUNT + document->other_tags.list.count);
    }
    if (!matcher->positions.items[element].counts[0])
        number_siblings(matcher, value_at(document, element)->parent);
    int64_t distance =
        (int64_t)matcher->positions.items[element].counts[step->variant] - step->offset;
    return step->stride ? distance % step->stride == 0 && distance / step->stride >= 0
                        : distance == 0;
}

static bool texts_match(slice a, slice b, bool ignores_case)
{
    return slice_equal(a, b) || (ignores_case && slice_alike(a, b));
}

static bool has_word(slice words, slice word, bool ignores_case)
{
    if (!word.length || word.length > words.length || contains(word, test_space))
        return false;
    vec fold = vec_splat(0x20), first = vec_splat(word.data[0] | 0x20),
        last = vec_splat(slice_end(word)[-1] | 0x20);
    for (size_t at = 0, places = words.length - word.length + 1; at < places; at += VEC_SIZE) {
        const char *p = words.data + at;
        uint32_t likely =
            vec_mask(vec_and(vec_same(vec_or(vec_load(p), fold), first),
                             vec_same(vec_or(vec_load(p + word.length - 1), fold), last)));
        for (likely &= low_bits(places - at); likely; likely &= likely - 1) {
            slice own = {p + first_bit(likely), word.length};
            if ((own.data == words.data || is_space(own.data[-1])) &&
                (slice_end(own) == slice_end(words) || is_space(*slice_end(own))) &&
                (padded_equal(own, word) || (ignores_case && slice_alike(own, word))))
                return true;
        }
    }
    return false;
}

static bool attribute_value_matches(struct guard *guard, slice actual, slice wanted, char operator,
                                    bool ignores_case)
{
    spend(guard, actual.length);
    if (operator== '~')
        return has_word(actual, wanted, ignores_case);
    if (actual.length < wanted.length || (!wanted.length && is_one_of(operator, "^$*")))
        return false;
    size_t spare = actual.length - wanted.length;
    if ((operator== '=' && spare) || (operator== '|' && spare && actual.data[wanted.length] != '-'))
        return false;
    size_t first = operator== '$' ? spare : 0, last = operator== '$' || operator== '*' ? spare : 0;
    for (size_t at = first; at <= last; at++) {
        if (wanted.length && to_lower(actual.data[at]) != to_lower(wanted.data[0]))
            continue;
        spend(guard, wanted.length);
        if (texts_match((slice){actual.data + at, wanted.length}, wanted, ignores_case))
            return true;
    }
    return false;
}

static bool attribute_matches(struct document *document, const struct step *step,
                              uint32_t attributes)
{
    const struct attribute *attribute =
        step->attribute ? find_attribute(document, attributes, (enum attribute_name)step->attribute)
                        : find_attribute_named(document, attributes, step->name);
    return attribute &&
           (!step->variant ||
            attribute_value_matches(document->heap->guard, attribute_value(document, attribute),
                                    step->value, (char)step->variant, step->ignores_case));
}

static bool language_matches(struct document *document, uint32_t element, slice wanted)
{
    for (; element; element = value_at(document, element)->parent) {
        const struct attribute *lang =
            find_attribute(document, value_at(document, element)->attributes, ATTR_LANG);
        spend(document->heap->guard, COST_SELECTOR_STEP);
        if (lang)
            return attribute_value_matches(document->heap->guard, attribute_value(document, lang),
                                           wanted, '|', true);
    }
    return false;
}

static bool is_empty_element(const struct document *document, const struct value *value)
{
    uint32_t child = value->first_child;
    for (; child && value_at(document, child)->tag == VALUE_COMMENT;
         child = value_at(document, child)->next)
        spend(document->heap->guard, COST_STEP);
    return !child;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool any_selector_matches(struct matcher *matcher, const struct step *list, uint32_t element)
{
    for (uint32_t back = 1; back < list->span; back += (list - back)->span + 1)
        if (selector_matches(matcher, list - back, element))
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static ALWAYS_INLINE bool simple_selector_matches(struct matcher *matcher, const struct step *step,
                                                  uint32_t element)
{
    struct document *document = matcher->document;
    const struct value *value = value_at(document, element);
    slice text;
    switch (step->kind) {
    case STEP_TAG: return (value->tag & TAG_NAME_MASK) == step->tag;
    case STEP_OTHER_TAG:
        spend(document->heap->guard, step->name.length);
        return slice_alike(tag_name(document, value->tag), step->name);
    case STEP_ID:
        return texts_match(find_attribute_value(document, value->attributes, ATTR_ID), step->name,
                           document->quirks);
    case STEP_CLASS:
        text = find_attribute_value(document, value->attributes, ATTR_CLASS);
        spend(document->heap->guard, text.length / 2);
        return has_word(text, step->name, document->quirks);
    case STEP_ATTRIBUTE: return attribute_matches(document, step, value->attributes);
    case STEP_LINK:
        return value->tag == TAG_A && find_attribute(document, value->attributes, ATTR_HREF);
    case STEP_EMPTY: return is_empty_element(document, value);
    case STEP_LANG: return language_matches(document, element, step->name);
    case STEP_NTH: return nth_matches(matcher, step, element);
    case STEP_NOT: return !any_selector_matches(matcher, step, element);
    case STEP_IS: return any_selector_matches(matcher, step, element);
    default: return false;
    }
}

/* Tests the compound selector before `step`. Returns the combinator or START before it, or NULL. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static const struct step *match_compound(struct matcher *matcher, const struct step *step,
                                         uint32_t element)
{
    spend(matcher->document->heap->guard, COST_SELECTOR_STEP);
    for (step--; step->kind >= STEP_TAG; step--) {
        spend(matcher->document->heap->guard, COST_SELECTOR_STEP);
        if (!simple_selector_matches(matcher, step, element))
            return NULL;
        if (step->kind == STEP_NOT || step->kind == STEP_IS)
            step -= step->span;
    }
    return step;
}

/* The nearest earlier sibling that matches the compound selector before a "~". */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static uint32_t find_earlier_sibling(struct matcher *matcher, const struct step *step,
                                     uint32_t from)
{
    struct sibling_search *memory =
        &matcher->searches[(uintptr_t)step / sizeof *step % REMEMBERED_SIBLINGS];
    uint32_t found = from;
    do {
        if (memory->step == step && memory->from == found) {
            found = memory->found;
            break;
        }
        found = previous_element(matcher->document, found);
    } while (found && !match_compound(matcher, step, found));
    *memory = (struct sibling_search){step, from, found};
    return found;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
bool selector_matches(struct matcher *matcher, const struct step *end, uint32_t element)
{
    /* Only the latest descendant and "~" combinators are worth another try: a match further off
     * for an earlier one leaves fewer candidates for the rest. That keeps this from being
     * exponential. */
    struct retry {
        const struct step *step;
        uint32_t element;
    } ancestor = {0}, sibling = {0};
    for (const struct step *step = end;;) {
        step = element ? match_compound(matcher, step, element) : NULL;
        if (!step) {
            struct retry retry = sibling.element ? sibling : ancestor;
            if (!retry.element)
                return false;
            step = retry.step;
            element = retry.element;
        }
        if (step->kind == STEP_START)
            return true;
        if (step->kind == STEP_NEXT_SIBLING) {
            element = previous_element(matcher->document, element);
        } else if (step->kind == STEP_LATER_SIBLING) {
            element = find_earlier_sibling(matcher, step, element);
            sibling = (struct retry){step, element};
        } else {
            element = value_at(matcher->document, element)->parent;
            sibling.element = 0;
            if (step->kind == STEP_DESCENDANT || !element)
                ancestor = (struct retry){step, element};
        }
    }
}
