/* Every character of the document must come back with its look, its link and its depth, and nothing
 * may come back but those and the text's stand-ins. */
#include "output/markdown_judge.h"

#include "support/soup.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum {
    EMPHASIS = HTMLRUNS_BOLD | HTMLRUNS_ITALIC | HTMLRUNS_STRIKE,
    LOOKS = EMPHASIS | HTMLRUNS_CODE | HTMLRUNS_SUP | HTMLRUNS_SUB | HTMLRUNS_MARK
};

struct letter {
    int32_t c;
    unsigned flags, depth; /* of quotes and items */
    unsigned compared;     /* which flags Markdown can say here */
    const char *href;      /* NULL where Markdown can have no link */
};

struct letters {
    struct letter *items;
    size_t count;
};

static void add_letters(struct letters *letters, const char *p, size_t length, struct letter letter)
{
    for (const char *end = p + length; p < end;) {
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)p, end - p, &letter.c);
        p += size > 0 ? size : 1;
        utf8proc_category_t category = utf8proc_category(letter.c);
        if (letter.c > ' ' && letter.c != 0x34f && category != UTF8PROC_CATEGORY_ZS &&
            category != UTF8PROC_CATEGORY_CF)
            letters->items[letters->count++] = letter;
    }
}

static void place_letter(const htmlruns_text *text, size_t offset, struct letter *letter)
{
    for (size_t i = 0; i < text->block_count;) {
        const htmlruns_block *block = &text->blocks[i];
        bool is_inside = offset >= block->start && offset < block->end;
        i = is_inside ? i + 1 : block->next;
        if (!is_inside)
            continue;
        letter->depth += block->kind == HTMLRUNS_QUOTE || block->kind == HTMLRUNS_ITEM;
        if (block->kind == HTMLRUNS_PRE) {
            letter->compared = 0;
            letter->href = NULL;
            return;
        }
        if (block->kind == HTMLRUNS_HEADING || block->flags & HTMLRUNS_DATA) {
            letter->compared &= ~(unsigned)HTMLRUNS_BOLD;
            return;
        }
    }
}

static void read_text(const htmlruns_text *text, struct letters *letters)
{
    for (const htmlruns_run *run = text->runs; run < text->runs + text->run_count; run++) {
        for (size_t at = run->start, length; at < run->end; at += length) {
            const char *href = htmlruns_run_href(text, run), *p = text->utf8 + at;
            struct letter letter = {.flags = run->style.flags,
                                    .compared = strchr(".,:;?\"'", *p) ? LOOKS & ~EMPHASIS : LOOKS,
                                    .href = href ? href : ""};
            place_letter(text, at, &letter);
            length = (size_t)utf8proc_utf8class[(uint8_t)*p];
            add_letters(letters, p, length, letter);
        }
    }
}

static bool is_script_url(const char *url)
{
    url += strspn(url, " \t\n");
    return strncasecmp(url, "javascript:", 11) == 0 || strncasecmp(url, "vbscript:", 9) == 0 ||
           strncasecmp(url, "data:", 5) == 0;
}

/* Returns false for a tag that we do not write. */
static bool read_tag(const char *tag, unsigned *flags)
{
    static const struct {
        const char *name;
        unsigned flag;
    } tags[] = {{"b>", HTMLRUNS_BOLD},      {"i>", HTMLRUNS_ITALIC},  {"del>", HTMLRUNS_STRIKE},
                {"u>", HTMLRUNS_UNDERLINE}, {"code>", HTMLRUNS_CODE}, {"mark>", HTMLRUNS_MARK},
                {"sup>", HTMLRUNS_SUP},     {"sub>", HTMLRUNS_SUB},   {"br>", 0}};
    bool closes = tag[1] == '/';
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        if (strcmp(tag + 1 + closes, tags[i].name) == 0 &&
            (bool)(*flags & tags[i].flag) == closes) {
            *flags ^= tags[i].flag;
            return true;
        }
    }
    return false;
}

static void add_literal(struct letters *letters, cmark_node *node, struct letter letter)
{
    const char *literal = cmark_node_get_literal(node);
    add_letters(letters, literal, strlen(literal), letter);
}

static const char *read_node(cmark_iter *iterator, struct letters *letters, struct letter *now)
{
    cmark_node *node = cmark_iter_get_node(iterator);
    bool enters = cmark_iter_get_event_type(iterator) == CMARK_EVENT_ENTER;
    const char *url = cmark_node_get_url(node);
    if (url && is_script_url(url))
        return "a script URL";
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_BLOCK: return "a block of HTML";
    case CMARK_NODE_HTML_INLINE:
        return read_tag(cmark_node_get_literal(node), &now->flags) ? NULL : "a stranger's tag";
    case CMARK_NODE_IMAGE: cmark_iter_reset(iterator, node, CMARK_EVENT_EXIT); break;
    case CMARK_NODE_LINK: now->href = enters ? url : ""; break;
    case CMARK_NODE_STRONG: now->flags ^= HTMLRUNS_BOLD; break;
    case CMARK_NODE_EMPH: now->flags ^= HTMLRUNS_ITALIC; break;
    case CMARK_NODE_BLOCK_QUOTE:
    case CMARK_NODE_ITEM: now->depth = enters ? now->depth + 1 : now->depth - 1; break;
    case CMARK_NODE_TEXT:
    case CMARK_NODE_CODE_BLOCK: add_literal(letters, node, *now); break;
    case CMARK_NODE_CODE:
        add_literal(letters, node,
                    (struct letter){0, now->flags | HTMLRUNS_CODE, now->depth, 0, now->href});
        break;
    default:
        if (strcmp(cmark_node_get_type_string(node), "strikethrough") == 0)
            now->flags ^= HTMLRUNS_STRIKE;
    }
    return NULL;
}

static bool is_same_target(const char *href, const char *written)
{
    for (; *href; href++) {
        const char *form = *href == ' ' ? "%20" : href;
        size_t length = *href == ' ' ? 3 : 1;
        if (strncmp(written, form, length) != 0)
            return false;
        written += length;
    }
    return !*written;
}

static bool comes_back_as(const struct letter *own, const struct letter *back, bool links_bare_urls)
{
    if (own->c != back->c || own->flags & HTMLRUNS_GENERATED)
        return own->c == back->c;
    return !((own->flags ^ back->flags) & own->compared) && own->depth == back->depth &&
           (!own->href || (links_bare_urls && !*own->href) ||
            is_same_target(own->href, back->href));
}

static const char *compare_letters(const struct letters *own, const struct letters *back,
                                   bool links_bare_urls)
{
    size_t next = 0;
    for (size_t i = 0; i < own->count; i++) {
        if (own->items[i].flags & HTMLRUNS_GENERATED)
            continue;
        while (next < back->count &&
               !comes_back_as(&own->items[i], &back->items[next], links_bare_urls))
            next++;
        if (next++ == back->count)
            return "a character is lost or changed";
    }
    next = 0;
    for (size_t i = 0; i < own->count && next < back->count; i++)
        next += comes_back_as(&own->items[i], &back->items[next], links_bare_urls);
    return next == back->count ? NULL : "a character is added";
}

static const char *judge(const struct letters *own, const char *markdown, bool links_bare_urls)
{
    static const char *const extensions[] = {"table", "strikethrough", "tasklist", "autolink"};
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_UNSAFE);
    for (size_t i = 0; i < 3U + links_bare_urls; i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *root = cmark_parser_finish(parser);
    cmark_iter *iterator = cmark_iter_new(root);
    struct letters back = {calloc(strlen(markdown) + 1, sizeof *back.items), 0};
    struct letter now = {.href = ""};
    const char *broken = NULL;
    while (!broken && cmark_iter_next(iterator) != CMARK_EVENT_DONE)
        broken = read_node(iterator, &back, &now);
    broken = broken ? broken : compare_letters(own, &back, links_bare_urls);
    free(back.items);
    cmark_iter_free(iterator);
    cmark_node_free(root);
    cmark_parser_free(parser);
    return broken;
}

const char *check_markdown(const htmlruns_text *text, const char *markdown)
{
    struct letters own = {calloc(text->length + 1, sizeof *own.items), 0};
    read_text(text, &own);
    const char *broken = judge(&own, markdown, false);
    broken = broken ? broken : judge(&own, markdown, true);
    free(own.items);
    return broken;
}

/* clang-format off */
static const char *const markdown_pieces[] = {
    "a", "b c", "x", " ", " ", "*", "**", "_", "__", "`", "```", "~", "~~", "\\", "[", "]", "(", ")", "!", "#", "# ",
    "-", "- ", "+ ", "=", "|", ":", ".", ",", "1", "1. ", "2) ", "&gt;", "&lt;", "&lt;hr&gt;", "&amp;", "amp;", "&amp;#42;",
    "[x] ", "[a]: b", "](javascript:x)", "&lt;javascript:x&gt;", "http://e.example/", "www", "www.e.example", "a@e.example",
    "。", "字", "€", "&nbsp;", "&zwj;", "<wbr>", "<br>", "<br>", "<p>",
    "<b>", "</b>", "<b>", "</b>", "<i>", "</i>", "<i>", "</i>", "<s>", "</s>", "<code>", "</code>", "<u>", "</u>",
    "<a href=u>", "</a>", "</a>", "<a href='javascript&amp;colon;x'>", "<a href='javascript\\:x'>", "<a href='<a|b) `\\'>",
    "<a href=http://e.example/>", "<img src='i(' alt='*[a' title='\"|\\'>", "<img src=i alt>",
    "<li><input type=checkbox>", "<li value=7>", "<pre class='language-`'>",
};
/* clang-format on */

const char *markdown_soup_piece(uint32_t number)
{
    const size_t count = sizeof markdown_pieces / sizeof *markdown_pieces;
    return number % 4 ? markdown_pieces[(number - number / 4) % count] : soup_piece(number / 4);
}
