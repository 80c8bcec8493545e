/* Walks a formula, and writes the notation of each part. */
#include "flatten/formula.h"

#include "base/utf8.h"
#include "flatten/formula_symbols.h"
#include "flatten/stand_in_text.h"

/* What stands before an element's first child, its second and any later one, and after the last. */
struct notation {
    uint32_t name;
    char before[3][8], after[4];
    bool groups; /* a child of several symbols is put in parentheses */
};

static const struct notation *notation_of(uint32_t tag)
{
    static const struct notation notations[] = {
        {TAG_UNKNOWN, {""}, "", false},
        {TAG_MFRAC, {"", "/"}, "", true},
        {TAG_MSUP, {"", "^"}, "", true},
        {TAG_MSUB, {"", "_"}, "", true},
        {TAG_MSUBSUP, {"", "_", "^"}, "", true},
        {TAG_MOVER, {"", "^"}, "", true},
        {TAG_MUNDER, {"", "_"}, "", true},
        {TAG_MUNDEROVER, {"", "_", "^"}, "", true},
        {TAG_MROOT, {"root(", ", "}, ")", false},
        {TAG_MSQRT, {"√("}, ")", false},
        {TAG_MFENCED, {"(", ", ", ", "}, ")", false},
        {TAG_MTABLE, {"", "; ", "; "}, "", false},
        {TAG_MTR, {"", ", ", ", "}, "", false},
    };
    for (size_t i = 1; i < COUNT_OF(notations); i++)
        if ((IN_MATHML | notations[i].name) == tag)
            return &notations[i];
    return &notations[0];
}

/* The first element from `index` on that is shown, or 0. */
static uint32_t shown_sibling(const struct document *document, uint32_t index)
{
    for (; index; index = value_at(document, index)->next) {
        uint32_t tag = value_at(document, index)->tag, name = tag & TAG_NAME_MASK;
        spend(document->heap->guard, COST_STEP);
        if (is_element_tag(tag) && name != TAG_ANNOTATION && name != TAG_ANNOTATION_XML &&
            name != TAG_MPHANTOM)
            break;
    }
    return index;
}

static uint32_t first_part(const struct document *document, uint32_t element)
{
    bool is_token = value_at(document, element)->tag == (IN_MATHML | TAG_MTEXT) ||
                    !(value_at(document, element)->tag & IN_MATHML);
    return is_token ? 0 : shown_sibling(document, value_at(document, element)->first_child);
}

static uint32_t next_part(const struct document *document, uint32_t element)
{
    return shown_sibling(document, value_at(document, element)->next);
}

static bool needs_parentheses(const struct document *document, uint32_t element)
{
    uint32_t parent = value_at(document, element)->parent, part;
    if (!notation_of(value_at(document, parent)->tag)->groups)
        return false;
    while ((part = first_part(document, element)) && !next_part(document, part))
        element = part;
    uint32_t tag = value_at(document, element)->tag;
    bool is_script = tag == (IN_MATHML | TAG_MSUB) || tag == (IN_MATHML | TAG_MSUP);
    return part && tag != (IN_MATHML | TAG_MFENCED) &&
           !(is_script && value_at(document, parent)->tag == (IN_MATHML | TAG_MFRAC));
}

static void write_formula_text(struct walk *walk, const char *text)
{
    bytes_append_string(walk->document->heap, &walk->scratch, string_of(text));
}

/* Or an opening bracket or a comma, so that a sign here belongs to the value after it. */
static bool follows_operator(const byte_array *out)
{
    enum { LONGEST_OPERATOR = 3 };
    if (!out->count || is_one_of(ARRAY_LAST(*out), "([{"))
        return true;
    const char *end = &ARRAY_LAST(*out);
    if (*end != ' ' || end == out->items)
        return false;
    const char *start = end;
    while (start > out->items && start[-1] != ' ' && end - start <= LONGEST_OPERATOR)
        start--;
    return is_one_of(end[-1], ",;") || is_infix_operator(slice_between(start, end));
}

static void write_symbol(struct walk *walk, uint32_t element, bool is_first)
{
    struct document *document = walk->document;
    uint32_t tag = value_at(document, element)->tag;
    slice text = tidy_line(&document->strings, text_content(document, element));
    /* Of the invisible operators, a function's application shows as a space. */
    if (slice_in(text, "\u2061 \u2062 \u2063 \u2064"))
        text = SLICE_IS(text, "\u2061") ? SLICE(" ") : SLICE("");
    byte_array *out = &walk->scratch;
    if (text.length && out->count && ARRAY_LAST(*out) == ' ' &&
        (slice_in(text, ") ] } ⟩ / , .") || (slice_in(text, "( | ‖") && !follows_operator(out))))
        out->count--;
    bool is_spaced =
        tag == (IN_MATHML | TAG_MSPACE) || (tag == (IN_MATHML | TAG_MO) && !is_first &&
                                            is_infix_operator(text) && !follows_operator(out));
    write_formula_text(walk, is_spaced ? " " : "");
    bytes_append(document->heap, &walk->scratch, text);
    write_formula_text(walk, is_spaced || SLICE_IS(text, ",") ? " " : "");
}

/* Writes a hat, bar or arrow as a combining character. Returns whether the element is one. */
static bool write_accent(struct walk *walk, uint32_t element)
{
    struct document *document = walk->document;
    const struct value *value = value_at(document, element);
    if (value->tag != (IN_MATHML | TAG_MO) || element == first_part(document, value->parent) ||
        value_at(document, value->parent)->tag != (IN_MATHML | TAG_MOVER))
        return false;
    htmlruns_string accent = mathml_accent(slice_trim(text_content(document, element)));
    if (accent.data)
        bytes_append_string(document->heap, &walk->scratch, accent);
    return accent.data;
}

/* Returns its position among the parts, up to 2. */
static size_t open_part(struct walk *walk, uint32_t element)
{
    const struct document *document = walk->document;
    uint32_t parent = value_at(document, element)->parent, first = first_part(document, parent);
    size_t position = element == first ? 0 : element == next_part(document, first) ? 1 : 2;
    write_formula_text(walk, notation_of(value_at(document, parent)->tag)->before[position]);
    write_formula_text(walk, needs_parentheses(document, element) ? "(" : "");
    return position;
}

void add_formula(struct walk *walk, const htmlruns_style *style)
{
    struct document *document = walk->document;
    uint32_t root = walk->element.index, element = first_part(document, root);
    walk->scratch.count = 0;
    if (!element)
        write_symbol(walk, root, true);
    while (element) {
        uint32_t next = 0;
        if (!write_accent(walk, element)) {
            size_t position = open_part(walk, element);
            if (!(next = first_part(document, element)))
                write_symbol(walk, element, position == 0);
        }
        while (!next && element != root) {
            write_formula_text(walk, needs_parentheses(document, element) ? ")" : "");
            next = next_part(document, element);
            /* What follows a script or a fraction must not read as part of it. */
            if (next && notation_of(value_at(document, element)->tag)->groups &&
                value_at(document, next)->tag != (IN_MATHML | TAG_MO) &&
                !*notation_of(value_at(document, value_at(document, element)->parent)->tag)
                      ->before[1])
                write_formula_text(walk, " ");
            element = value_at(document, element)->parent;
            write_formula_text(walk,
                               next ? "" : notation_of(value_at(document, element)->tag)->after);
        }
        element = next;
    }
    static const enum attribute_name names[] = {ATTR_ALTTEXT, ATTR_UNKNOWN};
    slice formula = tidy_line(&document->strings, bytes_slice(&walk->scratch));
    flow_literal(&walk->flow, formula.length ? formula : first_label(&walk->element, names), style);
}
