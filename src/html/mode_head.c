/* The insertion modes before the body (HTML Standard 13.2.6.4.1 to 6), "text" and "in template". */
#include "html/attributes.h"
#include "html/modes.h"

NEVER_INLINE slice take_leading_space(struct token *token)
{
    const char *start = token->text.data;
    if (is_space(*start))
        token->text = skip_space(token->text);
    return slice_between(start, token->text.data);
}

NEVER_INLINE bool insert_leading_space(struct parser *parser)
{
    slice space = take_leading_space(&parser->token);
    if (space.length)
        insert_text(parser, space, parser->token.is_blank);
    return !parser->token.text.length;
}

/* What the modes up to the body share. Returns whether the token is dealt with. */
static NEVER_INLINE bool handle_before_body(struct parser *parser)
{
    struct token *token = &parser->token;
    enum insertion_mode mode = parser->mode;
    bool has_root = mode != MODE_INITIAL && mode != MODE_BEFORE_HTML;
    switch (token->kind) {
    case TOKEN_TEXT:
        if (has_root && mode != MODE_BEFORE_HEAD)
            return insert_leading_space(parser);
        take_leading_space(token);
        return !token->text.length;
    case TOKEN_COMMENT: insert_comment(parser, parser->current->value); return true;
    case TOKEN_DOCTYPE: return mode != MODE_INITIAL;
    case TOKEN_START_TAG: return has_root && in_body(parser) == DONE;
    case TOKEN_END_TAG:
        if (mode == MODE_INITIAL || token->tag == TAG_BR)
            return false;
        if (mode == MODE_IN_HEAD_NOSCRIPT)
            return token->tag != TAG_NOSCRIPT;
        if (token->tag == TAG_TEMPLATE && has_root)
            close_template(parser);
        return token->tag != TAG_BODY && token->tag != TAG_HTML &&
               (token->tag != TAG_HEAD || mode == MODE_AFTER_HEAD);
    default: return false;
    }
}

/* It is not asked about what opens most snippets: words, or a start tag other than <html>. */
static ALWAYS_INLINE bool passes_before_body(struct parser *parser)
{
    const struct token *token = &parser->token;
    bool is_content = token->kind == TOKEN_START_TAG
                          ? token->tag != TAG_HTML
                          : token->kind == TOKEN_TEXT && (unsigned char)token->text.data[0] > ' ';
    return !is_content && handle_before_body(parser);
}

static NEVER_INLINE void insert_doctype(struct document *document, const htmlruns_doctype *doctype)
{
    document->doctype = *doctype;
    document->quirks = is_quirky(doctype);
    append_value(document, 0, new_text(document, VALUE_DOCTYPE, SLICE(""), false));
}

/* Whether each mode before the body would only pass the token on. */
static bool opens_body(const struct token *token)
{
    const unsigned earlier_rules =
        1 << RULE_ROOT | 1 << RULE_IGNORED | 1 << RULE_HEAD_CONTENT | 1 << RULE_FRAMESET;
    if (token->kind == TOKEN_TEXT)
        return !is_space(token->text.data[0]);
    return token->kind == TOKEN_START_TAG && token->tag != TAG_NOSCRIPT &&
           !is_among(facts_of(token->tag).rule, earlier_rules);
}

void imply_up_to_body(struct parser *parser)
{
    if (!opens_body(&parser->token))
        return;
    parser->document->quirks = true;
    insert_html_element(parser, TAG_HTML, 0);
    parser->head = insert_void_element(parser, TAG_HEAD, 0);
    insert_html_element(parser, TAG_BODY, 0);
    parser->mode = MODE_IN_BODY;
}

enum outcome in_initial(struct parser *parser)
{
    struct document *document = parser->document;
    if (passes_before_body(parser))
        return DONE;
    parser->mode = MODE_BEFORE_HTML;
    document->quirks = true;
    if (parser->token.kind != TOKEN_DOCTYPE)
        return REPROCESS;
    insert_doctype(document, &parser->tokenizer.doctype);
    return DONE;
}

/* Inserts the element for its own start tag, or else implies it. */
static NEVER_INLINE enum outcome insert_or_imply(struct parser *parser, uint32_t tag,
                                                 enum insertion_mode next)
{
    bool is_written = is_start_tag(parser, tag);
    insert_html_element(parser, tag, is_written ? parser->token.attributes : 0);
    parser->mode = next;
    return is_written ? DONE : REPROCESS;
}

enum outcome before_html(struct parser *parser)
{
    return passes_before_body(parser) ? DONE : insert_or_imply(parser, TAG_HTML, MODE_BEFORE_HEAD);
}

enum outcome before_head(struct parser *parser)
{
    if (passes_before_body(parser))
        return DONE;
    enum outcome outcome = insert_or_imply(parser, TAG_HEAD, MODE_IN_HEAD);
    parser->head = parser->current->value;
    return outcome;
}

void start_raw_text(struct parser *parser)
{
    insert_element(parser);
    parser->tokenizer.state = content_state(parser->token.tag);
    parser->tokenizer.last_start_tag = parser->token.tag;
    if (parser->token.tag != TAG_PLAINTEXT) {
        parser->original_mode = parser->mode;
        parser->mode = MODE_TEXT;
    }
}

static bool declares_shadow_root(struct document *document, uint32_t attributes)
{
    const struct attribute *mode =
        find_attribute_named(document, attributes, SLICE("shadowrootmode"));
    return mode && slice_in(attribute_value(document, mode), "open closed");
}

NEVER_INLINE void start_head_content(struct parser *parser)
{
    struct document *document = parser->document;
    uint32_t tag = parser->token.tag, value = (uint32_t)document->values.count;
    if (tag == TAG_TEMPLATE) {
        if (declares_shadow_root(document, parser->token.attributes))
            *ARRAY_PUSH(document->heap, document->shadow_roots) = value;
        insert_element(parser);
        push_formatting_marker(parser);
        parser->frameset_ok = false;
        *ARRAY_PUSH(document->heap, parser->template_modes) = parser->mode = MODE_IN_TEMPLATE;
        return;
    }
    if (tag_is(tag, VOID))
        insert_void(parser);
    else
        start_raw_text(parser);
    if (tag == TAG_SCRIPT)
        *ARRAY_PUSH(document->heap, document->script_elements) = value;
    if (*open_count(parser, TAG_TEMPLATE))
        return;
    if (tag == TAG_STYLE)
        *ARRAY_PUSH(document->heap, document->style_elements) = value;
    else if (tag == TAG_TITLE && !document->title)
        document->title = value;
    else if (tag == TAG_BASE && !document->base &&
             find_attribute(document, parser->token.attributes, ATTR_HREF))
        document->base = value;
}

bool close_template(struct parser *parser)
{
    if (!close_in_scope(parser, TAG_TEMPLATE, 0))
        return false;
    clear_formatting_to_marker(parser);
    parser->template_modes.count--;
    reset_insertion_mode(parser);
    return true;
}

static bool is_head_content(const struct token *token)
{
    return token->kind == TOKEN_START_TAG && facts_of(token->tag).rule == RULE_HEAD_CONTENT;
}

enum outcome in_head(struct parser *parser)
{
    if (passes_before_body(parser) || is_start_tag(parser, TAG_HEAD))
        return DONE;
    if (is_head_content(&parser->token)) {
        start_head_content(parser);
        return DONE;
    }
    if (is_start_tag(parser, TAG_NOSCRIPT))
        return insert_or_imply(parser, TAG_NOSCRIPT, MODE_IN_HEAD_NOSCRIPT);
    pop_element(parser);
    parser->mode = MODE_AFTER_HEAD;
    return is_end_tag(parser, TAG_HEAD) ? DONE : REPROCESS;
}

enum outcome in_head_noscript(struct parser *parser)
{
    uint32_t tag = parser->token.tag;
    if (passes_before_body(parser) || is_start_tag(parser, TAG_HEAD) ||
        is_start_tag(parser, TAG_NOSCRIPT))
        return DONE;
    if (is_head_content(&parser->token) && tag != TAG_BASE && tag != TAG_SCRIPT &&
        tag != TAG_TEMPLATE && tag != TAG_TITLE) {
        start_head_content(parser);
        return DONE;
    }
    pop_element(parser);
    parser->mode = MODE_IN_HEAD;
    return is_end_tag(parser, TAG_NOSCRIPT) ? DONE : REPROCESS;
}

enum outcome after_head(struct parser *parser)
{
    if (passes_before_body(parser) || is_start_tag(parser, TAG_HEAD))
        return DONE;
    if (is_head_content(&parser->token)) {
        size_t position = parser->stack.count;
        push_element(parser, (struct open_element){parser->head, TAG_HEAD, SPECIAL});
        start_head_content(parser);
        remove_from_stack(parser, position);
        return DONE;
    }
    if (is_start_tag(parser, TAG_FRAMESET))
        return insert_or_imply(parser, TAG_FRAMESET, MODE_IN_FRAMESET);
    parser->frameset_ok &= !is_start_tag(parser, TAG_BODY);
    return insert_or_imply(parser, TAG_BODY, MODE_IN_BODY);
}

enum outcome in_text(struct parser *parser)
{
    if (parser->token.kind == TOKEN_TEXT) {
        insert_text(parser, parser->token.text, parser->token.is_blank);
        return DONE;
    }
    pop_element(parser);
    parser->mode = parser->original_mode;
    return parser->token.kind == TOKEN_EOF ? REPROCESS : DONE;
}

enum outcome in_template(struct parser *parser)
{
    const struct token *token = &parser->token;
    if (token->kind == TOKEN_END_TAG && token->tag != TAG_TEMPLATE)
        return DONE;
    if (token->kind != TOKEN_START_TAG || is_head_content(token))
        return in_body(parser);
    enum insertion_mode mode = MODE_IN_BODY;
    if (token->tag == TAG_COL)
        mode = MODE_IN_COLUMN_GROUP;
    else if (token->tag == TAG_TR)
        mode = MODE_IN_TABLE_BODY;
    else if (tag_is(token->tag, TABLE_PART))
        mode = tag_is(token->tag, TABLE_CELL) ? MODE_IN_ROW : MODE_IN_TABLE;
    ARRAY_LAST(parser->template_modes) = mode;
    return reprocess_in(parser, mode);
}
