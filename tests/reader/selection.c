/* What a selection keeps, and that any excerpt is a sound text. */
#include "support/examples.h"
#include "support/properties.h"
#include "support/soup.h"

#include <stdio.h>

/* clang-format off */
static const struct example selected[] = {
    {"only its own footnotes", "<a href=x>Menu</a><p class=x>See <a href=y>this</a></p><a href=z>End</a>", "See this[1]\n\n──────────\n[1] y", 0, "footnote"},
    {"no match", "<p>a", ""},
    {"each match on a line", "a <b class=x>b</b> <b class=x>c <i class=x>d</i></b> e", "b\nc d"},
    {"paragraphs keep their gap", "<p class=x>a<div>b</div><div class=x>c</div><div>d</div><div class=x>e</div>", "a\n\nc\ne"},
    {"items keep their numbers", "<ol><li>a<li class=x>b<li>c<li class=x>d</ol>", "2. b\n4. d"},
    {"a part of an item is none", "<ol><li>a <b class=x>b</b></ol>", "b"},
    {"the indent around it goes", "<div style='margin-left:80px'>a<p class=x>b</div>", "b"},
    {"cells alone are lines", "<table border><tr><td>a<td class=x>b<td class=x>c<tr><td>d<td class=x>e</table>", "b\nc\ne"},
    {"a box does not join the row above", "<div><b class=x style=float:left>a</b><b style=float:left>b</b><p>c</p><b style=float:left>d</b><b class=x style=float:left>e</b></div>", "a\n\ne", 40},
    {"a part of a pre keeps its spaces", "<pre>a\n<span class=x>b   c</span></pre>", "b   c"},
};

static const struct example selected_blocks[] = {
    {"rows stay a table", "<table><tr><td>a<td>b<tr class=x><td>c<td>d</table>", "table row cell cell"},
    {"rules inside it stay", "a<hr><div class=x><p>b<hr><p>c</div><hr>d", "paragraph rule paragraph"},
};
/* clang-format on */

static void as_selected(const struct example *example, htmlruns_converter *converter, char *result,
                        size_t size)
{
    assert_int_equal(htmlruns_set_selection(converter, ".x"), HTMLRUNS_OK);
    as_plain(example, converter, result, size);
}

static htmlruns_text convert(htmlruns_converter *converter, const char *html)
{
    htmlruns_text text = {0};
    assert_int_equal(htmlruns_convert(converter, html, strlen(html), &text), HTMLRUNS_OK);
    return text;
}

static void as_block_kinds(const struct example *example, htmlruns_converter *converter,
                           char *result, size_t size)
{
    static const char *const names[] = {[HTMLRUNS_PARAGRAPH] = "paragraph",
                                        [HTMLRUNS_RULE] = "rule",
                                        [HTMLRUNS_TABLE] = "table",
                                        [HTMLRUNS_ROW] = "row",
                                        [HTMLRUNS_CELL] = "cell"};
    assert_int_equal(htmlruns_set_selection(converter, ".x"), HTMLRUNS_OK);
    htmlruns_text text = convert(converter, example->html);
    for (size_t i = 0; i < text.block_count; i++)
        (void)snprintf(result + strlen(result), size - strlen(result), i ? " %s" : "%s",
                       names[text.blocks[i].kind]);
    htmlruns_text_free(&text);
}

static void what_points_into_the_text_follows_it(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    assert_false(htmlruns_add_label(converter, "bold", "b") ||
                 htmlruns_set_selection(converter, "main"));
    htmlruns_text text =
        convert(converter, "<a href=#out id=out><b>Menu</b></a><p><img src=logo.png "
                           "width=99></p><main><img src=photo.png width=99>"
                           "<a href=#in>Go</a> <b id=in>on</b></main><img src=end.png alt=End>");
    assert_string_equal(text.utf8, "Go on");
    assert_true(text.link_count == 1 && text.runs[0].style.link == 1);
    assert_true(text.image_count == 1 && !strcmp(text.image_details[0].src.data, "photo.png"));
    assert_true(text.element_count == 1 && text.elements[0].start == 3 &&
                text.elements[0].end == 5);
    assert_true(text.anchor_count == 1 && text.anchors[0].offset == 3);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

static void a_selection_replaces_the_last_unless_it_is_bad(void **state)
{
    static const struct {
        const char *selector;
        htmlruns_status status;
        const char *expected;
    } steps[] = {{"b", HTMLRUNS_OK, "1"},
                 {"i", HTMLRUNS_OK, "2"},
                 {"b >", HTMLRUNS_ERROR_SELECTOR, "2"},
                 {"body", HTMLRUNS_OK, "1 2"},
                 {"u", HTMLRUNS_OK, ""},
                 {NULL, HTMLRUNS_OK, "1 2"}};
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        assert_int_equal(htmlruns_set_selection(converter, steps[i].selector), steps[i].status);
        htmlruns_text text = convert(converter, "<b>1</b> <i>2</i>");
        assert_string_equal(text.utf8, steps[i].expected);
        htmlruns_text_free(&text);
    }
    htmlruns_converter_free(converter);
}

/* Tag soup, with the pieces that choosing treats specially. */
static size_t make_mail_soup(uint64_t *random, char *html, size_t size)
{
    static const char *const pieces[] = {
        "<blockquote type=cite>",
        "</blockquote>",
        "<div id=divRplyFwdMsg>",
        "<div class=gmail_signature>",
        "<span id=OLK_SRC_BODY_SECTION>",
        "<div class=yahoo_quoted>",
        "<br>&gt; a",
        "<br>-- <br>",
        "</div>",
        "<br>1 May 2024 10:15:<br>",
        "<div class=x>",
        "<td class=x>",
        "<li class=x>",
        "<b class=x>",
        "word ",
        "<main>",
        "<nav>",
        "<h1>",
        "<title>A title</title>",
        "<b itemprop=author>",
        "<p>A sentence that is long enough to count as prose, with a comma."};
    size_t length = 0;
    for (uint32_t count = next_random(random) % 60; count; count--) {
        uint32_t number = next_random(random);
        const char *piece = number % 3 ? soup_piece(number / 3)
                                       : pieces[number / 3 % (sizeof pieces / sizeof *pieces)];
        if (length + strlen(piece) < size)
            length += (size_t)snprintf(html + length, size - length, "%s", piece);
    }
    html[length] = '\0';
    return length;
}

static void every_excerpt_keeps_every_property(void **state)
{
    static const char *const selectors[] = {NULL, NULL, ".x", "td, a", "li > *, tr, p"};
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    assert_false(htmlruns_add_label(converter, "some", "b, td"));
    for (uint64_t seed = 0; seed < 20000; seed++) {
        char html[LONGEST_SOUP];
        uint64_t random = seed;
        size_t length = make_mail_soup(&random, html, sizeof html);
        assert_false(htmlruns_set_selection(converter, selectors[seed % 5]));
        htmlruns_set_reader(converter, seed % 3 == 0);
        htmlruns_set_quotes(converter, (htmlruns_quotes)(seed % 2));
        const char *broken = check_pipeline(converter, html, length, next_random(&random));
        if (broken)
            fail_msg("seed %lu: %s\n%s", (unsigned long)seed, broken, html);
    }
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_points_into_the_text_follows_it),
        cmocka_unit_test(a_selection_replaces_the_last_unless_it_is_bad),
        cmocka_unit_test(every_excerpt_keeps_every_property),
    };
    return RUN_EXAMPLES(selected, as_selected) + RUN_EXAMPLES(selected_blocks, as_block_kinds) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
