/* Runs a selector's steps. A search among siblings or descendants is remembered, since doing it
 * anew for each row of a table would take quadratic time. */
#include "css/selector_matcher.h"

/* NOLINTBEGIN(misc-no-recursion): bounded by DEEPEST_SELECTOR */

enum { COST_RECALL = 16, COST_KEPT_SEARCH = 128 };

void matcher_reset(struct matcher *matcher, struct selectors *selectors)
{
    matcher->document = selectors->traits.document;
    matcher->guard = matcher->document->heap->guard;
    matcher->selectors = selectors;
    matcher->positions.count = matcher->memories.count = 0;
    pairs_reset(&matcher->searches, matcher->document->heap, 0);
}

/* It is all zero at first, and moves when another is recalled. */
static struct search_memory *recall(struct matcher *matcher, const struct step *step,
                                    uint32_t element)
{
    struct heap *heap = matcher->document->heap;
    uint32_t index = (uint32_t)(step - matcher->selectors->steps.items),
             number = pairs_add(&matcher->searches, 2 * index + matcher->assumes, element);
    spend(heap->guard, number > matcher->memories.count ? COST_KEPT_SEARCH : COST_RECALL);
    if (number > matcher->memories.count)
        *ARRAY_PUSH(heap, matcher->memories) = (struct search_memory){0};
    return &matcher->memories.items[number - 1];
}

/* Nothing is above a shadow root, which stands in for its host. */
static uint32_t parent_of(const struct matcher *matcher, uint32_t element)
{
    const struct value *value = value_at(matcher->document, element);
    return value->tag == TAG_TEMPLATE ? 0 : value->parent;
}

static uint32_t next_sibling(const struct matcher *matcher, uint32_t element)
{
    return element_from(matcher->document, value_at(matcher->document, element)->next);
}

static bool steps_match(struct matcher *matcher, const struct step *step, uint32_t element);
static bool step_matches(struct matcher *matcher, const struct step *step, uint32_t element);

/* Returns the link that ends the compound selector, or NULL. */
static ALWAYS_INLINE const struct step *match_compound(struct matcher *matcher,
                                                       const struct step *step, uint32_t element)
{
    struct traits *traits = &matcher->selectors->traits;
    for (; step->kind != STEP_LINK; step++) {
        spend(matcher->guard, 2 * COST_SELECTOR_STEP);
        if (step->kind == STEP_TRAIT ? !set_has(traits, traits_of(traits, element), step->value)
                                     : !step_matches(matcher, step, element))
            return NULL;
    }
    spend(matcher->guard, 2 * COST_SELECTOR_STEP);
    return step;
}

static bool list_matches(struct matcher *matcher, uint32_t list, uint32_t element)
{
    for (; list; list = selector_at(matcher->selectors, list)->next)
        if (!selector_at(matcher->selectors, list)->pseudo &&
            steps_match(matcher, steps_of(matcher->selectors, list), element))
            return true;
    return false;
}

/* Under a negation, the cautious guess is the other one. */
static bool list_fails(struct matcher *matcher, uint32_t list, uint32_t element)
{
    matcher->assumes ^= true;
    bool matches = list_matches(matcher, list, element);
    matcher->assumes ^= true;
    return !matches;
}

/* How many of the siblings from `first` to before `after` match. */
static uint32_t count_matching(struct matcher *matcher, uint32_t list, uint32_t first,
                               uint32_t after)
{
    uint32_t count = 0;
    for (; first && first != after; first = next_sibling(matcher, first))
        count += list_matches(matcher, list, first);
    return count;
}

/* The element is one of the list. Counting goes on from the sibling that was asked about last. */
static uint32_t position_among(struct matcher *matcher, const struct step *step, uint32_t list,
                               uint32_t element)
{
    uint32_t parent = value_at(matcher->document, element)->parent;
    struct search_memory last = *recall(matcher, step, parent);
    if (!last.from || position_of(matcher, last.from, 0) > position_of(matcher, element, 0)) {
        last.from =
            element_from(matcher->document, value_at(matcher->document, parent)->first_child);
        last.result = step->variant ? count_matching(matcher, list, last.from, 0) : 1;
    }
    uint32_t passed = count_matching(matcher, list, last.from, element),
             position = step->variant ? last.result - passed : last.result + passed;
    *recall(matcher, step, parent) = (struct search_memory){element, position};
    return position;
}

static bool nth_matches(struct matcher *matcher, const struct step *step, uint32_t element)
{
    union step_argument nth = matcher->selectors->arguments.items[step->value];
    int64_t position = nth.among ? position_among(matcher, step, nth.among, element)
                                 : position_of(matcher, element, step->variant),
            distance = position - nth.offset;
    spend(matcher->guard, COST_SELECTOR_STEP);
    return nth.stride ? distance % nth.stride == 0 && distance / nth.stride >= 0 : distance == 0;
}

static bool has_relative(struct matcher *matcher, const struct step *link, uint32_t anchor);

/* Whether the element is the one that `link` leads to, and has the relatives that follow. */
static bool is_relative(struct matcher *matcher, const struct step *link, uint32_t element)
{
    link = match_compound(matcher, link + 1, element);
    return link && (!link->variant || has_relative(matcher, link, element));
}

static bool has_later_sibling(struct matcher *matcher, const struct step *link, uint32_t anchor)
{
    uint32_t parent = value_at(matcher->document, anchor)->parent,
             position = position_of(matcher, anchor, 0);
    struct search_memory last = *recall(matcher, link, parent);
    if (last.from && position_of(matcher, last.from, 0) <= position &&
        (!last.result || position_of(matcher, last.result, 0) > position))
        return last.result;
    uint32_t found = next_sibling(matcher, anchor);
    while (found && !is_relative(matcher, link, found))
        found = next_sibling(matcher, found);
    *recall(matcher, link, parent) = (struct search_memory){anchor, found};
    return found;
}

static bool has_relative(struct matcher *matcher, const struct step *link, uint32_t anchor)
{
    struct document *document = matcher->document;
    if (link->variant == '~')
        return has_later_sibling(matcher, link, anchor);
    if (link->variant == '+')
        return (anchor = next_sibling(matcher, anchor)) && is_relative(matcher, link, anchor);
    if (!element_from(document, value_at(document, anchor)->first_child))
        return false;
    struct search_memory last = *recall(matcher, link, anchor);
    if (last.from)
        return last.result;
    uint32_t index = anchor, parent = 0;
    do {
        bool enters = value_at(document, index)->tag != TAG_TEMPLATE &&
                      (index == anchor || link->variant == ' ');
        spend(document->heap->guard, COST_VISIT);
        index = next_in_tree(document, anchor, index, enters, &parent);
    } while (index && !(is_element_tag(value_at(document, index)->tag) &&
                        is_relative(matcher, link, index)));
    *recall(matcher, link, anchor) = (struct search_memory){anchor, index};
    return index;
}

static bool has_any_relative(struct matcher *matcher, uint32_t list, uint32_t anchor)
{
    for (; list; list = selector_at(matcher->selectors, list)->next) {
        spend(matcher->guard, COST_SELECTOR_STEP);
        if (has_relative(matcher, steps_of(matcher->selectors, list), anchor))
            return true;
    }
    return false;
}

/* Whether, on the way up, a root of the scope comes before a limit. */
static bool is_in_scope(struct matcher *matcher, union step_argument scope, uint32_t element,
                        bool may_be_root)
{
    for (; element; element = parent_of(matcher, element), may_be_root = true) {
        spend(matcher->guard, COST_SELECTOR_STEP);
        if (may_be_root && list_matches(matcher, scope.roots, element))
            return true;
        if (!list_fails(matcher, scope.limits, element))
            break;
    }
    return false;
}

static bool is_host(struct matcher *matcher, union step_argument host, uint32_t element)
{
    uint32_t trait = matcher->selectors->traits.tree_traits.items[element];
    if (trait == host.tree)
        element = value_at(matcher->document, element)->parent;
    else if (trait != host_trait(host.tree))
        return false;
    matcher->hosts_met++;
    return !host.hosts || list_matches(matcher, host.hosts, element);
}

static NEVER_INLINE bool step_matches(struct matcher *matcher, const struct step *step,
                                      uint32_t element)
{
    const union step_argument *arguments = matcher->selectors->arguments.items;
    switch (step->kind) {
    case STEP_IS: return list_matches(matcher, step->value, element);
    case STEP_NOT: return list_fails(matcher, step->value, element);
    case STEP_IN_SCOPE: return is_in_scope(matcher, arguments[step->value], element, step->variant);
    case STEP_HOST: return is_host(matcher, arguments[step->value], element);
    case STEP_UNKNOWN: return matcher->assumes;
    default: matcher->is_particular = true;
    }
    switch (step->kind) {
    case STEP_EDGE:
        return !(step->variant ? next_sibling(matcher, element)
                               : previous_sibling(matcher->document, element));
    case STEP_NTH: return nth_matches(matcher, step, element);
    case STEP_HAS: return has_any_relative(matcher, step->value, element);
    case STEP_EMPTY: return is_empty_element(matcher->document, element);
    case STEP_DIR: return is_right_to_left(matcher->document, element) == step->variant;
    case STEP_LANG:
        return has_language(matcher->document, element, arguments[step->value].languages);
    default: return element == step->value;
    }
}

/* The nearest earlier sibling that matches the compound selector after `link`. */
static NEVER_INLINE uint32_t find_earlier_sibling(struct matcher *matcher, const struct step *link,
                                                  uint32_t from)
{
    uint32_t found = previous_sibling(matcher->document, from),
             parent = value_at(matcher->document, from)->parent;
    if (!found || match_compound(matcher, link + 1, found))
        return found;
    struct search_memory last = *recall(matcher, link, parent);
    if (last.from == from)
        return last.result;
    while (found && found != last.from && (found = previous_sibling(matcher->document, found)))
        if (match_compound(matcher, link + 1, found)) {
            last.result = found;
            break;
        }
    found = found ? last.result : 0;
    *recall(matcher, link, parent) = (struct search_memory){from, found};
    return found;
}

static bool steps_match(struct matcher *matcher, const struct step *step, uint32_t element)
{
    /* Only the latest descendant and "~" combinators are worth another try: a match further off
     * for an earlier one leaves fewer candidates for the rest. That keeps this from being
     * exponential. */
    struct retry {
        const struct step *link;
        uint32_t element;
    } ancestor = {0}, sibling = {0};
    for (;; step++) {
        uint32_t hosts_met = matcher->hosts_met;
        step = element ? match_compound(matcher, step, element) : NULL;
        /* Only :host matches a shadow root. */
        if (!step ||
            (is_shadow_template(matcher->document, element) && hosts_met == matcher->hosts_met)) {
            struct retry retry = sibling.element ? sibling : ancestor;
            if (!retry.element)
                return false;
            step = retry.link;
            element = retry.element;
        }
        if (!step->variant)
            return true;
        if (step->variant == '+') {
            matcher->is_particular = true;
            element = previous_sibling(matcher->document, element);
        } else if (step->variant == '~') {
            matcher->is_particular = true;
            element = find_earlier_sibling(matcher, step, element);
            sibling = (struct retry){step, element};
        } else {
            element = parent_of(matcher, element);
            sibling.element = 0;
            if (step->variant == ' ' || !element)
                ancestor = (struct retry){step, element};
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

uint32_t distance_to(struct matcher *matcher, uint32_t list, uint32_t element, uint32_t most)
{
    uint32_t distance = 0;
    for (; element && distance < most && !list_matches(matcher, list, element); distance++)
        element = parent_of(matcher, element);
    return distance;
}

enum verdict judge_selector(struct matcher *matcher, uint32_t selector, uint32_t element)
{
    const struct step *steps = steps_of(matcher->selectors, selector);
    matcher->is_particular = matcher->assumes = false;
    if (steps_match(matcher, steps, element))
        return VERDICT_YES;
    matcher->assumes = true;
    return selector_at(matcher->selectors, selector)->has_unknown &&
                   steps_match(matcher, steps, element)
               ? VERDICT_MAYBE
               : VERDICT_NO;
}
