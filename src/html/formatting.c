/* The formatting list (HTML Standard 13.2.4.3) and the adoption agency algorithm (13.2.6.4.7).
 * Entry 0 is always a marker, so 0 means "not in the list". */
#include "html/formatting.h"

#include "html/attributes.h"

enum { NOAHS_ARK_CAPACITY = 3, ADOPTION_ROUNDS = 8, ADOPTION_KEPT_ELEMENTS = 3 };

void push_formatting_marker(struct parser *parser)
{
    *ARRAY_PUSH(parser->document->heap, parser->formatting) = (struct formatting_entry){0};
}

void clear_formatting_to_marker(struct parser *parser)
{
    while (parser->formatting.count > 1 &&
           parser->formatting.items[--parser->formatting.count].value)
        continue;
}

static void remove_formatting_entry(struct parser *parser, size_t index)
{
    struct formatting_entry *entry = &parser->formatting.items[index];
    size_t later = --parser->formatting.count - index;
    parser_spend(parser, later);
    memmove(entry, entry + 1, later * sizeof *entry);
}

static size_t find_formatting_tag(struct parser *parser, uint32_t tag)
{
    const struct formatting_entry *entries = parser->formatting.items;
    size_t index = parser->formatting.count - 1;
    while (entries[index].value && entries[index].tag != tag)
        index--;
    parser_spend(parser, parser->formatting.count - index);
    return entries[index].value ? index : 0;
}

static size_t find_formatting_value(struct parser *parser, uint32_t value)
{
    size_t index = parser->formatting.count - 1;
    while (index && parser->formatting.items[index].value != value)
        index--;
    parser_spend(parser, parser->formatting.count - index);
    return index;
}

static uint32_t attributes_of_entry(const struct parser *parser,
                                    const struct formatting_entry *entry)
{
    return value_at(parser->document, entry->value)->attributes;
}

/* The same for equal sets of attributes, in any order. */
static uint32_t signature_of(struct parser *parser, struct formatting_entry *entry)
{
    struct document *document = parser->document;
    uint32_t first = attributes_of_entry(parser, entry), signature = 0;
    for (const struct attribute *a = first_attribute(document, first); a; a = next_attribute(a))
        if (a->name && find_attribute(document, first, a->name) == a)
            signature += a->name * name_hash(attribute_value(document, a));
    return entry->signature = signature | 1;
}

static const struct attribute *find_namesake(struct document *document, uint32_t first,
                                             const struct attribute *attribute)
{
    return attribute->name
               ? find_attribute(document, first, attribute->name)
               : find_attribute_named(document, first, attribute_name(document, attribute));
}

static bool attributes_are_within(struct document *document, uint32_t some, uint32_t others)
{
    for (const struct attribute *a = first_attribute(document, some); a; a = next_attribute(a)) {
        const struct attribute *own = find_namesake(document, some, a);
        const struct attribute *other = find_namesake(document, others, a);
        if (!other ||
            !slice_equal(attribute_value(document, own), attribute_value(document, other)))
            return false;
    }
    return true;
}

/* Of the entries like the newest, only three may stay. */
static void apply_noahs_ark(struct parser *parser)
{
    struct formatting_entry *newest = &ARRAY_LAST(parser->formatting), *entry = newest;
    size_t same_tag = 0, alike = 0;
    while (same_tag < NOAHS_ARK_CAPACITY && (--entry)->value)
        same_tag += entry->tag == newest->tag;
    parser_spend(parser, (size_t)(newest - entry));
    if (same_tag < NOAHS_ARK_CAPACITY)
        return;
    uint32_t own = attributes_of_entry(parser, newest), signature = signature_of(parser, newest);
    for (entry = newest; alike < NOAHS_ARK_CAPACITY && (--entry)->value;) {
        if (entry->tag != newest->tag ||
            (entry->signature ? entry->signature : signature_of(parser, entry)) != signature)
            continue;
        uint32_t other = attributes_of_entry(parser, entry);
        alike += attributes_are_within(parser->document, own, other) &&
                 attributes_are_within(parser->document, other, own);
    }
    parser_spend(parser, (size_t)(newest - entry));
    if (alike == NOAHS_ARK_CAPACITY)
        remove_formatting_entry(parser, (size_t)(entry - parser->formatting.items));
}

ALWAYS_INLINE void list_element(struct parser *parser, uint32_t element, uint32_t tag)
{
    struct formatting_entry *entry = ARRAY_PUSH(parser->document->heap, parser->formatting);
    entry->value = element;
    entry->tag = tag;
    entry->signature = 0;
    /* The list has just been reconstructed, so its entries are all open. */
    if (!SHORTCUTS || *open_count(parser, tag) > NOAHS_ARK_CAPACITY)
        apply_noahs_ark(parser);
}

/* Gives the entry a new element. A few bytes can reopen thousands, each with all its attributes
 * for later stages to read, so this is charged. */
static struct open_element clone_entry(struct parser *parser, struct formatting_entry *entry)
{
    uint32_t first = attributes_of_entry(parser, entry);
    size_t cost = COST_CLONED_VALUE;
    for (const struct attribute *a = first_attribute(parser->document, first); a;
         a = next_attribute(a))
        cost += COST_STEP + a->value_length;
    parser_spend(parser, cost);
    mark_closed(parser, entry->value);
    entry->value = new_element(parser->document, entry->tag, first);
    return (struct open_element){entry->value, entry->tag, facts_of(entry->tag).categories};
}

void reopen_formatting_elements(struct parser *parser)
{
    size_t index = parser->formatting.count;
    parser->may_reopen = index > 1;
    /* A marker counts as open, since value 0 is. */
    while (!value_at(parser->document, parser->formatting.items[index - 1].value)->is_open)
        index--;
    for (; index < parser->formatting.count; index++) {
        struct open_element clone = clone_entry(parser, &parser->formatting.items[index]);
        insert_value(parser, *parser->current, clone.value);
        push_element(parser, clone);
    }
}

static void move_children(struct parser *parser, uint32_t from, uint32_t to)
{
    struct value *values = parser->document->values.items;
    values[to].first_child = values[from].first_child;
    values[from].first_child = 0;
    for (uint32_t child = values[to].first_child; child; child = values[child].next) {
        parser_spend(parser, COST_STEP);
        if (is_element_tag(values[child].tag))
            values[child].parent = to;
    }
}

/* One round of the outer loop, for the formatting element at `position` and a furthest block. */
static void adopt(struct parser *parser, size_t position, size_t block_position)
{
    struct document *document = parser->document;
    uint32_t element = parser->stack.items[position].value;
    uint32_t block = parser->stack.items[block_position].value, last = block, bookmark = 0;
    detach_element(document, block);
    for (size_t at = block_position - 1, steps = 1; at > position; at--, steps++) {
        size_t index = find_formatting_value(parser, parser->stack.items[at].value);
        if (index && steps > ADOPTION_KEPT_ELEMENTS)
            remove_formatting_entry(parser, index);
        if (!index || steps > ADOPTION_KEPT_ELEMENTS) {
            remove_from_stack(parser, at);
            block_position--;
            continue;
        }
        struct open_element clone = clone_entry(parser, &parser->formatting.items[index]);
        parser->stack.items[at] = clone;
        if (last == block)
            bookmark = clone.value;
        append_value(document, clone.value, last);
        last = clone.value;
    }
    insert_value(parser, parser->stack.items[position - 1], last);

    size_t index = find_formatting_value(parser, element);
    struct formatting_entry *entries = parser->formatting.items;
    struct open_element clone = clone_entry(parser, &entries[index]);
    move_children(parser, block, clone.value);
    append_value(document, block, clone.value);
    if (bookmark) {
        struct formatting_entry moved = entries[index];
        remove_formatting_entry(parser, index);
        index = find_formatting_value(parser, bookmark) + 1;
        memmove(&entries[index + 1], &entries[index],
                (parser->formatting.count++ - index) * sizeof moved);
        entries[index] = moved;
    }
    remove_from_stack(parser, position);
    insert_into_stack(parser, block_position, clone);
}

void run_adoption_agency(struct parser *parser, uint32_t tag)
{
    if (parser->current->tag == tag && !find_formatting_value(parser, parser->current->value)) {
        pop_element(parser);
        return;
    }
    for (int round = 0; round < ADOPTION_ROUNDS; round++) {
        size_t index = find_formatting_tag(parser, tag);
        if (!index) {
            close_in_scope(parser, tag, SPECIAL);
            return;
        }
        uint32_t element = parser->formatting.items[index].value;
        if (!value_at(parser->document, element)->is_open) {
            remove_formatting_entry(parser, index);
            return;
        }
        size_t position = position_of_value(parser, element), block = 0;
        for (size_t at = parser->stack.count - 1; at > position; at--) {
            if (parser->stack.items[at].categories & SCOPE)
                return;
            if (parser->stack.items[at].categories & SPECIAL)
                block = at;
        }
        if (!block) {
            pop_through(parser, position);
            remove_formatting_entry(parser, index);
            return;
        }
        adopt(parser, position, block);
    }
}

void close_active_anchor(struct parser *parser)
{

    size_t index = find_formatting_tag(parser, TAG_A);
    if (!index)
        return;
    uint32_t anchor = parser->formatting.items[index].value;
    run_adoption_agency(parser, TAG_A);
    if ((index = find_formatting_value(parser, anchor)))
        remove_formatting_entry(parser, index);
    if (value_at(parser->document, anchor)->is_open)
        remove_from_stack(parser, position_of_value(parser, anchor));
}
