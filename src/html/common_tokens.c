/* The parser's inner loop. It has the tokenizer and the commonest rules of the insertion modes
 * inline, and leaves to the dispatcher each token that may need any of its checks. */
#include "html/modes.h"

static bool follows_body_rules(const struct parser *parser)
{
    return is_among(parser->mode, 1 << MODE_IN_BODY | 1 << MODE_IN_CELL);
}

static bool follows_table_rules(const struct parser *parser)
{
    return is_among(parser->mode, 1 << MODE_IN_TABLE | 1 << MODE_IN_TABLE_BODY | 1 << MODE_IN_ROW);
}

/* No mode lets a table's tag open foreign content or raw text. */
static bool process_table_tag(struct parser *parser)
{
    if (!tag_is(parser->token.tag, TABLE_PART | FOSTERS))
        return false;
    run_insertion_modes(parser, NULL);
    return true;
}

/* Returns false, and does nothing, for a token that could make may_be_common_token() false. */
static ALWAYS_INLINE bool process_common_token(struct parser *parser, enum token_kind kind)
{
    const struct token *token = &parser->token;
    if (kind == TOKEN_TEXT && follows_body_rules(parser) && !token->has_nul) {
        insert_body_text(parser, token->text);
        return true;
    }
    if (kind == TOKEN_TEXT)
        return follows_table_rules(parser) && text_in_table(parser) == DONE;
    if (kind == TOKEN_START_TAG && !(token->self_closing & parser->tokenizer.xhtml))
        return (follows_body_rules(parser) ? start_common_in_body(parser)
                                           : start_common_in_table(parser)) ||
               process_table_tag(parser);
    if (kind == TOKEN_END_TAG)
        return (follows_body_rules(parser) && end_common_in_body(parser)) ||
               end_common_in_table(parser) || process_table_tag(parser);
    if (kind != TOKEN_COMMENT || !(follows_body_rules(parser) || follows_table_rules(parser)))
        return false;
    insert_comment(parser, parser->current.value);
    return true;
}

bool may_be_common_token(const struct parser *parser)
{
    return parser->tokenizer.state == HTMLRUNS_STATE_DATA &&
           !(parser->open_counts[OPEN_FOREIGN_COUNT] | parser->context.categories) &&
           parser->tokenizer.position != parser->skips_newline_at;
}

NEVER_INLINE void process_common_tokens(struct parser *parser)
{
    const char *p = parser->tokenizer.position;
    while (process_common_token(
        parser, read_data_token(&parser->tokenizer, &p, parser->current.tag, &parser->token)))
        continue;
    parser->tokenizer.position = p;
}
