/* Sorts elements into kinds. */
#include "css/kinds.h"

enum { COST_KEPT_KIND = 64 };

void kinds_reset(struct kinds *kinds, struct selectors *selectors, const struct rule_index *index)
{
    struct traits *traits = kinds->traits = &selectors->traits;
    kinds->asked = selectors->asked;
    kinds->asked.has_any |= traits->document->shadow_roots.count > 0;
    kinds->index = index;
    kinds->waiting.count = 0;
    pairs_reset(&kinds->numbers, traits->heap, traits->document->values.count / 4);
    ARRAY_ZERO(traits->heap, kinds->list, 1);
    ARRAY_ZERO(traits->heap, kinds->lineages, traits->document->values.count);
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

/* Passes on the kind itself if a selector could ask about it, and otherwise its own lineage. */
static void set_lineage(struct kinds *kinds, uint32_t number, uint32_t lineage, uint32_t set)
{
    struct kind *list = kinds->list.items;
    uint64_t traits = kinds->traits->summaries.items[set];
    bool is_asked_about = !lineage | list[lineage].is_asked_as_parent | kinds->asked.has_any |
                          !!(traits & kinds->asked.ancestors);
    list[number].lineage = is_asked_about ? number : lineage;
    list[number].is_asked_as_parent = traits & kinds->asked.parents;
}

static ALWAYS_INLINE void add_kind(struct kinds *kinds, uint32_t lineage, uint32_t set)
{
    struct heap *heap = kinds->numbers.heap;
    struct kind *kind = ARRAY_PUSH(heap, kinds->list);
    *kind = (struct kind){.ancestors = kinds->list.items[lineage].ancestors,
                          .enclosing = kinds->list.items[lineage].enclosing,
                          .tree = kinds->list.items[lineage].tree};
    spend(heap->guard, COST_KEPT_KIND);
    set_lineage(kinds, (uint32_t)kinds->list.count - 1, lineage, set);
    bool has_rules = kind->enclosing | kinds->index->by_trait.items[0].own.first;
    has_rules |= set && add_own_traits(kinds, kind, set);
    kind->is_settled = !has_rules;
}

static ALWAYS_INLINE uint32_t classify(struct kinds *kinds, uint32_t element, uint32_t lineage,
                                       uint32_t set)
{
    uint32_t kind = pairs_add(&kinds->numbers, lineage, set);
    if (kind == kinds->list.count)
        add_kind(kinds, lineage, set);
    kinds->lineages.items[element] = kinds->list.items[kind].lineage;
    return kind;
}

/* For an element that nobody has asked about, and likewise its ancestors. Returns its lineage. */
static NEVER_INLINE uint32_t classify_from_above(struct kinds *kinds, uint32_t element)
{
    const struct document *document = kinds->traits->document;
    for (; element && !kinds->lineages.items[element];
         element = value_at(document, element)->parent)
        *ARRAY_PUSH(document->heap, kinds->waiting) = element;
    while (kinds->waiting.count) {
        uint32_t child = kinds->waiting.items[--kinds->waiting.count];
        classify(kinds, child, kinds->lineages.items[element], traits_of(kinds->traits, child));
        element = child;
    }
    return kinds->lineages.items[element];
}

ALWAYS_INLINE uint32_t kind_of(struct kinds *kinds, const struct element *element)
{
    uint32_t lineage = kinds->lineages.items[element->parent];
    if (UNLIKELY(!lineage))
        lineage = classify_from_above(kinds, element->parent);
    return classify(kinds, element->index, lineage, traits_of_loaded(kinds->traits, element));
}
