/* The parser's inner loop. It has the tokenizer and the commonest rules of the insertion modes
 * inline, and leaves to the dispatcher each token that may need any of its checks. */
#include "html/modes.h"

static bool follows_body_rules(const struct parser *parser)
{
    return is_among(parser->mode, 1 << MODE_IN_BODY | 1 << MODE_IN_CELL);
}

/* Whether white space goes into the current element as it is. */
static bool takes_space(const struct parser *parser)
{
    const unsigned table_modes = 1 << MODE_IN_TABLE | 1 << MODE_IN_TABLE_BODY | 1 << MODE_IN_ROW;
    return LIKELY(parser->current->categories & FOSTERS) ? is_among(parser->mode, table_modes)
                                                         : parser->mode == MODE_IN_HEAD;
}

/* No mode lets a table's tag open foreign content or raw text. */
static bool process_table_tag(struct parser *parser)
{
    if (!tag_is(parser->token.tag, TABLE_PART | FOSTERS))
        return false;
    run_insertion_modes(parser, NULL);
    return true;
}

/* These three need no token. They return false, and do nothing, where the mode asks for more. */

static ALWAYS_INLINE bool process_plain_text(struct parser *parser, slice text, bool is_blank)
{
    if (follows_body_rules(parser))
        insert_body_text(parser, text, is_blank);
    else if (LIKELY(is_blank && takes_space(parser)))
        insert_text(parser, text, true);
    else
        return false;
    return true;
}

static ALWAYS_INLINE bool end_current_element(struct parser *parser)
{
    return (follows_body_rules(parser) && end_common_in_body(parser)) ||
           end_common_in_table(parser);
}

/* Nearly every end tag is that of the current element, and then needs no scan and no lookup. */
static ALWAYS_INLINE bool process_own_end_tag(struct parser *parser, struct cursor *cursor)
{
    if (UNLIKELY(!is_known_tag(parser->current->tag)))
        return false;
    const char *name = cursor->position + 2;
    const struct keyword *word = &tag_names.words[parser->current->tag];
    size_t length = word->length;
    struct cursor next = cursor_at(name + length + 1);
    if (UNLIKELY(keyword_agreement(word, vec_load(name)) != length || name[length] != '>') ||
        !end_current_element(parser))
        return false;
    *cursor = next;
    return true;
}

/* The rest return false, with the token read, where it could make may_be_common_token() false. */

/* The tag stays in registers, unless a rule that is not inline needs it as a token. */
static ALWAYS_INLINE bool process_start_tag(struct parser *parser, struct cursor *cursor)
{
    struct token own, *token = &parser->token;
    const char *p = (token->start = cursor->position) + 1;
    if (UNLIKELY(!read_tag(&parser->tokenizer, &p, &own))) {
        token->kind = TOKEN_EOF;
        cursor->position = p;
        return false;
    }
    *cursor = cursor_at(p);
    bool is_common = !UNLIKELY(own.self_closing && parser->tokenizer.xhtml);
    if (LIKELY(is_common && (follows_body_rules(parser)
                                 ? start_common_in_body(parser, own.tag, own.attributes)
                                 : start_common_in_table(parser, own.tag, own.attributes))))
        return true;
    token->kind = TOKEN_START_TAG;
    token->tag = own.tag;
    token->attributes = own.attributes;
    token->self_closing = own.self_closing;
    return is_common && process_table_tag(parser);
}

static NEVER_INLINE bool process_read_token(struct parser *parser)
{
    const struct token *token = &parser->token;
    enum token_kind kind = token->kind;
    if (kind == TOKEN_END_TAG)
        return (token->tag == parser->current->tag && end_current_element(parser)) ||
               process_table_tag(parser);
    if (kind == TOKEN_TEXT && follows_body_rules(parser) && !token->has_nul)
        insert_body_text(parser, token->text, token->is_blank);
    else if (kind == TOKEN_COMMENT && (follows_body_rules(parser) || takes_space(parser)))
        insert_comment(parser, parser->current->value);
    else
        return false;
    return true;
}

static ALWAYS_INLINE bool process_other_token(struct parser *parser, struct cursor *cursor)
{
    *cursor = cursor_at(read_data_token(&parser->tokenizer, cursor->position, &parser->token));
    return process_read_token(parser);
}

bool may_be_common_token(const struct parser *parser)
{
    return parser->tokenizer.state == HTMLRUNS_STATE_DATA &&
           !(parser->open_counts[OPEN_FOREIGN_COUNT] | parser->context.categories) &&
           parser->tokenizer.position != parser->skips_newline_at;
}

/* Takes the text at the cursor, if there is some, and the token after it. */
static ALWAYS_INLINE bool process_next_tokens(struct parser *parser, struct cursor *cursor)
{
    if (*cursor->position != '<') {
        bool is_blank;
        slice text = plain_text_at(*cursor, parser->tokenizer.end, &is_blank);
        if (UNLIKELY(!text.length))
            return process_other_token(parser, cursor);
        cursor->position = slice_end(text);
        if (!process_plain_text(parser, text, is_blank)) {
            make_text_token(&parser->token, text, is_blank);
            return false;
        }
    }
    if (cursor->position[1] == '/' && LIKELY(process_own_end_tag(parser, cursor)))
        return true;
    return LIKELY(is_alpha(cursor->position[1])) ? process_start_tag(parser, cursor)
                                                 : process_other_token(parser, cursor);
}

NEVER_INLINE void process_common_tokens(struct parser *parser)
{
    struct cursor cursor = cursor_at(parser->tokenizer.position);
    while (process_next_tokens(parser, &cursor))
        continue;
    parser->tokenizer.position = cursor.position;
}
