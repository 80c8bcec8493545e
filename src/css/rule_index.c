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
        if ((rule->ancestors.bits[0] & ~search->above.bits[0]) |
            (rule->ancestors.bits[1] & ~search->above.bits[1]) |
            (rule->attributes & ~search->element->present))
            continue;
        const struct rule_body *body = &sheet->bodies.items[rule->body];
        const struct step *end = &sheet->steps.items[rule->selector];
        if (!body->text && !body->block)
            continue;
        /* Names are filed without regard to case. */
        bool is_certain = rule->is_only_key && (!key.length || padded_equal(key, end[-1].name));
        if ((!is_certain && !selector_matches(&cascade->matcher, end, search->element->index)) ||
            !rule_declarations(sheet, rule))
            continue;
        bool is_users = sheet == &cascade->user;
        uint64_t order = (uint64_t)is_users << 63 | (uint64_t)rule->priority << 31 | number;
        insert_match(cascade, (struct match){order, body->block, rule->pseudo, is_users});
    }
}

static ALWAYS_INLINE const struct name_buckets *buckets_named(const struct rule_search *search,
                                                              slice name)
{
    static const struct name_buckets none;
    uint32_t hash = name_hash(name), number = names_find(&search->sheet->names, name, hash);
    filter_add(search->below, hash);
    if (!number)
        return &none;
    struct name_buckets *buckets = &search->sheet->named.items[number - 1];
    if (buckets->dormant && !buckets->is_awake) {
        buckets->is_awake = true;
        *ARRAY_PUSH(search->cascade->document->heap, search->sheet->awake) = number;
    }
    return buckets;
}

static ALWAYS_INLINE void search_if_any(const struct rule_search *search, uint32_t number,
                                        slice key)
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
        search_if_any(search, buckets_named(search, tag_name(element->document, tag))->by_tag,
                      SLICE(""));
    search_if_any(search, sheet->by_tag.items[TAG_UNKNOWN], SLICE(""));
}

static void wake_rules(struct sheet *sheet, uint32_t name)
{
    for (uint32_t number = sheet->named.items[name - 1].dormant; number;) {
        struct rule *rule = &sheet->rules.items[number - 1];
        spend(sheet->declarations.heap->guard, COST_SELECTOR_STEP);
        rule->next = sheet->by_tag.items[rule->tag];
        sheet->by_tag.items[rule->tag] = number;
        number = rule->next_dormant;
    }
}

/* Those that were woken last are at the front of their buckets. */
static void put_rules_to_sleep(struct sheet *sheet, uint32_t name)
{
    struct name_buckets *buckets = &sheet->named.items[name - 1];
    buckets->is_awake = false;
    for (uint32_t number = buckets->dormant; number;
         number = sheet->rules.items[number - 1].next_dormant) {
        uint32_t *first = &sheet->by_tag.items[sheet->rules.items[number - 1].tag];
        *first = sheet->rules.items[*first - 1].next;
    }
}

void find_matches(struct cascade *cascade, const struct element *element, struct computed *computed)
{
    struct sheet *author = &cascade->author;
    struct rule_search search = {cascade, element, &cascade->user, computed->ancestors,
                                 &computed->ancestors};
    filter_add(search.below, element->tag & TAG_NAME_MASK);
    if (cascade->user.rules.count)
        search_sheet(&search);
    if (!author->rules.count)
        return;
    while (author->awake.count > computed->awake_names)
        put_rules_to_sleep(author, author->awake.items[--author->awake.count]);
    search.sheet = author;
    search_sheet(&search);
    while (computed->awake_names < author->awake.count)
        wake_rules(author, author->awake.items[computed->awake_names++]);
}
