/* Parses pseudo-classes and pseudo-elements. */
#include "css/selector_parser.h"

#include "css/pseudo_names.inc"

enum pseudo_role {
    AS_INVALID,
    AS_NOT,
    AS_IS,
    AS_WHERE,
    AS_HAS,
    AS_LANG,
    AS_DIR,
    AS_NTH,
    AS_NTH_LAST,
    AS_NTH_TYPE,
    AS_NTH_LAST_TYPE,
    AS_FIRST,
    AS_LAST,
    AS_EMPTY,
    AS_SCOPE,
    AS_HOST,
    AS_HOST_CONTEXT,
    AS_SLOTTED,
    AS_DEFINED,    /* by other selectors */
    AS_UNKNOWN,    /* we cannot tell, for the elements that it is limited to */
    AS_NEVER,      /* a state that takes a user or a script */
    AS_NEVER_CALL, /* the same, with an argument */
    AS_BEFORE,
    AS_AFTER,
    AS_MARKER,
    AS_PART,    /* a pseudo-element that is not shown */
    AS_OLD_PART /* the same, which may have one colon */
};

static const struct {
    enum pseudo_role role;
    const char *definition;
} pseudo_facts[] = {
    {AS_INVALID, NULL},
#define X(identifier, name, role, definition) {AS_##role, definition},
#include "css/pseudo_names.def"
#undef X
};

/* An optional sign and digits, with spaces around them. Returns whether there were digits. */
static bool take_integer(slice *text, int32_t *number)
{
    *text = slice_trim(*text);
    int32_t sign = SLICE_STARTS(*text, "-") ? -1 : 1;
    *text = slice_trim(slice_from(*text, sign < 0 || SLICE_STARTS(*text, "+")));
    bool has_digits = text->length && is_digit(text->data[0]) && slice_to_integer(*text, number);
    *number = sign * (has_digits ? *number : 1);
    while (text->length && is_digit(text->data[0]))
        *text = slice_from(*text, 1);
    return has_digits;
}

/* An+B (CSS Syntax 3, section 6). */
static bool parse_stride(slice text, union step_argument *nth)
{
    text = slice_trim(text);
    if (slice_in(text, "odd even")) {
        nth->stride = 2;
        nth->offset = SLICE_IS(text, "odd");
        return true;
    }
    bool is_valid = take_integer(&text, &nth->offset);
    if (SLICE_STARTS(text, "n")) {
        nth->stride = nth->offset;
        nth->offset = 0;
        text = slice_trim(slice_from(text, 1));
        is_valid =
            !text.length || (is_one_of(text.data[0], "+-") && take_integer(&text, &nth->offset));
    }
    return is_valid && !text.length;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_nth(struct selector_parser *parser, slice text, unsigned variant)
{
    union step_argument nth = {.stride = 0, .offset = 0, .among = 0};
    const char *of = variant & NTH_OF_TYPE ? NULL : slice_find(text, SLICE("of"));
    if (of) {
        struct selector_list among;
        if (!parse_inner_list(parser, slice_between(of + 2, slice_end(text)), GRAMMAR_ARGUMENT,
                              &among))
            return false;
        add_list_step(parser, STEP_IS, among);
        add_specificity(parser, among.specificity);
        nth.among = among.first;
        text = slice_between(text.data, of);
    }
    if (!parse_stride(text, &nth))
        return false;
    /* A count of siblings that may or may not be meant tells nothing. */
    if (of && parser->has_unknown)
        add_step(parser, STEP_UNKNOWN, 0, 0);
    else
        add_step(parser, STEP_NTH, variant, add_argument(parser, nth));
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_logical(struct selector_parser *parser, enum pseudo_role role, slice text)
{
    enum step_kind kind = role == AS_NOT ? STEP_NOT : role == AS_HAS ? STEP_HAS : STEP_IS;
    enum list_grammar grammar = kind == STEP_HAS                                 ? GRAMMAR_RELATIVE
                                : kind == STEP_IS && !parser->context->is_strict ? GRAMMAR_FORGIVING
                                                                                 : GRAMMAR_ARGUMENT;
    struct selector_list list;
    /* To look for a class that is nowhere would cost the most. */
    if (kind == STEP_HAS)
        collect_used_names(&parser->selectors->used, parser->selectors->traits.document);
    if (!parse_inner_list(parser, text, grammar, &list))
        return false;
    add_list_step(parser, kind, list);
    add_specificity(parser, role == AS_WHERE ? 0 : list.specificity);
    return true;
}

/* `hosts` is a list that it has to match, or 0. */
static void add_host_step(struct selector_parser *parser, uint32_t hosts)
{
    union step_argument host = {.tree = parser->context->tree, .hosts = hosts};
    parser->cannot_match |= !host.tree;
    parser->leaves_tree = true;
    add_step(parser, STEP_HOST, hosts != 0, add_argument(parser, host));
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_host(struct selector_parser *parser, enum pseudo_role role, slice text)
{
    struct selector_list hosts;
    if (!parse_inner_list(parser, text, GRAMMAR_ARGUMENT, &hosts))
        return false;
    add_specificity(parser, hosts.specificity);
    parser->cannot_match |= !hosts.first;
    parser->depth = MAX(parser->depth, hosts.depth);
    parser->has_unknown |= hosts.has_unknown || role == AS_HOST_CONTEXT;
    add_host_step(parser, role == AS_HOST ? hosts.first : 0);
    if (role == AS_HOST_CONTEXT)
        add_step(parser, STEP_UNKNOWN, 0, 0);
    return !parser->context->is_strict;
}

/* It becomes "a child of the host". Which slot that fills is not looked into. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_slotted(struct selector_parser *parser, slice text)
{
    struct selectors *selectors = parser->selectors;
    bool is_for_some_slots = false;
    while (selectors->unfinished.count > parser->first + 1) {
        struct step step = selectors->unfinished.items[--selectors->unfinished.count];
        is_for_some_slots |= step.kind != STEP_LINK && !(step.kind == STEP_HOST && !step.variant) &&
                             !(step.kind == STEP_TRAIT && step.variant == TRAIT_TAG);
    }
    parser->cannot_match |= !parser->context->tree;
    parser->leaves_tree = parser->names_parent = true;
    add_step(parser, STEP_TRAIT, TRAIT_ID, host_trait(parser->context->tree));
    add_step(parser, STEP_LINK, '>', 0);
    if (is_for_some_slots)
        add_step(parser, STEP_UNKNOWN, 0, 0);
    parser->has_unknown |= is_for_some_slots;
    add_specificity(parser, SPECIFICITY_TYPE);
    return parse_logical(parser, AS_IS, text) && !parser->context->is_strict;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_pseudo_function(struct selector_parser *parser, enum pseudo_role role, slice text)
{
    if (role == AS_NOT || role == AS_IS || role == AS_WHERE || role == AS_HAS)
        return parse_logical(parser, role, text);
    add_specificity(parser, SPECIFICITY_CLASS);
    switch (role) {
    case AS_NTH: return parse_nth(parser, text, 0);
    case AS_NTH_LAST: return parse_nth(parser, text, NTH_FROM_END);
    case AS_NTH_TYPE: return parse_nth(parser, text, NTH_OF_TYPE);
    case AS_NTH_LAST_TYPE: return parse_nth(parser, text, NTH_FROM_END | NTH_OF_TYPE);
    case AS_LANG:
        add_step(parser, STEP_LANG, 0,
                 add_argument(parser, (union step_argument){.languages = text}));
        return true;
    case AS_DIR:
        add_step(parser, STEP_DIR, SLICE_IS(slice_trim(text), "rtl"), 0);
        parser->cannot_match |= !slice_in(slice_trim(text), "ltr rtl");
        return true;
    case AS_HOST:
    case AS_HOST_CONTEXT: return parse_host(parser, role, text);
    case AS_NEVER_CALL: parser->cannot_match = true; return !parser->context->is_strict;
    default: return false;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool add_definition(struct selector_parser *parser, unsigned name)
{
    struct selectors *selectors = parser->selectors;
    if (parser->cannot_match)
        return true;
    if (!selectors->definitions.count)
        ARRAY_ZERO(selectors->strings->heap, selectors->definitions, COUNT_OF(pseudo_facts));
    struct selector_list list = selectors->definitions.items[name];
    if (!list.first) {
        slice text =
            arena_copy_string(selectors->strings, string_of(pseudo_facts[name].definition));
        if (!parse_inner_list(parser, text, GRAMMAR_ARGUMENT, &list))
            return false;
        selectors->definitions.items[name] = list;
    }
    add_list_step(parser, STEP_IS, list);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_pseudo_class(struct selector_parser *parser, unsigned name)
{
    add_specificity(parser, SPECIFICITY_CLASS);
    switch (pseudo_facts[name].role) {
    case AS_DEFINED: return add_definition(parser, name);
    case AS_UNKNOWN:
        add_step(parser, STEP_UNKNOWN, 0, 0);
        parser->has_unknown = true;
        return add_definition(parser, name);
    case AS_FIRST: add_step(parser, STEP_EDGE, false, 0); return true;
    case AS_LAST: add_step(parser, STEP_EDGE, true, 0); return true;
    case AS_EMPTY: add_step(parser, STEP_EMPTY, 0, 0); return true;
    case AS_SCOPE:
        parser->names_root = true;
        if (!parser->context->is_scoped)
            return add_definition(parser, keyword_find(&pseudo_names, SLICE("root")));
        add_list_step(parser, STEP_IS, parser->context->roots);
        return true;
    case AS_HOST: add_host_step(parser, 0); return true;
    case AS_NEVER: parser->cannot_match = true; return true;
    default: return false;
    }
}

static bool parse_pseudo_element(struct selector_parser *parser, enum pseudo_role role, slice name)
{
    if (parser->grammar != GRAMMAR_RULE)
        return false;
    add_specificity(parser, SPECIFICITY_TYPE);
    if (!parser->pseudo && (role == AS_BEFORE || role == AS_AFTER || role == AS_MARKER)) {
        parser->pseudo = role == AS_BEFORE  ? PSEUDO_BEFORE
                         : role == AS_AFTER ? PSEUDO_AFTER
                                            : PSEUDO_MARKER;
        return true;
    }
    parser->cannot_match = true;
    return !parser->context->is_strict && (role == AS_PART || role == AS_OLD_PART ||
                                           role == AS_MARKER || SLICE_STARTS(name, "-webkit-"));
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
bool parse_pseudo(struct selector_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    bool has_two_colons = lexer->position < lexer->end && *lexer->position == ':';
    lexer->position += has_two_colons;
    if (!css_take_adjoining_name(lexer))
        return false;
    unsigned name = keyword_find(&pseudo_names, lexer->token.text);
    enum pseudo_role role = pseudo_facts[name].role;
    const char *opener = lexer->position, *closer = NULL;
    if (opener < lexer->end && *opener == '(') {
        closer = css_find_closer(opener, lexer->end, opener);
        if (closer >= lexer->end)
            return false;
        lexer->position = closer + 1;
    }
    if (has_two_colons && closer && role == AS_SLOTTED && parser->grammar == GRAMMAR_RULE)
        return parse_slotted(parser, slice_between(opener + 1, closer));
    if (has_two_colons || role == AS_BEFORE || role == AS_AFTER || role == AS_OLD_PART)
        return parse_pseudo_element(parser, role, lexer->token.text);
    return closer ? parse_pseudo_function(parser, role, slice_between(opener + 1, closer))
                  : parse_pseudo_class(parser, name);
}
