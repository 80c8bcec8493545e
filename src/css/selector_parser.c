/* The grammar of Selectors 4, as far as docs/html-and-css.md lists it. */
#include "css/selector.h"

enum {
    DEEPEST_SELECTOR = 8, /* bounds the recursion, here and in matching */
    SPECIFICITY_TYPE = 1,
    SPECIFICITY_CLASS = 1 << 8,
    SPECIFICITY_ID = 1 << 16,
    HIGHEST_SPECIFICITY = (1 << 24) - 1
};

struct selector_parser {
    struct css_lexer lexer;
    step_array *steps;
    uint32_t specificity;
    enum pseudo_element pseudo;
    int depth;
    bool is_strict;
};

/* The rest of the step is for the caller to fill in. */
static ALWAYS_INLINE struct step *add_step(struct selector_parser *parser, enum step_kind kind,
                                           uint32_t specificity)
{
    struct step *step = ARRAY_PUSH(parser->lexer.strings->heap, *parser->steps);
    step->kind = (uint8_t)kind;
    step->variant = 0;
    parser->specificity = MIN(parser->specificity + specificity, HIGHEST_SPECIFICITY);
    return step;
}

static bool add_class_step(struct selector_parser *parser, struct step step)
{
    *add_step(parser, step.kind, SPECIFICITY_CLASS) = step;
    return true;
}

static ALWAYS_INLINE bool add_test(struct selector_parser *parser, enum step_kind kind, slice name)
{
    add_step(parser, kind, kind == STEP_ID ? SPECIFICITY_ID : SPECIFICITY_CLASS)->name = name;
    return true;
}

static bool parse_attribute_selector(struct selector_parser *parser)
{
    struct css_lexer lexer;
    css_start(&lexer, parser->lexer.token.inside, parser->lexer.strings);
    if (lexer.token.kind != CSS_IDENT || slice_end(parser->lexer.token.inside) == parser->lexer.end)
        return false;
    struct step step = {.kind = STEP_ATTRIBUTE, .name = lexer.token.text};
    step.attribute = keyword_find(&attribute_names, step.name);
    step.ignores_case =
        slice_in(step.name, "align bgcolor color dir face lang media rel target type valign");
    css_advance(&lexer);
    if (!css_at_end(&lexer)) {
        step.variant = (uint8_t)lexer.token.delimiter;
        if (is_one_of(lexer.token.delimiter, "~|^$*"))
            css_advance(&lexer);
        if (!css_take(&lexer, '=') ||
            (lexer.token.kind != CSS_IDENT && lexer.token.kind != CSS_STRING))
            return false;
        step.value = lexer.token.text;
        css_advance(&lexer);
        step.ignores_case |= css_take_name(&lexer, "i");
    }
    return css_at_end(&lexer) && add_class_step(parser, step);
}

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

static bool parse_nth(struct selector_parser *parser, slice text, unsigned variant)
{
    struct step step = {.kind = STEP_NTH, .variant = (uint8_t)variant};
    text = slice_trim(text);
    if (slice_in(text, "odd even")) {
        step.stride = 2;
        step.offset = SLICE_IS(text, "odd");
        return add_class_step(parser, step);
    }
    bool is_valid = take_integer(&text, &step.offset);
    if (SLICE_STARTS(text, "n")) {
        step.stride = step.offset;
        step.offset = 0;
        text = slice_trim(slice_from(text, 1));
        is_valid =
            !text.length || (is_one_of(text.data[0], "+-") && take_integer(&text, &step.offset));
    }
    return is_valid && !text.length && add_class_step(parser, step);
}

static bool parse_selector_list(struct selector_parser *parser, bool is_forgiving);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_nested_selectors(struct selector_parser *parser, enum css_word word)
{
    struct selector_parser inner = {
        .steps = parser->steps, .depth = parser->depth + 1, .is_strict = parser->is_strict};
    size_t first = parser->steps->count;
    css_start(&inner.lexer, parser->lexer.token.inside, parser->lexer.strings);
    if (inner.depth > DEEPEST_SELECTOR ||
        !parse_selector_list(&inner, word != WORD_NOT && !parser->is_strict))
        return false;
    uint32_t span = (uint32_t)(parser->steps->count - first);
    add_step(parser, word == WORD_NOT ? STEP_NOT : STEP_IS,
             word == WORD_WHERE ? 0 : inner.specificity)
        ->span = span;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_pseudo_function(struct selector_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (slice_end(token->inside) == parser->lexer.end)
        return false;
    switch (token->word) {
    case WORD_NOT:
    case WORD_IS:
    case WORD_WHERE: return parse_nested_selectors(parser, token->word);
    case WORD_NTH_CHILD: return parse_nth(parser, token->inside, 0);
    case WORD_NTH_LAST_CHILD: return parse_nth(parser, token->inside, NTH_FROM_END);
    case WORD_NTH_OF_TYPE: return parse_nth(parser, token->inside, NTH_OF_TYPE);
    case WORD_NTH_LAST_OF_TYPE: return parse_nth(parser, token->inside, NTH_FROM_END | NTH_OF_TYPE);
    case WORD_LANG: return add_test(parser, STEP_LANG, slice_trim(token->inside));
    default:
        return !parser->is_strict &&
               slice_in(token->text, "has dir host host-context state -webkit-any") &&
               add_test(parser, STEP_NEVER, token->text);
    }
}

static bool parse_pseudo_element(struct selector_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (parser->depth || (token->kind != CSS_IDENT && token->kind != CSS_FUNCTION))
        return false;
    if (token->word == WORD_BEFORE || token->word == WORD_AFTER) {
        parser->pseudo = token->word == WORD_BEFORE ? PSEUDO_BEFORE : PSEUDO_AFTER;
        parser->specificity += SPECIFICITY_TYPE;
        return true;
    }
    bool is_known =
        SLICE_STARTS(token->text, "-webkit-") ||
        slice_in(token->text,
                 "first-line first-letter selection placeholder marker backdrop cue part "
                 "slotted file-selector-button details-content target-text highlight");
    return is_known && !parser->is_strict && add_test(parser, STEP_NEVER, token->text);
}

static bool add_attribute_test(struct selector_parser *parser, enum attribute_name name)
{
    return add_class_step(parser, (struct step){.kind = STEP_ATTRIBUTE, .attribute = name});
}

static bool parse_pseudo_class(struct selector_parser *parser)
{
    static const char never_matching[] = "hover active focus visited focus-within focus-visible "
                                         "target enabled required optional valid "
                                         "invalid user-valid user-invalid indeterminate default "
                                         "read-only read-write in-range out-of-range "
                                         "placeholder-shown autofill -webkit-autofill "
                                         "-webkit-any-link -webkit-full-screen fullscreen "
                                         "modal open popover-open host";
    const struct css_token *token = &parser->lexer.token;
    enum css_word word = token->word;
    if (word >= WORD_FIRST_CHILD && word <= WORD_ONLY_OF_TYPE) {
        unsigned type = word >= WORD_FIRST_OF_TYPE ? NTH_OF_TYPE : 0;
        if (word == WORD_ONLY_CHILD || word == WORD_ONLY_OF_TYPE)
            *add_step(parser, STEP_NTH, 0) =
                (struct step){.kind = STEP_NTH, .variant = (uint8_t)type, .offset = 1};
        return parse_nth(
            parser, SLICE("1"),
            type | (word == WORD_FIRST_CHILD || word == WORD_FIRST_OF_TYPE ? 0 : NTH_FROM_END));
    }
    switch (word) {
    case WORD_ROOT: return add_class_step(parser, (struct step){.kind = STEP_TAG, .tag = TAG_HTML});
    case WORD_LINK:
    case WORD_ANY_LINK: return add_test(parser, STEP_LINK, token->text);
    case WORD_EMPTY: return add_test(parser, STEP_EMPTY, token->text);
    case WORD_CHECKED: return add_attribute_test(parser, ATTR_CHECKED);
    case WORD_DISABLED: return add_attribute_test(parser, ATTR_DISABLED);
    case WORD_DEFINED: return parse_nth(parser, SLICE("n"), 0);
    case WORD_BEFORE:
    case WORD_AFTER: return parse_pseudo_element(parser);
    default:
        return slice_in(token->text, never_matching)
                   ? add_test(parser, STEP_NEVER, token->text)
                   : SLICE_STARTS(token->text, "first-l") && parse_pseudo_element(parser);
    }
}

/* Leaves the lexer at its last token. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_subclass_selector(struct selector_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    const struct css_token *token = &lexer->token;
    if (token->delimiter == '.' && css_take_adjoining_name(lexer))
        return add_test(parser, STEP_CLASS, token->text);
    if (token->kind == CSS_HASH)
        return token->text.length && !is_digit(token->start[1]) &&
               add_test(parser, STEP_ID, token->text);
    if (token->kind == CSS_BRACKETS)
        return parse_attribute_selector(parser);
    if (css_take(lexer, '.'))
        return token->kind == CSS_IDENT && !token->follows_space &&
               add_test(parser, STEP_CLASS, token->text);
    if (!css_take(lexer, ':') || token->follows_space)
        return false;
    if (css_take(lexer, ':'))
        return parse_pseudo_element(parser);
    return token->kind == CSS_FUNCTION ? parse_pseudo_function(parser)
                                       : token->kind == CSS_IDENT && parse_pseudo_class(parser);
}

static bool is_at_selector_end(const struct css_lexer *lexer)
{
    return css_at_end(lexer) || lexer->token.delimiter == ',';
}

static bool is_at_combinator(const struct css_lexer *lexer)
{
    char c = lexer->token.delimiter;
    return c == '>' || c == '+' || c == '~' || lexer->token.follows_space;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_compound_selector(struct selector_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    if (lexer->token.kind == CSS_IDENT) {
        uint32_t tag = keyword_find(&tag_names, lexer->token.text);
        struct step *step = add_step(parser, tag ? STEP_TAG : STEP_OTHER_TAG, SPECIFICITY_TYPE);
        step->tag = tag;
        step->name = lexer->token.text;
    } else if (lexer->token.delimiter != '*' && !parse_subclass_selector(parser)) {
        return false;
    }
    for (css_advance(lexer); !is_at_selector_end(lexer) && !is_at_combinator(lexer);
         css_advance(lexer))
        if (!parse_subclass_selector(parser))
            return false;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_complex_selector(struct selector_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    size_t first = parser->steps->count;
    parser->specificity = 0;
    parser->pseudo = PSEUDO_NONE;
    add_step(parser, STEP_START, 0);
    while (!parser->pseudo && parse_compound_selector(parser)) {
        if (is_at_selector_end(lexer)) {
            struct step *end = add_step(parser, STEP_END, 0);
            end->variant = (uint8_t)parser->pseudo;
            end->span = (uint32_t)(parser->steps->count - 1 - first);
            end->specificity = parser->specificity;
            return true;
        }
        enum step_kind kind = css_take(lexer, '>')   ? STEP_CHILD
                              : css_take(lexer, '+') ? STEP_NEXT_SIBLING
                              : css_take(lexer, '~') ? STEP_LATER_SIBLING
                                                     : STEP_DESCENDANT;
        add_step(parser, kind, 0);
    }
    parser->steps->count = first;
    return false;
}

/* Leaves the highest specificity in the parser. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_SELECTOR */
static bool parse_selector_list(struct selector_parser *parser, bool is_forgiving)
{
    uint32_t highest = 0;
    do {
        if (parse_complex_selector(parser))
            highest = MAX(highest, parser->specificity);
        else if (!is_forgiving)
            return false;
        while (!is_at_selector_end(&parser->lexer))
            css_advance(&parser->lexer);
    } while (css_take(&parser->lexer, ','));
    parser->specificity = highest;
    return true;
}

bool parse_selectors(step_array *steps, slice text, struct arena *strings, bool is_strict)
{
    struct selector_parser parser;
    size_t first = steps->count;
    parser.steps = steps;
    parser.depth = 0;
    parser.is_strict = is_strict;
    css_start(&parser.lexer, text, strings);
    bool is_valid = parse_selector_list(&parser, false);
    if (!is_valid)
        steps->count = first;
    return is_valid;
}
