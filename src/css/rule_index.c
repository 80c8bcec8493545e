/* Finds the rules that match an element, looking only at those filed under its own names. */
#include "css/cascade.h"

struct rule_search {
    struct cascade *cascade;
    const struct element *element;
    struct sheet *sheet;
    struct ancestor_filter above, *below;
};

/* Buckets run from the latest rule back, so most insertions move nothing. */
static void insert_match(struct cascade *cascade, struct match match)
{
    struct match *place = ARRAY_PUSH(cascade->document->heap, cascade->matches), *end = place;
    for (; place > cascade->matches.items && place[-1].order < match.order; place--)
        *place = place[-1];
    *place = match;
    spend(cascade->document->heap->guard, COST_RUN + (size_t)(end - place));
    cascade->pseudo_elements |= 1U << match.pseudo;
}

/* `key` is the id or class that led here, in the element's spelling. */
static void search_bucket(const struct rule_search *search, uint32_t number, slice key)
{
    struct cascade *cascade = search->cascade;
    struct sheet *sheet = search->sheet;
    for (const struct rule *rule; number; number = rule->next) {
        rule = &sheet->rules.items[number - 1];
        spend(cascade->document->heap->guard, COST_STEP);
        if ((rule->ancestors.bits[0] & ~search->above.bits[0]) | (rule->ancestors.bits[1] & ~search->above.bits[1]) |
            (rule->attributes & ~search->element->present))
            continue;
        const struct rule_body *body = &sheet->bodies.items[rule->body];
        const struct step *end = &sheet->steps.items[rule->selector];
        if (!body->text && !body->block)
            continue;
        /* Names are filed without regard to case. */
        bool is_certain = rule->is_only_key && (!key.length || slice_equal(key, end[-1].name));
        if ((!is_certain && !selector_matches(&cascade->matcher, end, search->element->index)) || !rule_declarations(sheet, rule))
            continue;
        bool is_users = sheet == &cascade->user;
        uint64_t order = (uint64_t)is_users << 63 | (uint64_t)rule->priority << 31 | number;
        insert_match(cascade, (struct match){order, body->block, rule->pseudo, is_users});
    }
}

static ALWAYS_INLINE const struct name_buckets *buckets_named(const struct rule_search *search, slice name)
{
    static const struct name_buckets none;
    uint32_t hash = name_hash(name), number = names_find(&search->sheet->names, name, hash);
    filter_add(search->below, hash);
    return number ? &search->sheet->named.items[number - 1] : &none;
}

static ALWAYS_INLINE void search_if_any(const struct rule_search *search, uint32_t number, slice key)
{
    if (number)
        search_bucket(search, number, key);
}

static void search_sheet(const struct rule_search *search)
{
    const struct element *element = search->element;
    const struct sheet *sheet = search->sheet;
    uint32_t tag = element->tag & TAG_NAME_MASK;
    if (element->present & HAS(ID) && sheet->has_ids) {
        slice id = attribute_of(element, ATTR_ID);
        search_if_any(search, buckets_named(search, id)->by_id, id);
    }
    if (element->present & HAS(CLASS)) {
        slice classes = attribute_of(element, ATTR_CLASS);
        for (const char *p = classes.data, *end = slice_end(classes); p < end; p++) {
            slice name = slice_between(p, scan(p, end, test_space));
            p += name.length;
            search_if_any(search, buckets_named(search, name)->by_class, name);
        }
    }
    if (tag < TAG_COUNT)
        search_if_any(search, sheet->by_tag.items[tag], SLICE(""));
    else if (sheet->has_other_tags)
        search_if_any(search, buckets_named(search, tag_name(element->document, tag))->by_tag, SLICE(""));
    search_if_any(search, sheet->by_tag.items[TAG_UNKNOWN], SLICE(""));
}

void find_matches(struct cascade *cascade, const struct element *element, struct ancestor_filter *ancestors)
{
    struct rule_search search = {cascade, element, &cascade->user, *ancestors, ancestors};
    filter_add(ancestors, element->tag & TAG_NAME_MASK);
    if (cascade->user.rules.count)
        search_sheet(&search);
    search.sheet = &cascade->author;
    if (cascade->author.rules.count)
        search_sheet(&search);
}
