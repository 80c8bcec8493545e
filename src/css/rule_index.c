/* Chooses where to file a rule. */
#include "css/rule_index.h"

enum { COST_KEPT_RULE = 64 };

/* What a selector cannot match without. */
struct needs {
    struct rule_index *index;
    const struct selectors *selectors;
    struct ancestor_filter ancestors;
    struct step key;
    uint32_t ancestor; /* the trait with the fewest rules inside it, other than a tag */
};

enum relation { TO_SELF, TO_ANCESTOR, TO_OTHER };

void cover_traits(struct rule_index *index, const struct traits *traits)
{
    while (index->by_trait.count <= traits->count)
        *ARRAY_PUSH(traits->heap, index->by_trait) = (struct trait_rules){0};
}

static void need_in_ancestor(struct needs *needs, const struct step *step)
{
    struct trait_rules *all = needs->index->by_trait.items, *own = &all[step->value];
    if (!own->filter_bit)
        own->filter_bit = ++needs->index->filter_bits;
    filter_add(&needs->ancestors, own->filter_bit);
    if (step->variant != TRAIT_TAG &&
        (!needs->ancestor || own->inside.length < all[needs->ancestor].inside.length))
        needs->ancestor = step->value;
}

/* NOLINTBEGIN(misc-no-recursion): bounded by DEEPEST_SELECTOR */

static void find_inner_needs(struct needs *needs, uint32_t selector, enum relation relation);

static ALWAYS_INLINE void find_needs(struct needs *needs, uint32_t selector, enum relation relation)
{
    const struct step *first = steps_of(needs->selectors, selector), *step = first;
    for (; step->kind != STEP_LINK || step->variant; step++) {
        if (step->kind == STEP_TRAIT) {
            if (relation == TO_ANCESTOR)
                need_in_ancestor(needs, step);
            else if (relation == TO_SELF && step->variant >= needs->key.variant)
                needs->key = *step;
        } else if (step->kind == STEP_LINK) {
            /* The parent of a sibling is an ancestor too. */
            relation = step->variant == ' ' || step->variant == '>' ? TO_ANCESTOR : TO_OTHER;
        } else if (step->kind == STEP_IS && !selector_at(needs->selectors, step->value)->next) {
            find_inner_needs(needs, step->value, relation);
        } else if (step->kind == STEP_HOST && relation == TO_SELF) {
            uint32_t tree = needs->selectors->arguments.items[step->value].tree;
            needs->key = (struct step){STEP_TRAIT, TRAIT_ID, host_trait(tree)};
        }
    }
    spend(needs->selectors->traits.heap->guard, COST_SELECTOR_STEP * (size_t)(step + 1 - first));
}

static NEVER_INLINE void find_inner_needs(struct needs *needs, uint32_t selector,
                                          enum relation relation)
{
    find_needs(needs, selector, relation);
}

/* NOLINTEND(misc-no-recursion) */

static void link_rule(const struct needs *needs, uint32_t selector, uint32_t body)
{
    struct rule_index *index = needs->index;
    struct heap *heap = needs->selectors->traits.heap;
    uint32_t key = needs->key.value;
    struct rule_chain *chain = &index->by_trait.items[key].own,
                      *inside = &index->by_trait.items[needs->ancestor].inside;
    if (needs->ancestor && (!key || 4 * (inside->length + 1) < chain->length))
        chain = inside;
    spend(heap->guard, COST_KEPT_RULE);
    *ARRAY_PUSH(heap, index->rules) =
        (struct rule){needs->ancestors, key, chain->first, selector, body};
    *chain = (struct rule_chain){(uint32_t)index->rules.count, chain->length + 1};
}

void file_rules(struct rule_index *index, const struct selectors *selectors, uint32_t list,
                uint32_t body, uint32_t tree)
{
    cover_traits(index, &selectors->traits);
    for (; list; list = selector_at(selectors, list)->next) {
        struct needs needs = {.index = index, .selectors = selectors};
        if (tree && !selector_at(selectors, list)->leaves_tree)
            need_in_ancestor(&needs, &(struct step){STEP_TRAIT, TRAIT_ID, tree});
        if (SHORTCUTS)
            find_needs(&needs, list, TO_SELF);
        link_rule(&needs, list, body);
    }
}
