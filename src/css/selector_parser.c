/* The grammar of Selectors 4 and CSS Nesting, but for what follows a colon. */
#include "css/selector_parser.h"

static void add_trait_step(struct selector_parser *parser, enum trait_sort sort, uint32_t trait)
{
    add_step(parser, STEP_TRAIT, sort, trait);
    add_specificity(parser, sort == TRAIT_ID    ? SPECIFICITY_ID
                            : sort == TRAIT_TAG ? SPECIFICITY_TYPE
                                                : SPECIFICITY_CLASS);
    parser->cannot_match |= !trait;
    parser->compound_trait = trait;
}

/* NUL at the end. */
static char next_byte(const struct selector_parser *parser)
{
    return (char)(parser->lexer.position < parser->lexer.end ? *parser->lexer.position : '\0');
}

static bool take_byte(struct selector_parser *parser, char c)
{
    bool is_there = next_byte(parser) == c;
    parser->lexer.position += is_there;
    return is_there;
}

/* Returns whether there was any, and not only a comment. */
static inline bool take_white_space(struct selector_parser *parser)
{
    const char *start = parser->lexer.position, *end = parser->lexer.end;
    if (start == end || ((unsigned char)*start > ' ' && *start != '/'))
        return false;
    const char *p = parser->lexer.position = css_skip_space(start, end);
    return p > start && (is_space(*start) || is_space(p[-1]));
}

static bool is_at_selector_end(const struct selector_parser *parser)
{
    return parser->lexer.position == parser->lexer.end || *parser->lexer.position == ',';
}

static bool is_combinator(char c)
{
    return c == '>' || c == '+' || c == '~';
}

static bool parse_name_selector(struct selector_parser *parser, enum trait_sort sort)
{
    struct selectors *selectors = parser->selectors;
    if (!css_take_adjoining_name(&parser->lexer))
        return false;
    slice name = parser->lexer.token.text;
    bool is_wanted = !parser->cannot_match && name_may_be_used(&selectors->used, name);
    add_trait_step(parser, sort, is_wanted ? name_trait(&selectors->traits, sort, name) : 0);
    return true;
}

/* From after the bracket. */
static bool parse_attribute_selector(struct selector_parser *parser)
{
    const char *opener = parser->lexer.position - 1,
               *closer = css_find_closer(opener, parser->lexer.end, opener);
    slice text = slice_between(opener + 1, closer);
    struct css_lexer lexer;
    css_start(&lexer, text, parser->lexer.strings);
    if (lexer.token.kind != CSS_IDENT || closer >= parser->lexer.end)
        return false;
    parser->lexer.position = closer + 1;
    slice name = lexer.token.text;
    struct attribute_test test = {0};
    css_advance(&lexer);
    if (!css_at_end(&lexer)) {
        test.comparison = lexer.token.delimiter;
        if (is_one_of(test.comparison, "~|^$*"))
            css_advance(&lexer);
        if (!css_take(&lexer, '=') ||
            (lexer.token.kind != CSS_IDENT && lexer.token.kind != CSS_STRING))
            return false;
        test.value = lexer.token.text;
        css_advance(&lexer);
        test.ignores_case =
            css_take_name(&lexer, "i") ||
            slice_in(name, "align bgcolor color dir face lang media rel target type valign");
    }
    if (!css_at_end(&lexer))
        return false;
    add_trait_step(
        parser, TRAIT_ATTRIBUTE,
        parser->cannot_match ? 0 : attribute_trait(&parser->selectors->traits, text, name, test));
    return true;
}

static void add_parent_step(struct selector_parser *parser)
{
    const struct selector_context *context = parser->context;
    parser->names_parent = true;
    if (context->is_nested)
        add_specificity(parser, context->parent.specificity);
    if (context->is_nested || context->is_scoped)
        add_list_step(parser, STEP_IS, context->is_nested ? context->parent : context->roots);
    else
        add_step(parser, STEP_TRAIT, TRAIT_TAG,
                 tag_trait(&parser->selectors->traits, SLICE("html")));
}

/* Takes the white space after it too. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_compound_selector(struct selector_parser *parser)
{
    parser->compound_trait = 0;
    for (bool has_any = false;; has_any = true) {
        char c = next_byte(parser);
        bool is_valid = true;
        if (c == '.' || c == '#') {
            parser->lexer.position++;
            is_valid = parse_name_selector(parser, c == '.' ? TRAIT_CLASS : TRAIT_ID);
        } else if (!has_any && css_take_adjoining_name(&parser->lexer)) {
            add_trait_step(parser, TRAIT_TAG,
                           tag_trait(&parser->selectors->traits, parser->lexer.token.text));
        } else if (c == '[' || c == ':') {
            parser->lexer.position++;
            is_valid = c == '[' ? parse_attribute_selector(parser) : parse_pseudo(parser);
        } else if (take_byte(parser, '&')) {
            add_parent_step(parser);
        } else {
            is_valid = !has_any && take_byte(parser, '*');
        }
        if (!is_valid || take_white_space(parser) || is_at_selector_end(parser) ||
            is_combinator(next_byte(parser)))
            return is_valid;
    }
}

/* A space stands for the descendant combinator. */
static char take_combinator(struct selector_parser *parser)
{
    char c = next_byte(parser);
    if (!is_combinator(c))
        return ' ';
    parser->lexer.position++;
    take_white_space(parser);
    return c;
}

/* For the compound selector before a combinator. One trait is enough to tell its elements by. */
static void note_ancestor(struct selector_parser *parser, char combinator)
{
    struct asked_ancestors *asked = &parser->selectors->asked;
    if (parser->cannot_match || combinator == '+' || combinator == '~')
        return;
    asked->has_any |= !parser->compound_trait;
    asked->ancestors |= trait_bit(parser->compound_trait);
    asked->parents |= combinator == '>' ? trait_bit(parser->compound_trait) : 0;
}

/* A nested or scoped selector that does not say where its parent stands comes after it. */
static void relate_to_context(struct selector_parser *parser, char combinator)
{
    const struct selector_context *context = parser->context;
    struct selectors *selectors = parser->selectors;
    bool is_placed =
        combinator == ' ' && (parser->names_parent || (parser->names_root && !context->is_nested));
    if (context->is_scoped)
        add_step(parser, STEP_IN_SCOPE, is_placed || context->is_nested,
                 add_argument(parser, (union step_argument){.roots = context->roots.first,
                                                            .limits = context->limits}));
    selectors->asked.has_any = true;
    parser->depth = MAX(parser->depth, context->roots.depth);
    parser->has_unknown |= context->roots.has_unknown;
    if (is_placed)
        return;
    size_t length = selectors->unfinished.count - parser->first;
    bool leaves_tree = parser->leaves_tree;
    add_step(parser, STEP_LINK, '\0', 0);
    add_parent_step(parser);
    parser->leaves_tree = leaves_tree;
    if (parser->cannot_match)
        return;
    struct step *steps = &selectors->unfinished.items[parser->first], parent = steps[length + 1];
    memmove(steps + 2, steps, length * sizeof *steps);
    steps[1] = parent;
    steps[2].variant = (uint8_t)combinator;
}

/* Adds unfinished steps: each compound, after the link that leads to it. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_complex_selector(struct selector_parser *parser)
{
    bool is_relative = parser->grammar == GRAMMAR_RELATIVE,
         has_parent = parser->grammar == GRAMMAR_RULE &&
                      (parser->context->is_nested || parser->context->is_scoped);
    take_white_space(parser);
    char leading = take_combinator(parser);
    add_step(parser, STEP_LINK, is_relative ? (unsigned)leading : '\0', 0);
    if (leading != ' ' && !is_relative && !has_parent)
        return false;
    for (;;) {
        if (!parse_compound_selector(parser))
            return false;
        if (is_at_selector_end(parser))
            break;
        if (parser->pseudo)
            return false;
        char combinator = take_combinator(parser);
        note_ancestor(parser, combinator);
        add_step(parser, STEP_LINK, (unsigned)combinator, 0);
        parser->leaves_tree = false;
        if (is_relative && parser->depth < DEEPEST_SELECTOR)
            parser->depth++;
    }
    if (has_parent)
        relate_to_context(parser, leading);
    return true;
}

/* A forgiving list drops what is invalid. But what is new to us may be valid to a browser. */
static void forgive_selector(struct selector_parser *parser, const char *start)
{
    struct css_lexer *lexer = &parser->lexer;
    css_start(lexer, slice_between(start, lexer->end), lexer->strings);
    while (!css_at_end(lexer) && lexer->token.delimiter != ',')
        css_advance(lexer);
    lexer->position = lexer->token.start;
    slice text = slice_between(start, lexer->position);
    parser->cannot_match |= !slice_find(text, SLICE(":")) || slice_find(text, SLICE(":-")) ||
                            slice_find(text, SLICE("::")) || slice_find(text, SLICE(":before")) ||
                            slice_find(text, SLICE(":after"));
    parser->selectors->unfinished.count = parser->first + 1;
    parser->specificity = 0;
    parser->has_unknown = true;
    add_step(parser, STEP_UNKNOWN, 0, 0);
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_selector_list(struct selector_parser *parser, slice text,
                                struct selector_list *list)
{
    parser->first = parser->selectors->unfinished.count;
    parser->lexer.position = text.data;
    parser->lexer.end = slice_end(text);
    parser->lexer.strings = parser->selectors->strings;
    parser->names_parent = parser->names_root = false;
    *list = (struct selector_list){0};
    bool is_valid;
    do {
        const char *start = parser->lexer.position;
        parser->specificity = parser->depth = 0;
        parser->pseudo = PSEUDO_NONE;
        parser->has_unknown = parser->leaves_tree = parser->cannot_match = false;
        if (parser->grammar == GRAMMAR_RULE)
            parser->names_parent = parser->names_root = false;
        is_valid = parse_complex_selector(parser);
        if (!is_valid && parser->grammar == GRAMMAR_FORGIVING) {
            forgive_selector(parser, start);
            is_valid = true;
        }
        if (is_valid && !parser->cannot_match)
            keep_selector(parser, list);
        is_valid &= !(parser->has_unknown && parser->context->is_strict);
        list->specificity = MAX(list->specificity, parser->specificity);
        parser->selectors->unfinished.count = parser->first;
    } while (is_valid && take_byte(parser, ','));
    return is_valid;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
bool parse_inner_list(struct selector_parser *parser, slice text, enum list_grammar grammar,
                      struct selector_list *list)
{
    struct selector_parser inner;
    inner.selectors = parser->selectors;
    inner.context = parser->context;
    inner.grammar = grammar;
    inner.nesting = parser->nesting + 1;
    if (inner.nesting > DEEPEST_SELECTOR || !parse_selector_list(&inner, text, list))
        return false;
    parser->names_parent |= inner.names_parent;
    parser->names_root |= inner.names_root;
    return true;
}

bool parse_selectors(struct selectors *selectors, slice text,
                     const struct selector_context *context, struct selector_list *list)
{
    struct selector_parser parser;
    parser.selectors = selectors;
    parser.context = context;
    parser.grammar = GRAMMAR_RULE;
    parser.nesting = 0;
    return parse_selector_list(&parser, text, list);
}
