/* Puts selectors together from their steps. */
#include "css/selector_parser.h"

enum { HIGHEST_SPECIFICITY = (1 << 24) - 1, COST_KEPT_SELECTOR = 96 };

void selectors_reset(struct selectors *selectors, struct arena *strings, struct document *document,
                     bool quirks)
{
    selectors->strings = strings;
    selectors->used.count = selectors->list.count = selectors->steps.count = 0;
    selectors->unfinished.count = selectors->arguments.count = selectors->definitions.count = 0;
    selectors->asked = (struct asked_ancestors){0};
    traits_reset(&selectors->traits, strings->heap, document, quirks);
}

void add_step(struct selector_parser *parser, enum step_kind kind, unsigned variant, uint32_t value)
{
    *ARRAY_PUSH(parser->lexer.strings->heap, parser->selectors->unfinished) =
        (struct step){(uint8_t)kind, (uint8_t)variant, value};
}

void add_specificity(struct selector_parser *parser, uint32_t specificity)
{
    parser->specificity = MIN(parser->specificity + specificity, HIGHEST_SPECIFICITY);
}

uint32_t add_argument(struct selector_parser *parser, union step_argument argument)
{
    *ARRAY_PUSH(parser->lexer.strings->heap, parser->selectors->arguments) = argument;
    return (uint32_t)parser->selectors->arguments.count - 1;
}

void add_list_step(struct selector_parser *parser, enum step_kind kind, struct selector_list list)
{
    parser->leaves_tree |= list.leaves_tree && kind == STEP_IS;
    parser->depth = MAX(parser->depth, list.depth);
    parser->has_unknown |= list.has_unknown;
    if (list.first)
        add_step(parser, kind, 0, list.first);
    else
        parser->cannot_match |= kind != STEP_NOT;
}

/* Copies compounds that each follow a link so that the last comes first, and each precedes it. */
static void reverse_compounds(struct step *out, const struct step *steps, size_t count)
{
    const struct step *end = steps + count;
    for (const struct step *link = end - 1;; end = link--) {
        while (link->kind != STEP_LINK)
            link--;
        for (const struct step *step = link + 1; step < end; step++)
            *out++ = *step;
        *out++ = *link;
        if (link == steps)
            break;
    }
}

ALWAYS_INLINE void keep_selector(struct selector_parser *parser, struct selector_list *list)
{
    size_t first = parser->first;
    struct selectors *selectors = parser->selectors;
    struct heap *heap = selectors->strings->heap;
    if (parser->depth >= DEEPEST_SELECTOR) {
        selectors->unfinished.count = first + 1;
        add_step(parser, STEP_UNKNOWN, 0, 0);
        parser->depth = 0;
        parser->has_unknown = true;
    }
    spend(heap->guard, COST_KEPT_SELECTOR);
    *ARRAY_PUSH(heap, selectors->list) = (struct selector){
        (uint32_t)selectors->steps.count, list->first,         parser->specificity,
        (uint8_t)parser->pseudo,          parser->has_unknown, parser->leaves_tree};
    if (parser->grammar == GRAMMAR_RELATIVE)
        add_step(parser, STEP_LINK, '\0', 0);
    size_t count = selectors->unfinished.count - first;
    ARRAY_RESERVE(heap, selectors->steps, count);
    struct step *out = &selectors->steps.items[selectors->steps.count];
    selectors->steps.count += count;
    if (parser->grammar == GRAMMAR_RELATIVE)
        memcpy(out, &selectors->unfinished.items[first], count * sizeof *out);
    else
        reverse_compounds(out, &selectors->unfinished.items[first], count);
    list->first = (uint32_t)selectors->list.count;
    list->depth = (uint8_t)MAX(list->depth, parser->depth + 1);
    list->has_unknown |= parser->has_unknown;
    list->leaves_tree |= parser->leaves_tree;
}

struct selector_list select_element(struct selectors *selectors, uint32_t element)
{
    struct selector_parser parser = {.lexer.strings = selectors->strings, .selectors = selectors};
    struct selector_list list = {0};
    add_step(&parser, STEP_LINK, '\0', 0);
    add_step(&parser, STEP_ELEMENT, 0, element);
    keep_selector(&parser, &list);
    selectors->unfinished.count = 0;
    return list;
}
