/* Numbers traits, and finds those of an element. */
#include "css/traits.h"

enum { COST_KEPT_SET = 32, FEW_CLASS_LISTS = 16, MANY_CLASS_LISTS = 512 };

static void name_map_reset(struct name_map *map, struct heap *heap, bool ignores_case)
{
    names_reset(&map->names, heap, ignores_case);
    map->numbers.count = 0;
}

static uint32_t *name_map_place(struct name_map *map, slice name)
{
    uint32_t number = names_add(&map->names, name);
    if (number > map->numbers.count)
        *ARRAY_PUSH(map->names.heap, map->numbers) = 0;
    return &map->numbers.items[number - 1];
}

static inline uint32_t name_map_find(const struct name_map *map, slice name)
{
    uint32_t number = names_find(&map->names, name, name_hash(name));
    return number ? map->numbers.items[number - 1] : 0;
}

void traits_reset(struct traits *traits, struct heap *heap, struct document *document)
{
    bool quirks = document && document->quirks;
    traits->heap = heap;
    traits->document = document;
    traits->count = 0;
    traits->attributes = 0;
    traits->tests.count = 0;
    ARRAY_ZERO(heap, traits->by_tag, TAG_COUNT + (document ? document->other_tags.list.count : 0));
    ARRAY_ZERO(heap, traits->known_tests, ATTR_COUNT);
    name_map_reset(&traits->classes, heap, quirks);
    name_map_reset(&traits->ids, heap, quirks);
    name_map_reset(&traits->test_texts, heap, false);
    name_map_reset(&traits->other_tests, heap, true);
}

static uint32_t trait_at(struct traits *traits, uint32_t *place)
{
    if (!*place)
        *place = ++traits->count;
    return *place;
}

uint32_t tag_trait(struct traits *traits, slice name)
{
    uint32_t tag = keyword_find(&tag_names, name);
    if (!tag && traits->document) {
        uint32_t other = names_find(&traits->document->other_tags, name, name_hash(name));
        tag = other ? TAG_COUNT - 1 + other : 0;
    }
    return tag ? trait_at(traits, &traits->by_tag.items[tag]) : 0;
}

uint32_t name_trait(struct traits *traits, enum trait_sort sort, slice name)
{
    traits->attributes |= sort == TRAIT_ID ? HAS(ID) : HAS(CLASS);
    return trait_at(traits,
                    name_map_place(sort == TRAIT_ID ? &traits->ids : &traits->classes, name));
}

uint32_t attribute_trait(struct traits *traits, slice text, slice name, struct attribute_test test)
{
    uint32_t *known = name_map_place(&traits->test_texts, text);
    if (*known)
        return *known;
    unsigned attribute = keyword_find(&attribute_names, name);
    uint32_t *latest = attribute ? &traits->known_tests.items[attribute]
                                 : name_map_place(&traits->other_tests, name);
    traits->attributes |= 1ULL << attribute;
    test.trait = trait_at(traits, known);
    test.next = *latest;
    *ARRAY_PUSH(traits->heap, traits->tests) = test;
    *latest = (uint32_t)traits->tests.count;
    return test.trait;
}

void traits_finish(struct traits *traits)
{
    const struct document *document = traits->document;
    pairs_reset(&traits->sets, traits->heap);
    ARRAY_ZERO(traits->heap, traits->summaries, 1);
    ARRAY_ZERO(traits->heap, traits->sets_by_value, document->values.count);
    ARRAY_ZERO(traits->heap, traits->class_lists,
               document->attributes.count > 4 * FEW_CLASS_LISTS ? (size_t)MANY_CLASS_LISTS
                                                                : FEW_CLASS_LISTS);
}

uint32_t set_with(struct traits *traits, uint32_t set, uint32_t trait)
{
    if (!trait)
        return set;
    uint32_t larger = pairs_add(&traits->sets, set, trait);
    if (larger == traits->summaries.count) {
        uint64_t summary = traits->summaries.items[set] | 1ULL << trait % 64;
        spend(traits->heap->guard, COST_KEPT_SET);
        *ARRAY_PUSH(traits->heap, traits->summaries) = summary;
    }
    return larger;
}

/* Whether the test's value, which stands at `at` in `value`, stands where it has to. */
static bool is_in_place(slice value, size_t at, const struct attribute_test *test)
{
    size_t end = at + test->value.length;
    switch (test->comparison) {
    case '=': return end == value.length;
    case '|': return end == value.length || value.data[end] == '-';
    case '~':
        return (!at || is_space(value.data[at - 1])) &&
               (end == value.length || is_space(value.data[end])) &&
               !contains(test->value, test_space);
    default: return true;
    }
}

bool value_passes(struct guard *guard, slice value, const struct attribute_test *test)
{
    slice wanted = test->value;
    char comparison = test->comparison;
    spend(guard, COST_SELECTOR_STEP);
    if (!comparison || value.length < wanted.length)
        return !comparison;
    if (!wanted.length)
        return (comparison == '=' || comparison == '|') && is_in_place(value, 0, test);
    size_t spare = value.length - wanted.length, at = comparison == '$' ? spare : 0,
           after = 1 + (comparison == '*' || comparison == '~' ? spare : at);
    vec fold = vec_splat(0x20), first = vec_splat(wanted.data[0] | 0x20),
        last = vec_splat(slice_end(wanted)[-1] | 0x20);
    for (; at < after; at += VEC_SIZE) {
        const char *p = value.data + at;
        uint32_t likely =
            vec_mask(vec_and(vec_same(vec_or(vec_load(p), fold), first),
                             vec_same(vec_or(vec_load(p + wanted.length - 1), fold), last)));
        spend(guard, COST_SELECTOR_STEP);
        for (likely &= low_bits(after - at); likely; likely &= likely - 1) {
            slice own = slice_between(p + first_bit(likely), p + first_bit(likely) + wanted.length);
            spend(guard, COST_SELECTOR_STEP + wanted.length);
            if ((padded_equal(own, wanted) || (test->ignores_case && slice_alike(own, wanted))) &&
                is_in_place(value, (size_t)(own.data - value.data), test))
                return true;
        }
    }
    return false;
}

static uint32_t add_passed_tests(struct traits *traits, uint32_t set, uint32_t latest, slice value)
{
    for (const struct attribute_test *test; latest; latest = test->next) {
        test = &traits->tests.items[latest - 1];
        if (value_passes(traits->heap->guard, value, test))
            set = set_with(traits, set, test->trait);
    }
    return set;
}

static uint32_t class_list_traits(struct traits *traits, const struct attribute *attribute)
{
    slice raw = raw_attribute_value(traits->document, attribute);
    struct class_list *seen =
        &traits->class_lists.items[sample_hash(raw) & (traits->class_lists.count - 1)];
    const char *seen_text = traits->document->source.items + seen->start;
    if (SHORTCUTS && raw.length &&
        padded_equal(raw, slice_between(seen_text, seen_text + seen->length)))
        return seen->set;
    slice classes = attribute_value(traits->document, attribute);
    uint32_t set = add_passed_tests(traits, 0, traits->known_tests.items[ATTR_CLASS], classes);
    for (const char *p = classes.data, *end = slice_end(classes); p < end; p++) {
        slice name = slice_between(p, scan(p, end, test_space));
        set = set_with(traits, set, name_map_find(&traits->classes, name));
        p += name.length;
    }
    *seen = (struct class_list){attribute->value_start, attribute->value_length, set};
    return set;
}

/* For any but the class. `first` is the index of the element's first attribute. */
static uint32_t add_attribute_traits(struct traits *traits, uint32_t set, uint32_t first,
                                     const struct attribute *attribute)
{
    struct document *document = traits->document;
    uint32_t latest = traits->known_tests.items[attribute->name];
    if (attribute->name == ATTR_UNKNOWN) {
        slice name = attribute_name(document, attribute);
        latest = name_map_find(&traits->other_tests, name);
        if (!latest || find_attribute_named(document, first, name) != attribute)
            return set;
    }
    slice value = attribute_value(document, attribute);
    if (attribute->name == ATTR_ID)
        set = set_with(traits, set, name_map_find(&traits->ids, value));
    return add_passed_tests(traits, set, latest, value);
}

uint32_t find_traits(struct traits *traits, uint32_t element)
{
    const struct document *document = traits->document;
    const struct value *value = value_at(document, element);
    const struct attribute *first = first_attribute(document, value->attributes), *attribute;
    uint32_t set = 0;
    /* The class list comes first, so that its set is the same on any element. */
    if (traits->attributes & HAS(CLASS) &&
        (attribute = find_attribute(document, value->attributes, ATTR_CLASS)))
        set = class_list_traits(traits, attribute);
    uint64_t wanted = traits->attributes & ~HAS(CLASS);
    for (attribute = first; attribute && wanted; attribute = next_attribute(attribute)) {
        if (wanted >> attribute->name & 1) {
            /* Of two with one name, the first counts. */
            wanted &= ~(1ULL << attribute->name) | HAS(UNKNOWN);
            spend(traits->heap->guard, attribute->value_length / VEC_SIZE);
            set = add_attribute_traits(traits, set, value->attributes, attribute);
        }
    }
    set = set_with(traits, set, traits->by_tag.items[value->tag & TAG_NAME_MASK]);
    traits->sets_by_value.items[element] = set + 1;
    return set;
}
