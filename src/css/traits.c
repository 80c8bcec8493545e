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

void traits_reset(struct traits *traits, struct heap *heap, struct document *document, bool quirks)
{
    traits->heap = heap;
    traits->document = document;
    traits->count = 0;
    traits->attributes = traits->other_lengths = 0;
    traits->tests.count = traits->tree_traits.count = 0;
    ARRAY_ZERO(heap, traits->by_tag, TAG_COUNT);
    name_map_reset(&traits->other_tags, heap, true);
    ARRAY_ZERO(heap, traits->tested, ATTR_COUNT);
    name_map_reset(&traits->classes, heap, quirks);
    name_map_reset(&traits->ids, heap, quirks);
    name_map_reset(&traits->test_texts, heap, false);
    name_map_reset(&traits->equalities, heap, true);
    names_reset(&traits->other_attributes, heap, true);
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
    return trait_at(traits,
                    tag ? &traits->by_tag.items[tag] : name_map_place(&traits->other_tags, name));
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
    test.attribute =
        attribute ? attribute : ATTR_COUNT - 1 + names_add(&traits->other_attributes, name);
    if (test.attribute == traits->tested.count)
        *ARRAY_PUSH(traits->heap, traits->tested) = (struct tested_attribute){0};
    struct tested_attribute *tested = &traits->tested.items[test.attribute];
    uint32_t *latest =
        test.comparison == '=' ? name_map_place(&traits->equalities, test.value) : &tested->tests;
    tested->has_equalities |= test.comparison == '=';
    traits->attributes |= 1ULL << attribute;
    traits->other_lengths |= (uint64_t)!attribute << name.length % 64;
    test.trait = trait_at(traits, known);
    test.next = *latest;
    *ARRAY_PUSH(traits->heap, traits->tests) = test;
    *latest = (uint32_t)traits->tests.count;
    return test.trait;
}

uint32_t new_tree(struct traits *traits)
{
    return traits->count += 2;
}

void add_shadow_root(struct traits *traits, uint32_t root, uint32_t tree)
{
    if (!traits->tree_traits.count)
        ARRAY_ZERO(traits->heap, traits->tree_traits, traits->document->values.count);
    uint32_t *of_host = &traits->tree_traits.items[value_at(traits->document, root)->parent];
    traits->tree_traits.items[root] = tree;
    *of_host = *of_host ? *of_host : host_trait(tree);
}

void traits_finish(struct traits *traits, struct document *document)
{
    traits->document = document;
    traits->by_tag.count = TAG_COUNT;
    traits->looks = 0;
    for (uint32_t other = 1; other <= document->other_tags.list.count; other++)
        *ARRAY_PUSH(traits->heap, traits->by_tag) =
            name_map_find(&traits->other_tags, names_text(&document->other_tags, other));
    for (size_t i = ATTR_COUNT; i < traits->tested.count; i++)
        traits->tested.items[i].last_look = 0;
    size_t class_lists = FEW_CLASS_LISTS;
    while (class_lists < MIN(document->attributes.count / 8, MANY_CLASS_LISTS))
        class_lists *= 2;
    ARRAY_ZERO(traits->heap, traits->class_lists, class_lists);
    ARRAY_ZERO(traits->heap, traits->sets_by_value, document->values.count);
    ARRAY_ZERO(traits->heap, traits->summaries, 1);
    pairs_reset(&traits->sets, traits->heap, 2 * (size_t)traits->count);
    /* These are never looked up, so they need no slots. */
    for (uint32_t trait = 1; trait <= traits->count; trait++) {
        *ARRAY_PUSH(traits->heap, traits->sets.list) = (struct pair){0, trait};
        *ARRAY_PUSH(traits->heap, traits->summaries) = trait_bit(trait);
    }
}

uint32_t larger_set(struct traits *traits, uint32_t set, uint32_t trait)
{
    uint32_t larger = pairs_add(&traits->sets, set, trait);
    if (larger == traits->summaries.count) {
        uint64_t summary = traits->summaries.items[set] | trait_bit(trait);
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
    if (comparison == '=' && value.length != wanted.length)
        return false;
    if (!wanted.length)
        return (comparison == '=' || comparison == '|') && is_in_place(value, 0, test);
    size_t spare = value.length - wanted.length, at = comparison == '$' ? spare : 0,
           after = 1 + (comparison == '*' || comparison == '~' ? spare : at);
    for (; at < after; at += VEC_SIZE) {
        const char *p = value.data + at;
        uint32_t likely = likely_places(p, wanted);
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

/* `attribute` is an index into `tested`. */
static uint32_t add_passed_of_chain(struct traits *traits, uint32_t set, uint32_t attribute,
                                    slice value, uint32_t number)
{
    for (const struct attribute_test *test; number; number = test->next) {
        test = &traits->tests.items[number - 1];
        if (value_passes(traits->heap->guard, value, test) && test->attribute == attribute)
            set = set_with(traits, set, test->trait);
    }
    return set;
}

static inline uint32_t add_passed_tests(struct traits *traits, uint32_t set, uint32_t attribute,
                                        slice value)
{
    const struct tested_attribute *tested = &traits->tested.items[attribute];
    if (tested->tests)
        set = add_passed_of_chain(traits, set, attribute, value, tested->tests);
    if (tested->has_equalities)
        set = add_passed_of_chain(traits, set, attribute, value,
                                  name_map_find(&traits->equalities, value));
    return set;
}

static NEVER_INLINE uint32_t read_class_list(struct traits *traits,
                                             const struct attribute *attribute)
{
    slice classes = attribute_value(traits->document, attribute);
    uint32_t set = add_passed_tests(traits, 0, ATTR_CLASS, classes);
    for (const char *p = classes.data, *end = slice_end(classes); p < end; p++) {
        slice name = slice_between(p, scan(p, end, test_space));
        set = set_with(traits, set, name_map_find(&traits->classes, name));
        p += name.length;
    }
    return set;
}

static ALWAYS_INLINE uint32_t class_list_traits(struct traits *traits,
                                                const struct attribute *attribute)
{
    slice raw = raw_attribute_value(traits->document, attribute);
    struct class_list *seen =
        &traits->class_lists.items[sample_hash(raw) & (traits->class_lists.count - 1)];
    if (!SHORTCUTS ||
        !padded_equal(raw, (slice){traits->document->source.items + seen->start, seen->length}))
        *seen = (struct class_list){attribute->value_start, attribute->value_length,
                                    read_class_list(traits, attribute)};
    return seen->set;
}

/* The index in `tested` of an attribute that has no enum attribute_name, or 0. */
static uint32_t find_tested(struct traits *traits, const struct attribute *attribute)
{
    slice name = raw_attribute_name(traits->document, attribute);
    spend(traits->heap->guard, COST_SELECTOR_STEP + name.length / 4);
    uint32_t number = traits->other_lengths >> name.length % 64 & 1
                          ? names_find(&traits->other_attributes, name, name_hash(name))
                          : 0;
    if (!number || traits->tested.items[ATTR_COUNT - 1 + number].last_look == traits->looks)
        return 0;
    traits->tested.items[ATTR_COUNT - 1 + number].last_look = traits->looks;
    return ATTR_COUNT - 1 + number;
}

static slice charged_value(struct traits *traits, const struct attribute *attribute)
{
    spend(traits->heap->guard, attribute->value_length / VEC_SIZE);
    return attribute_value(traits->document, attribute);
}

/* For the attributes that have no enum attribute_name. */
static uint32_t add_other_attributes(struct traits *traits, uint32_t set, uint32_t element)
{
    struct document *document = traits->document;
    const struct attribute *attribute =
        first_attribute(document, value_at(document, element)->attributes);
    traits->looks++;
    for (; attribute; attribute = next_attribute(attribute)) {
        uint32_t tested = attribute->name ? 0 : find_tested(traits, attribute);
        if (tested)
            set = add_passed_tests(traits, set, tested, charged_value(traits, attribute));
    }
    return set;
}

static NEVER_INLINE uint32_t add_attribute_traits(struct traits *traits, uint32_t set,
                                                  const struct element *element, uint64_t wanted)
{
    for (uint64_t rest = wanted & ~HAS(UNKNOWN); rest; rest &= rest - 1) {
        unsigned name = (unsigned)__builtin_ctzll(rest);
        slice value = charged_value(traits, element->attributes[name]);
        if (name == ATTR_ID)
            set = set_with(traits, set, name_map_find(&traits->ids, value));
        set = add_passed_tests(traits, set, name, value);
    }
    return wanted & HAS(UNKNOWN) ? add_other_attributes(traits, set, element->index) : set;
}

ALWAYS_INLINE uint32_t attribute_traits(struct traits *traits, const struct element *element)
{
    uint64_t wanted = element->present & traits->attributes;
    /* The class list comes first, so that its set is the same on any element. */
    uint32_t set =
        wanted & HAS(CLASS) ? class_list_traits(traits, element->attributes[ATTR_CLASS]) : 0;
    wanted &= ~HAS(CLASS);
    return wanted ? add_attribute_traits(traits, set, element, wanted) : set;
}

NEVER_INLINE uint32_t find_traits(struct traits *traits, uint32_t index)
{
    struct element element;
    element.document = traits->document;
    load_element(&element, index, value_at(traits->document, index));
    return traits_of_loaded(traits, &element);
}
