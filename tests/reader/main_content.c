/* What the reader view keeps of each kind of page, and what a page declares about itself. */
#include "support/examples.h"

#include <stdio.h>

#define PROSE(word)                                                                             \
    "<p>" word                                                                                  \
    " is where the river turns north, and the path, which has followed it all morning, climbs " \
    "away through beech woods to the ridge. Walkers rest here, fill their bottles, and look "   \
    "back.</p>"
#define MENU                                                                                \
    "<nav><ul><li><a href=/>Home</a><li><a href=/news>News</a><li><a href=/sport>Sport</a>" \
    "<li><a href=/shop>Shop</a></ul></nav>"
#define FOOTER \
    "<footer><p>Copyright 2024. All rights reserved.</p><a href=/terms>Terms</a></footer>"
#define PAGE(title, body) "<title>" title "</title>" MENU body FOOTER
#define POST(name, word)                                                                    \
    "<div class=message><div class=user><a href=/u>" name "</a><div>Posts: 120</div></div>" \
    "<div class=message-body>" PROSE(                                                       \
        word) "</div><div class=actions><a href=/q>Quote</a></div></div>"
#define JSON_LD(json) "<script type=application/ld+json>" json "</script>"

/* clang-format off */
/* The result is the first word of each line. */
static const struct example pages[] = {
    {"an article under its title", PAGE("Ridge walks", "<div class=breadcrumb><a href=/>Back</a></div><article><h1>Ridge walks</h1>" PROSE("One") PROSE("Two") PROSE("Three")
     "<div class=share><a href=/s>Share</a></div></article><aside><h2>Popular</h2><a href=/a>Other walks</a></aside>"), "Ridge One Two Three"},
    {"with its headings, lists, code and tables", PAGE("Ridge walks", "<main><h1>Ridge walks</h1>" PROSE("One") "<h2>Kit</h2><ul><li>Map<li><a href=/b>Boots</a></ul><pre>go\nstop</pre>"
     "<table><tr><th>Day<th>Miles<tr><td>1<td>12</table>" PROSE("Two") PROSE("Three") "</main>"), "Ridge One Kit • • go stop Day 1 Two Three"},
    {"without its comments", PAGE("Ridge walks", "<article><h1>Ridge walks</h1>" PROSE("One") PROSE("Two") PROSE("Three") "</article>"
     "<div id=comments><h2>Comments</h2><div class=comment>" PROSE("Lovely") "</div></div>"), "Ridge One Two Three"},
    {"a title that is only declared", "<meta property=og:site_name content=Hills>" PAGE("Summits | Hills", "<div>" PROSE("One") PROSE("Two") "</div>"), "Summits One Two"},
    {"every post, after its writer", "<link rel=canonical href=https://example.org/forum/1>" PAGE("Ridge walks", "<h1>Ridge walks</h1><div>" POST("Kim", "One") POST("Jo", "Two") POST("Al", "Three") "</div>"),
     "Ridge Kim One Jo Two Al Three"},
    {"a snippet stays whole", PROSE("One") "<div class=share><a href=/s>Share</a></div>" FOOTER, "One Share Copyright Terms"},
    {"a mail stays whole", "<title>News</title><div class=nav><a href=https://example.org>View</a></div>" PROSE("One") "<div class=footer>Unsubscribe</div>", "View One Unsubscribe"},
    {"a front page stays whole", "<link rel=canonical href=https://example.org/>" PAGE("Hills", PROSE("One")), "• • • • One Copyright Terms"},
    {"nothing but furniture stays whole", PAGE("Hills", ""), "• • • • Copyright Terms"},
    {"no text", "<title>Hills</title><main></main>", ""},
};

/* The result is "author|date|site name". */
static const struct example declarations[] = {
    {"none", "a", "||"},
    {"meta tags", "<meta name=author content=' Kim  Lee'><meta property=article:published_time content=2024-05-03><meta property=og:site_name content='A &amp; B'>", "Kim Lee|2024-05-03|A & B"},
    {"an address is no author", "<meta property=article:author content=https://example.org/kim>", "||"},
    {"json-ld", JSON_LD("{\"@type\":\"Article\",\"author\":[{\"name\":\"Zo\\u00eb \\ud83d\\ude00\"}],\"datePublished\":\"2024\",\"publisher\":{\"name\":\"\\\"Hills\\\"\"}}"), "Zoë 😀|2024|\"Hills\""},
    {"an author by reference", JSON_LD("{\"@graph\":[{\"author\":{\"@id\":\"#k\"}},{\"@type\":\"Person\",\"@id\":\"#j\",\"name\":\"Jo\"},{\"@type\":\"Person\",\"@id\":\"#k\",\"name\":\"Kim\"}]}"), "Kim||"},
    {"a review's are not the page's", JSON_LD("{\"review\":[{\"author\":\"Jo\",\"datePublished\":\"2020\"}]}") "<p itemprop=review><b itemprop=author>Al</b>", "||"},
    {"json that is cut short", JSON_LD("{\"author\":\"Kim\",\"x\":[[{\"y\":\"\\"), "Kim||"},
    {"controls are dropped", JSON_LD("{\"author\":\"K\\u001b[1m\\nL\"}"), "K[1m L||"},
    {"microdata", "<p itemprop=author>By <b itemprop=name>Kim</b></p><time itemprop=datePublished datetime=2024-05-03>May</time>", "Kim|2024-05-03|"},
};
/* clang-format on */

static htmlruns_text read_page(htmlruns_converter *converter, const char *html)
{
    htmlruns_text text = {0};
    htmlruns_set_reader(converter, true);
    assert_int_equal(htmlruns_convert(converter, html, strlen(html), &text), HTMLRUNS_OK);
    return text;
}

static void as_first_words(const struct example *example, htmlruns_converter *converter,
                           char *result, size_t size)
{
    htmlruns_text text = read_page(converter, example->html);
    for (const char *p = text.utf8; *p; p += strspn(p, "\n")) {
        (void)snprintf(result + strlen(result), size - strlen(result), "%s%.*s", *result ? " " : "",
                       (int)strcspn(p, " \t\n"), p);
        p += strcspn(p, "\n");
    }
    htmlruns_text_free(&text);
}

static void as_metadata(const struct example *example, htmlruns_converter *converter, char *result,
                        size_t size)
{
    htmlruns_text text = read_page(converter, example->html);
    (void)snprintf(result, size, "%s|%s|%s", text.metadata->author.data, text.metadata->date.data,
                   text.metadata->site_name.data);
    htmlruns_text_free(&text);
}

static void a_declared_title_is_a_heading_without_the_site(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = read_page(converter, pages[3].html);
    assert_true(text.blocks[0].kind == HTMLRUNS_HEADING && text.blocks[0].end == strlen("Summits"));
    assert_true(text.runs[0].style.flags & HTMLRUNS_GENERATED);
    assert_int_equal(text.link_count, 0);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declared_title_is_a_heading_without_the_site)};
    return RUN_EXAMPLES(pages, as_first_words) + RUN_EXAMPLES(declarations, as_metadata) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
