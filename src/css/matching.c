/* Finds the rules that match an element, trying only those that are filed under its traits or its
 * ancestors'. What does not depend on the element's place is found once for its kind. */
#include "css/matching.h"

enum { COST_KEPT_MATCH = 64, COST_UNSETTLED_MATCH = 12 };

/* The largest document's budget would last a search for many seconds. Past this many steps, which
 * no ordinary sheet needs, each is charged more. */
enum { AMPLE_SEARCH = 1 << 29, LONG_SEARCH_SURCHARGE = 2, MANY_MATCHES = 64 };

struct rule_search {
    struct matching *matching;
    struct kind *kind;
    struct ancestor_filter ancestors;
    uint32_t element, set, tree;
};

static uint8_t pseudo_bit(enum pseudo_element pseudo)
{
    return (uint8_t)(1U << pseudo & ~(1U << PSEUDO_NONE));
}

/* Returns its place, with only `layer` and `order` set. Chains run from the latest rule back, so
 * most insertions move nothing. */
static struct match *insert_match(const struct rule_search *search, uint32_t layer, uint64_t order)
{
    struct heap *heap = search->matching->matcher.document->heap;
    struct match *place = ARRAY_PUSH(heap, search->matching->shared), *end = place,
                 *first = place - search->kind->match_count++;
    for (; place > first &&
           (place[-1].layer != layer ? place[-1].layer < layer : place[-1].order < order);
         place--)
        *place = place[-1];
    spend(heap->guard, COST_KEPT_MATCH + 2 * (size_t)(end - place));
    place->layer = layer;
    place->order = order;
    return place;
}

static void add_match(const struct rule_search *search, uint32_t number, uint32_t block,
                      bool is_particular)
{
    struct matching *matching = search->matching;
    const struct sheet *sheet = &matching->sheet;
    const struct rule *rule = &sheet->index.rules.items[number - 1];
    const struct selector *selector = selector_at(&sheet->selectors, rule->selector);
    const struct rule_body *body = &sheet->bodies.items[rule->body];
    uint64_t nearness = body->roots ? UINT8_MAX - distance_to(&matching->matcher, body->roots,
                                                              search->element, UINT8_MAX)
                                    : 0;
    struct match *match =
        insert_match(search, sheet->layers.ranks.items[body->layer],
                     (uint64_t)selector->specificity << 40 | nearness << 32 | rule->body);
    match->block = block;
    match->rule = number;
    match->label = body->label;
    search->kind->pseudo_elements |= pseudo_bit(match->pseudo = selector->pseudo);
    search->kind->user_count += body->is_users;
    match->is_users = body->is_users;
    match->is_particular = is_particular;
    search->kind->has_particular_matches |= is_particular;
}

/* A rule stays in its sheet's tree, but for the host and the host's children. */
static bool is_in_reach(const struct rule_search *search, const struct rule_body *body,
                        const struct selector *selector)
{
    if (body->tree == search->tree || body->is_users)
        return true;
    const struct traits *traits = &search->matching->sheet.selectors.traits;
    const uint32_t *owned = traits->tree_traits.items, host = host_trait(body->tree);
    return body->tree && selector->leaves_tree &&
           (owned[search->element] == host ||
            owned[value_at(traits->document, search->element)->parent] == host);
}

/* Returns false for a rule that sets nothing that is read. */
static bool try_rule(const struct rule_search *search, uint32_t number)
{
    struct matching *matching = search->matching;
    struct sheet *sheet = &matching->sheet;
    const struct rule *rule = &sheet->index.rules.items[number - 1];
    const struct selector *selector = selector_at(&sheet->selectors, rule->selector);
    struct rule_body *body = &sheet->bodies.items[rule->body];
    spend(matching->matcher.guard, COST_SELECTOR_STEP);
    if (!is_in_reach(search, body, selector))
        return true;
    enum verdict verdict = judge_selector(&matching->matcher, rule->selector, search->element);
    bool is_particular = matching->matcher.is_particular || !SHORTCUTS;
    if (verdict == VERDICT_NO && !is_particular)
        return true;
    if (!block_for(sheet, body, VERDICT_YES) && !body->label)
        return false;
    uint32_t block = block_for(sheet, body, verdict);
    if (block || body->label || is_particular)
        add_match(search, number, block, is_particular);
    return true;
}

static inline void search_chain(const struct rule_search *search, uint32_t *link, bool has_key)
{
    struct sheet *sheet = &search->matching->sheet;
    const struct traits *traits = &sheet->selectors.traits;
    size_t tried = 0;
    if (!*link)
        return;
    for (; *link; tried++) {
        struct rule *rule = &sheet->index.rules.items[*link - 1];
        bool may_match = !((rule->ancestors.bits[0] & ~search->ancestors.bits[0]) |
                           (rule->ancestors.bits[1] & ~search->ancestors.bits[1])) &&
                         (has_key || !rule->key || set_has(traits, search->set, rule->key));
        if (may_match && !try_rule(search, *link))
            *link = rule->next;
        else
            link = &rule->next;
    }
    spend(traits->heap->guard, COST_SELECTOR_STEP * tried);
}

static void match_kind(struct matching *matching, uint32_t number, uint32_t element)
{
    struct trait_rules *by_trait = matching->sheet.index.by_trait.items;
    const struct pairs *sets = &matching->sheet.selectors.traits.sets;
    struct pair parts = pair_at(&matching->kinds.numbers, number);
    struct kind *kind = &matching->kinds.list.items[number],
                *parent = &matching->kinds.list.items[parts.first];
    struct rule_search search = {matching, kind,         parent->ancestors,
                                 element,  parts.second, parent->tree};
    kind->is_matched = true;
    kind->first_match = (uint32_t)matching->shared.count;
    for (uint32_t set = parent->enclosing; set; set = pair_at(sets, set).first) {
        spend(sets->heap->guard, COST_SELECTOR_STEP);
        search_chain(&search, &by_trait[pair_at(sets, set).second].inside.first, false);
    }
    for (uint32_t set = search.set; set; set = pair_at(sets, set).first)
        search_chain(&search, &by_trait[pair_at(sets, set).second].own.first, true);
    search_chain(&search, &by_trait[0].own.first, true);
}

/* Those of its kind's matches that hold for the element. */
static struct matches particular_matches(struct matching *matching, struct matches shared,
                                         uint32_t element)
{
    struct sheet *sheet = &matching->sheet;
    ARRAY_RESERVE(sheet->selectors.traits.heap, matching->particular, shared.count);
    struct matches own = {.items = matching->particular.items};
    for (uint32_t i = 0; i < shared.count; i++) {
        struct match match = shared.items[i];
        if (match.is_particular) {
            const struct rule *rule = &sheet->index.rules.items[match.rule - 1];
            enum verdict verdict = judge_selector(&matching->matcher, rule->selector, element);
            match.block = block_for(sheet, &sheet->bodies.items[rule->body], verdict);
            if (!match.block && !(match.label && verdict == VERDICT_YES))
                continue;
        }
        matching->particular.items[own.count++] = match;
        own.users += match.is_users;
        own.pseudo_elements |= pseudo_bit(match.pseudo);
    }
    return own;
}

static struct matches matches_of_kind(const struct matching *matching, const struct kind *kind)
{
    return (struct matches){&matching->shared.items[kind->first_match], kind->match_count,
                            kind->user_count, kind->pseudo_elements};
}

static NEVER_INLINE void search_for_matches(struct matching *matching, uint32_t number,
                                            uint32_t element, struct matches *matches)
{
    struct guard *guard = matching->kinds.numbers.heap->guard;
    struct kind *kind = &matching->kinds.list.items[number];
    uint64_t work_before = guard->work_left;
    if (!kind->is_matched)
        match_kind(matching, number, element);
    kind->is_settled = !kind->has_particular_matches && kind->match_count < MANY_MATCHES;
    *matches = matches_of_kind(matching, kind);
    if (!kind->is_settled)
        spend(guard, (uint64_t)COST_UNSETTLED_MATCH * matches->count);
    if (kind->has_particular_matches)
        *matches = particular_matches(matching, *matches, element);
    uint64_t work = work_before - guard->work_left;
    if ((matching->work += work) > AMPLE_SEARCH)
        spend(guard, LONG_SEARCH_SURCHARGE * work);
}

ALWAYS_INLINE void find_matches(struct matching *matching, const struct element *element,
                                struct matches *matches)
{
    uint32_t number = kind_of(&matching->kinds, element);
    const struct kind *kind = &matching->kinds.list.items[number];
    if (kind->is_settled)
        *matches = matches_of_kind(matching, kind);
    else
        search_for_matches(matching, number, element->index, matches);
}

const struct match *important_order(struct matching *matching, const struct matches *matches)
{
    const struct match *items = matches->items;
    if (!matches->count || items[0].layer == items[matches->count - 1].layer)
        return items;
    ARRAY_RESERVE(matching->matcher.document->heap, matching->important, matches->count);
    uint32_t users = matches->users;
    /* Each layer moves whole, to the mirrored place among those of its origin. */
    for (uint32_t start = 0, end = 0; start < matches->count; start = end) {
        while (end < matches->count && items[end].layer == items[start].layer)
            end++;
        uint32_t place = start < users ? users - end : users + matches->count - end;
        memcpy(&matching->important.items[place], &items[start], (end - start) * sizeof *items);
    }
    return matching->important.items;
}
