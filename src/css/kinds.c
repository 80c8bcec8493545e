/* Sorts elements into kinds. */
#include "css/kinds.h"

enum { COST_KEPT_KIND = 64 };

void kinds_reset(struct kinds *kinds, struct traits *traits, const struct rule_index *index)
{
    kinds->traits = traits;
    kinds->index = index;
    kinds->waiting.count = 0;
    pairs_reset(&kinds->numbers, traits->heap, traits->document->values.count / 4);
    ARRAY_ZERO(traits->heap, kinds->list, 1);
    ARRAY_ZERO(traits->heap, kinds->by_value, traits->document->values.count);
}

/* Passes a new kind's own traits on to its children. Returns whether rules are filed under any. */
static NEVER_INLINE bool add_own_traits(struct kinds *kinds, struct kind *kind, uint32_t set)
{
    struct traits *traits = kinds->traits;
    uint32_t has_rules = 0;
    for (; set; set = pair_at(&traits->sets, set).first) {
        uint32_t trait = pair_at(&traits->sets, set).second;
        const struct trait_rules *rules = &kinds->index->by_trait.items[trait];
        spend(traits->heap->guard, COST_SELECTOR_STEP);
        has_rules |= rules->own.first;
        if (rules->is_tree)
            kind->tree = trait;
        if (rules->filter_bit)
            filter_add(&kind->ancestors, rules->filter_bit);
        if (rules->inside.first && !set_has(traits, kind->enclosing, trait))
            kind->enclosing = set_with(traits, kind->enclosing, trait);
    }
    return has_rules;
}

static ALWAYS_INLINE void add_kind(struct kinds *kinds, uint32_t parent, uint32_t set)
{
    struct heap *heap = kinds->numbers.heap;
    struct kind *kind = ARRAY_PUSH(heap, kinds->list);
    *kind = (struct kind){.ancestors = kinds->list.items[parent].ancestors,
                          .enclosing = kinds->list.items[parent].enclosing,
                          .tree = kinds->list.items[parent].tree};
    spend(heap->guard, COST_KEPT_KIND);
    bool has_rules = kind->enclosing | kinds->index->by_trait.items[0].own.first;
    has_rules |= set && add_own_traits(kinds, kind, set);
    kind->is_settled = !has_rules;
}

static ALWAYS_INLINE uint32_t classify(struct kinds *kinds, uint32_t element, uint32_t parent_kind,
                                       uint32_t set)
{
    uint32_t kind = pairs_add(&kinds->numbers, parent_kind, set);
    if (kind == kinds->list.count)
        add_kind(kinds, parent_kind, set);
    return kinds->by_value.items[element] = kind;
}

/* For an element that nobody has asked about, and likewise its ancestors. */
static NEVER_INLINE uint32_t classify_from_above(struct kinds *kinds, uint32_t element)
{
    const struct document *document = kinds->traits->document;
    for (; element && !kinds->by_value.items[element];
         element = value_at(document, element)->parent)
        *ARRAY_PUSH(document->heap, kinds->waiting) = element;
    uint32_t kind = kinds->by_value.items[element];
    while (kinds->waiting.count) {
        element = kinds->waiting.items[--kinds->waiting.count];
        kind = classify(kinds, element, kind, traits_of(kinds->traits, element));
    }
    return kind;
}

ALWAYS_INLINE uint32_t kind_of(struct kinds *kinds, const struct element *element)
{
    uint32_t parent_kind = kinds->by_value.items[element->parent];
    if (UNLIKELY(!parent_kind))
        parent_kind = classify_from_above(kinds, element->parent);
    return classify(kinds, element->index, parent_kind, traits_of_loaded(kinds->traits, element));
}
