/* Finds the rules that match an element, looking only at those filed under its own names. */
#include "css/cascade.h"

struct rule_search {
    struct cascade *cascade;
    const struct element *element;
    struct sheet *sheet;
    const struct ancestor_filter *above;
    struct ancestor_filter *below;
};

/* Buckets run from the latest rule back, so most insertions move nothing. */
static ALWAYS_INLINE void insert_match(struct cascade *cascade, struct match match)
{
    struct match *place = ARRAY_PUSH(cascade->document->heap, cascade->matches), *end = place;
    for (; place > cascade->matches.items && place[-1].order < match.order; place--)
        *place = place[-1];
    *place = match;
    spend(cascade->document->heap->guard, COST_RUN + (size_t)(end - place));
    cascade->pseudo_elements |= 1U << match.pseudo;
}

/* `key` is the id or class that led here, in the element's spelling. */
static NEVER_INLINE void try_rule(struct cascade *cascade, struct sheet *sheet, uint32_t element,
                                  uint32_t number, slice key)
{
    struct rule *rule = &sheet->rules.items[number - 1];
    const struct rule_body *body = &sheet->bodies.items[rule->body];
    const struct step *end = &sheet->steps.items[rule->selector];

    /* Names are filed without regard to case. */
    bool is_certain = rule->is_only_key && (!key.length || padded_equal(key, end[-1].name));
    if (!is_certain && (body->text || body->block) &&
        !selector_matches(&cascade->matcher, end, element))
        return;
    if (!rule_declarations(sheet, rule)) {
        /* No element has them all, so it is not tried again. The user's sheet is not to be changed.
         */
        if (sheet != &cascade->user)
            rule->attributes = UINT64_MAX;
        return;
    }
    bool is_users = sheet == &cascade->user;
    uint64_t order = (uint64_t)is_users << 63 | (uint64_t)rule->priority << 31 | number;
    insert_match(cascade, (struct match){order, body->block, rule->pseudo, is_users});
}

static ALWAYS_INLINE void search_bucket(const struct rule_search *search, uint32_t number,
                                        slice key)
{
    if (!number)
        return;
    const struct rule *rules = search->sheet->rules.items;
    size_t tried = 0;
    for (const struct rule *rule; number; number = rule->next, tried++) {
        rule = &rules[number - 1];
        if (!((rule->ancestors.bits[0] & ~search->above->bits[0]) |
              (rule->ancestors.bits[1] & ~search->above->bits[1]) |
              (rule->attributes & ~search->element->present)))
            try_rule(search->cascade, search->sheet, search->element->index, number, key);
    }
    spend(search->sheet->declarations.heap->guard, tried);
}

/* NULL where no rule is filed under it. */
static ALWAYS_INLINE const struct name_buckets *buckets_named(const struct rule_search *search,
                                                              slice name)
{
    struct sheet *sheet = search->sheet;
    uint32_t hash = filter_hash(name);
    if (!name_filter_has(&sheet->mentions, hash))
        return NULL;
    filter_add(search->below, hash);
    uint32_t number = names_find(&sheet->names, name, name_hash(name));
    if (!number)
        return NULL;
    struct name_buckets *buckets = &sheet->named.items[number - 1];
    if (buckets->dormant && !buckets->is_awake) {
        buckets->is_awake = true;
        *ARRAY_PUSH(sheet->declarations.heap, sheet->awake) = number;
    }
    return buckets;
}

static NEVER_INLINE void search_by_id(struct rule_search search)
{
    slice id = attribute_of(search.element, ATTR_ID);
    const struct name_buckets *buckets = buckets_named(&search, id);
    search_bucket(&search, buckets ? buckets->by_id : 0, id);
}

static NEVER_INLINE void search_by_other_tag(struct rule_search search)
{
    const struct name_buckets *buckets =
        buckets_named(&search, tag_name(search.element->document, search.element->tag));
    search_bucket(&search, buckets ? buckets->by_tag : 0, SLICE(""));
}

static ALWAYS_INLINE void search_sheet(const struct rule_search *search)
{
    const struct element *element = search->element;
    const struct sheet *sheet = search->sheet;
    uint32_t tag = element->tag & TAG_NAME_MASK;
    uint64_t names = element->present & sheet->name_attributes;
    if (UNLIKELY(names & HAS(ID)))
        search_by_id(*search);
    if (names & HAS(CLASS)) {
        slice classes = attribute_value(element->document, element->attributes[ATTR_CLASS]);
        for (const char *p = classes.data, *end = slice_end(classes); p < end; p++) {
            slice name = slice_between(p, scan(p, end, test_space));
            const struct name_buckets *buckets = buckets_named(search, name);
            search_bucket(search, buckets ? buckets->by_class : 0, name);
            p += name.length;
        }
    }
    if (LIKELY(tag < TAG_COUNT))
        search_bucket(search, sheet->by_tag.items[tag], SLICE(""));
    else if (sheet->has_other_tags)
        search_by_other_tag(*search);
    search_bucket(search, sheet->by_tag.items[TAG_UNKNOWN], SLICE(""));
}

static NEVER_INLINE void search_user_sheet(struct rule_search search)
{
    search_sheet(&search);
}

static NEVER_INLINE void wake_rules(struct sheet *sheet, uint32_t name)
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
static NEVER_INLINE void put_rules_to_sleep(struct sheet *sheet, uint32_t name)
{
    struct name_buckets *buckets = &sheet->named.items[name - 1];
    buckets->is_awake = false;
    for (uint32_t number = buckets->dormant; number;
         number = sheet->rules.items[number - 1].next_dormant) {
        uint32_t *first = &sheet->by_tag.items[sheet->rules.items[number - 1].tag];
        *first = sheet->rules.items[*first - 1].next;
    }
}

NEVER_INLINE void find_matches(struct cascade *cascade, const struct element *element,
                               const struct computed *parent, struct computed *computed)
{
    struct sheet *author = &cascade->author;
    struct ancestor_filter filter = parent->ancestors;
    filter_add(&filter, element->tag & TAG_NAME_MASK);
    computed->ancestors.bits[0] = filter.bits[0];
    computed->ancestors.bits[1] = filter.bits[1];
    computed->awake_names = parent->awake_names;
    if (UNLIKELY(cascade->user.rules.count)) {
        search_user_sheet((struct rule_search){cascade, element, &cascade->user, &parent->ancestors,
                                               &computed->ancestors});
        if (!author->rules.count)
            return;
    }
    while (UNLIKELY(author->awake.count > computed->awake_names))
        put_rules_to_sleep(author, author->awake.items[--author->awake.count]);
    search_sheet(
        &(struct rule_search){cascade, element, author, &parent->ancestors, &computed->ancestors});
    while (UNLIKELY(computed->awake_names < author->awake.count))
        wake_rules(author, author->awake.items[computed->awake_names++]);
}
