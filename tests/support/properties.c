/* These use utf8proc directly, and none of the library's own scanning. */
#include "support/properties.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { LETTER_BUCKETS = 1024 };

/* Negative for malformed text. */
static int32_t take_character(const char **p, const char *end)
{
    int32_t c;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*p, end - *p, &c);
    *p += length > 0 ? length : 1;
    return length > 0 ? c : -1;
}

static const char *check_string(const char *data, size_t length, bool may_break)
{
    REQUIRE(data[length] == '\0');
    for (const char *p = data; p < data + length;) {
        int32_t c = take_character(&p, data + length);
        REQUIRE(c >= ' ' || (may_break && (c == '\n' || c == '\t')));
        REQUIRE(c < 0x7f || c > 0x9f);
        REQUIRE((c < 0x202a || c > 0x202e) && (c < 0x2066 || c > 0x2069));
    }
    return NULL;
}

static bool is_boundary(const htmlruns_text *text, size_t offset)
{
    return offset <= text->length && (text->utf8[offset] & 0xc0) != 0x80;
}

static const char *check_tables(const htmlruns_text *text)
{
    PASS_ON(check_string(text->title.data, text->title.length, false));
    for (size_t i = 0; i < text->link_count; i++) {
        const char *href = text->links[i].href.data;
        PASS_ON(check_string(href, text->links[i].href.length, false));
        REQUIRE(strncmp(href, "javascript:", 11) != 0 && strncmp(href, "data:", 5) != 0);
    }
    for (size_t i = 0; i < text->image_count; i++)
        PASS_ON(check_string(text->images[i].data, text->images[i].length, false));
    for (size_t i = 0; i < text->language_count; i++)
        PASS_ON(check_string(text->languages[i].data, text->languages[i].length, false));
    return NULL;
}

static const char *check_runs(const htmlruns_text *text)
{
    uint32_t position = 0;
    PASS_ON(check_string(text->utf8, text->length, true));
    REQUIRE(!text->length || text->utf8[text->length - 1] != '\n');
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_run *run = &text->runs[i];
        REQUIRE(run->start == position && run->end > run->start && is_boundary(text, run->end));
        REQUIRE(!position || memcmp(&run->style, &run[-1].style, sizeof run->style) != 0);
        REQUIRE(run->style.link <= text->link_count && run->style.image <= text->image_count);
        position = run->end;
    }
    REQUIRE(position == text->length);
    return check_tables(text);
}

const char *check_text(const htmlruns_text *text)
{
    PASS_ON(check_runs(text));
    REQUIRE(text->utf8[0] != '\n');
    for (size_t i = 0; i < text->block_count; i++) {
        const htmlruns_block *block = &text->blocks[i];
        REQUIRE(block->start <= block->content_start && block->content_start <= block->end);
        REQUIRE(is_boundary(text, block->start) && is_boundary(text, block->content_start) &&
                is_boundary(text, block->end));
        REQUIRE(block->parent < (int32_t)i && block->next > i && block->next <= text->block_count);
        REQUIRE(block->next == text->block_count || text->blocks[block->next].start >= block->end);
        const htmlruns_block *parent = block->parent < 0 ? NULL : &text->blocks[block->parent];
        REQUIRE(!parent || (parent->content_start <= block->start && block->end <= parent->end &&
                            block->next <= parent->next));
    }
    for (size_t i = 0; i < text->anchor_count; i++)
        REQUIRE(is_boundary(text, text->anchors[i].offset));
    return NULL;
}

/* Counts the document's own letters by character and style. Scripts may change their shape. */
static void count_letters(const htmlruns_text *text, int32_t *counts, int32_t step)
{
    for (size_t i = 0; i < text->run_count; i++) {
        const htmlruns_run *run = &text->runs[i];
        if (run->style.flags & (HTMLRUNS_GENERATED | HTMLRUNS_SUP | HTMLRUNS_SUB))
            continue;
        uint32_t style = run->style.flags * 31U + run->style.color * 7 + run->style.background * 3 +
                         run->style.labels;
        for (const char *p = text->utf8 + run->start; p < text->utf8 + run->end;) {
            int32_t c = take_character(&p, text->utf8 + run->end);
            if (utf8proc_category(c) < UTF8PROC_CATEGORY_ZS && c != 0x34f)
                counts[((uint32_t)c + style * 131) % LETTER_BUCKETS] += step;
        }
    }
}

/* A lower bound, and whether some cluster is too wide to be placed at all. */
static size_t count_columns(const char *p, const char *end, unsigned width, bool *has_huge_cluster)
{
    size_t columns = 0, cluster = 0;
    for (int32_t previous = ' ', state = 0; p < end;) {
        int32_t c = take_character(&p, end);
        bool starts_cluster = utf8proc_grapheme_break_stateful(previous, c, &state);
        cluster = (starts_cluster ? 0 : cluster) + 2;
        columns += starts_cluster && (c < 0x1160 || c > 0x11ff) ? (size_t)utf8proc_charwidth(c) : 0;
        *has_huge_cluster |=
            c >= 0x80 && cluster > (width + 1) / 4 && !(starts_cluster && width > 1);
        previous = c;
    }
    return columns;
}

static bool has_url(const htmlruns_text *text, const htmlruns_line *line, const htmlruns_run **run)
{
    while ((*run)->end <= line->start)
        ++*run;
    for (const htmlruns_run *own = *run;
         own < text->runs + text->run_count && own->start < line->end; own++)
        if (own->style.role == HTMLRUNS_ROLE_URL)
            return true;
    for (uint32_t i = line->start; i + 2 < line->end; i++)
        if (memcmp(text->utf8 + i, "://", 3) == 0)
            return true;
    return false;
}

static bool has_code(const htmlruns_text *text)
{
    for (size_t i = 0; i < text->block_count; i++)
        if (text->blocks[i].kind == HTMLRUNS_PRE)
            return true;
    return false;
}

const char *check_layout(const htmlruns_text *text, const htmlruns_text *laid_out,
                         const htmlruns_layout_options *options)
{
    PASS_ON(check_runs(laid_out));
    REQUIRE(laid_out->utf8[0] != '\n' || options->first_indent);
    REQUIRE(!options->max_lines || laid_out->line_count <= options->max_lines);
    unsigned width = options->width;
    uint32_t position = 0, source = 0;
    const htmlruns_run *run = laid_out->runs;
    for (size_t i = 0; i < laid_out->line_count; i++) {
        const htmlruns_line *line = &laid_out->lines[i];
        const char *start = laid_out->utf8 + line->start, *end = laid_out->utf8 + line->end;
        bool has_huge_cluster = false;
        REQUIRE(line->start == position && start + strcspn(start, "\n\t") == end);
        REQUIRE(start == end || end[-1] != ' ');
        REQUIRE(line->source >= source && is_boundary(text, line->source));
        REQUIRE(count_columns(start, end, width, &has_huge_cluster) <= line->width ||
                options->measure);
        size_t edge = line->width + (i || start == end ? 0 : options->first_indent);
        REQUIRE(!width || edge <= width || has_huge_cluster ||
                (options->overflow == HTMLRUNS_OVERFLOW_KEEP && has_code(text)) ||
                (options->overflow != HTMLRUNS_OVERFLOW_BREAK && has_url(laid_out, line, &run)));
        position = line->end + 1;
        source = line->source;
    }
    REQUIRE(position == laid_out->length + (laid_out->length > 0));

    int32_t surplus[LETTER_BUCKETS] = {0};
    count_letters(text, surplus, -1);
    count_letters(laid_out, surplus, 1);
    for (size_t i = 0; i < LETTER_BUCKETS && !options->max_lines && !options->concealed; i++)
        REQUIRE(surplus[i] >= 0);
    return NULL;
}

static bool shows_something(const htmlruns_text *text, const htmlruns_run *run)
{
    for (const char *p = text->utf8 + run->start; p < text->utf8 + run->end;) {
        int32_t c = take_character(&p, text->utf8 + run->end);
        if (utf8proc_category(c) < UTF8PROC_CATEGORY_ZS && c != 0x34f)
            return true;
    }
    return false;
}

/* Whether the list has the line "[number] href", in which a space is "%20". */
static bool lists_footnote(const htmlruns_text *laid_out, const htmlruns_link *link)
{
    char mark[16];
    int length = snprintf(mark, sizeof mark, "\n[%u] ", (unsigned)link->footnote);
    const char *listed = NULL;
    for (const char *p = laid_out->utf8; (p = strstr(p, mark)); p++)
        listed = p + length;
    for (const char *p = link->href.data; listed && *p; p++) {
        size_t size = *p == ' ' ? 3 : 1;
        listed = strncmp(listed, *p == ' ' ? "%20" : p, size) == 0 ? listed + size : NULL;
    }
    return listed && (*listed == '\n' || !*listed);
}

/* Whether some text of the link is its target, with no letter or digit against it. */
static bool spells_target(const htmlruns_text *text, uint32_t link)
{
    const char *href = text->links[link - 1].href.data;
    if (strncasecmp(href, "tel:", 4) == 0)
        return true; /* people write a number in many ways */
    const char *colon = strchr(href, ':');
    href = colon ? colon + 1 + strspn(colon + 1, "/") : href;
    size_t length = strlen(href);
    length -= length && href[length - 1] == '/';
    for (const htmlruns_run *run = text->runs; run < text->runs + text->run_count; run++)
        for (const char *p = text->utf8 + run->start;
             run->style.link == link && p < text->utf8 + run->end; p++)
            if (strncmp(p, href, length) == 0 && !isalnum((unsigned char)p[length]) &&
                (p == text->utf8 || !isalnum((unsigned char)p[-1])))
                return true;
    return false;
}

/* With footnotes, a reader can tell where each link that leaves the document goes. */
static const char *check_link_targets(const htmlruns_text *text, const htmlruns_text *laid_out)
{
    for (const htmlruns_run *run = text->runs; run < text->runs + text->run_count; run++) {
        const htmlruns_link *link = run->style.link ? &laid_out->links[run->style.link - 1] : NULL;
        if (link && link->href.length && link->href.data[0] != '#' && shows_something(text, run))
            REQUIRE(link->footnote ? lists_footnote(laid_out, link)
                                   : spells_target(text, run->style.link));
    }
    return NULL;
}

/* Without its SGR and OSC 8 sequences it is the laid-out text, and every line closes its own. */
static const char *check_ansi(const htmlruns_text *laid_out, const htmlruns_output *ansi)
{
    const char *expected = laid_out->utf8;
    bool is_styled = false, is_linked = false;
    for (const char *p = ansi->data; p < ansi->data + ansi->length; p++) {
        if (strncmp(p, "\x1b[", 2) == 0) {
            is_styled = strncmp(p, "\x1b[0m", 4) != 0;
            p += 2 + strspn(p + 2, "0123456789;");
            REQUIRE(*p == 'm');
        } else if (strncmp(p, "\x1b]8;", 4) == 0) {
            is_linked = p[4] != ';';
            for (p++; *p > ' ' && *p <= '~';)
                p++;
            REQUIRE(p[0] == '\x1b' && p[1] == '\\');
            p++;
        } else {
            REQUIRE(*p != '\n' || (!is_styled && !is_linked));
            REQUIRE(expected <= laid_out->utf8 + laid_out->length &&
                    *p == (*expected ? *expected : '\n'));
            expected++;
        }
    }
    REQUIRE(expected == laid_out->utf8 + laid_out->length + (laid_out->length > 0));
    return NULL;
}

/* One line, whose strings end and whose brackets pair up outside them. */
static const char *check_json(const htmlruns_output *json)
{
    long depth = 0;
    bool in_string = false;
    PASS_ON(check_string(json->data, json->length, true));
    REQUIRE(strcspn(json->data, "\n\t") + 1 == json->length);
    for (const char *p = json->data; *p != '\n'; p++) {
        if (in_string && *p == '\\') {
            p++;
            REQUIRE(strchr("\"\\nt", *p));
        } else if (*p == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            REQUIRE(strchr("{}[],:-0123456789true", *p));
            depth += (*p == '{' || *p == '[') - (*p == '}' || *p == ']');
        }
    }
    REQUIRE(depth == 0 && !in_string);
    return NULL;
}

static const char *check_outputs(const htmlruns_text *text, const htmlruns_text *laid_out,
                                 uint32_t choice, htmlruns_output *output)
{
    htmlruns_unit unit = (htmlruns_unit)(choice / 4 % 3);
    if (!htmlruns_write_ansi(
            laid_out, &(htmlruns_ansi_options){.colors = (htmlruns_colors)(choice % 4)}, output))
        PASS_ON(check_ansi(laid_out, output));
    if (!htmlruns_write_json(text, unit, output))
        PASS_ON(check_json(output));
    if (!htmlruns_write_layout_json(laid_out, text, unit, output))
        PASS_ON(check_json(output));
    return NULL;
}

const char *check_pipeline(htmlruns_converter *converter, const char *html, size_t length,
                           uint32_t choice)
{
    htmlruns_layout_options options = {.width = choice % 100,
                                       .links = (htmlruns_links)(choice / 100 % 5),
                                       .plain = choice / 500 % 2,
                                       .overflow = (htmlruns_overflow)(choice / 12000 % 3)};
    htmlruns_text text = {0}, laid_out = {0};
    htmlruns_output output = {0};
    htmlruns_status status = htmlruns_convert(converter, html, length, &text);
    const char *broken = check_text(&text);
    if (!broken && !status && !(status = htmlruns_layout(&text, &options, &laid_out)))
        broken = check_layout(&text, &laid_out, &options);
    if (!broken && !status && options.links == HTMLRUNS_LINKS_FOOTNOTE &&
        options.overflow != HTMLRUNS_OVERFLOW_BREAK)
        broken = check_link_targets(&text, &laid_out);
    if (!broken && !status)
        broken = check_outputs(&text, &laid_out, choice / 1000, &output);
    htmlruns_output_free(&output);
    htmlruns_text_free(&laid_out);
    htmlruns_text_free(&text);
    bool is_limit = status == HTMLRUNS_ERROR_WORK_LIMIT || status == HTMLRUNS_ERROR_DEPTH_LIMIT;
    return broken || !status || is_limit ? broken : htmlruns_status_message(status);
}
