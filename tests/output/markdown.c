/* Markdown: how it reads, and that cmark-gfm reads it back as the text. */
#include "output/markdown_judge.h"
#include "support/examples.h"
#include "support/soup.h"

#include <stdio.h>
#include <stdlib.h>

/* clang-format off */
static const struct example spans[] = {
    {"blanks stay outside emphasis", "Very<b> hot&nbsp;</b>and <i>fresh</i>", "Very **hot**\u00a0and *fresh*"},
    {"emphasis is never empty", "a<b> </b>b<i></i>", "a b"},
    {"neighbours are joined", "<b>a</b> <b style=color:red>b</b><strong>c</strong>", "**a bc**"},
    {"the longer span is outside", "<i><b>a</b> b</i>, <b><i>c</i></b>", "***a** b*, ***c***"},
    {"emphasis inside a word", "un<b>believ</b>able <s>no</s>", "un**believ**able ~~no~~"},
    {"tags where a delimiter would be text", "<b>注意：</b>请", "<b>注意：</b>请"},
    {"stars that would close the wrong span", "<i><b>a</b> b<b>c</b></i>", "***a** b<b>c</b>*"},
    {"a comma is not worth tags", "a<b>,</b> b", "a, b"},
    {"tags for what Markdown lacks", "x<sup>2</sup> H<sub>2</sub> <u>a</u> <mark>b</mark>",
     "x<sup>2</sup> H<sub>2</sub> <u>a</u> <mark>b</mark>"},
    {"code keeps its backticks", "<code>a*b</code> <code>`c`</code>", "`a*b` `` `c` ``"},
    {"emphasis does not split a link", "<b>a <a href=u>b</b> c</a>", "**a** [**b** c](u)"},
    {"a link's underline is implied", "<a href=u><u>a</u></a>", "[a](u)"},
    {"a URL as its own text", "<a href=https://e.example/a_>https://e.example/a_</a>", "<https://e.example/a_>"},
    {"a target's spaces and parentheses", "<a href='a b(c)'>x</a> <a href='d)'>y</a>", "[x](a%20b(c)) [y](d\\))"},
    {"a script link is only text", "<a href=javascript:go()>run</a>", "run"},
    {"a reference cannot make a scheme", "<a href='javascript&amp;colon;x'>a</a>", "[a](javascript&amp;colon;x)"},
    {"an image with its title", "<img src=a.png alt='A [cat]' title='\"Tom\"'>", "![A \\[cat\\]](a.png \"\\\"Tom\\\"\")"},
    {"a caret does not turn an image into a link", "<a href=u><img src=a.png alt=' ^_^'></a>", "[![\\^\\_^](a.png)](u)"},
    {"a picture without words", "<p>a<img src=b.png>c<p><img src=d.png><h1>e", "a![](b.png)c\n\n![](d.png)\n\n# e"},
    {"a picture that is all of a link", "<a href=https://e.example/><img src=a.png></a>", "[![e.example](a.png)](https://e.example/)"},
    {"no pixels, spacers or icons", "a<img src=p width=1 height=1><img src=q width=0 height=0><img src=s width=600 height=8>", "a"},
    {"an emoji image is its character", "<img src=a.png alt=🍰>", "🍰"},
};

static const struct example escapes[] = {
    {"prose needs none", "snake_case, 2 * 3, a < b, R&D, C:\\Users, [1], a|b, #1, 3.5 - done!",
     "snake_case, 2 * 3, a < b, R&D, C:\\Users, [1], a|b, #1, 3.5 - done!"},
    {"inline markup", "*a* _b_ `c` ~d~ &lt;e> &amp;amp; [f](g)", "\\*a\\* _b\\_ \\`c\\` \\~d\\~ \\<e> \\&amp; [f]\\(g)"},
    {"block markup", "1. a<br># b<br>- c<br>> d<br>===<br>|-|", "1\\. a  \n\\# b  \n\\- c  \n\\> d  \n\\===  \n\\|-|"},
    {"a link definition", "[a]: b", "[a]\\: b"},
    {"a link definition that ends in code", "<a href=u><code>a]:b</code></a>", "[<code>a\\]\\:b</code>](u)"},
    {"a link is not made an image", "Hi!<a href=u>a</a>", "Hi\\![a](u)"},
    {"a box that is only text", "<li>[x] a", "- \\[x] a"},
    {"a heading's last hash", "<h1>C#</h1><h1>a #</h1>", "# C#\n\n# a \\#"},
    {"a bare URL is left alone", "see http://e.example/a_b?c&d", "see http://e.example/a_b?c&d"},
    {"a bare URL cannot swallow an escape", "http://e.example/&lt;hr>", "http\\://e.example/\\<hr>"},
};

static const struct example blocks[] = {
    {"paragraphs and breaks", "<p style=margin:0>a<br>b<p style=margin:0>c<p>&nbsp;<hr>d", "a  \nb\n\nc\n\n---\n\nd"},
    {"a heading is one line, and not bold", "<h2><b>a</b><br><i>b</i></h2>", "## a *b*"},
    {"quotes", "<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote>", "> a\n>\n> > b\n>\n> c"},
    {"nested lists are tight", "<ol start=9><li>a<ul><li>b</ul><li>c<ol><li>d</ol></ol>e", "9. a\n   - b\n10. c\n    1. d\n\ne"},
    {"an item of two paragraphs", "<ul><li><p>a<p>b<li>c</ul>", "- a\n\n  b\n\n- c"},
    {"numbers that start again", "<ol><li>a</ol><ol><li>b</ol>", "1. a\n\n1) b"},
    {"an empty item leaves nothing", "<ul><li><li>a</ul><blockquote></blockquote>", "- a"},
    {"a rule in an item", "<ul><li><hr></ul>", "- ***"},
    {"a fence is longer than its code's", "<pre class=language-sh>a\n\n```\n&nbsp;<b>b</b></pre>", "````sh\na\n\n```\n b\n````"},
    {"code in a quote", "<blockquote><pre>a\n\n b</pre>", "> ```\n> a\n>\n>  b\n> ```"},
    {"a table of data", "<table><caption>Tea<tr><th>Kind<th>Cost<tr><td>抹茶|<br>b<td align=right>12</table>",
     "Tea\n\n| Kind        | Cost |\n| ----------- | ---: |\n| 抹茶\\|<br>b |   12 |"},
    {"cells that span", "<table><tr><th colspan=2>a<th>b<tr><td rowspan=2>c<td>d<td>e<tr><td>f<td>g</table>",
     "| a   |     | b   |\n| --- | --- | --- |\n| c   | d   | e   |\n|     | f   | g   |"},
    {"a layout table", "<table role=presentation><tr><td><h1>a</h1><td>b<tr><td>Total<td>12</table>", "# a\n\nb\n\nTotal 12"},
};
/* clang-format on */

static void as_markdown(const struct example *example, htmlruns_converter *converter, char *result,
                        size_t size)
{
    htmlruns_text text = {0};
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_convert(converter, example->html, strlen(example->html), &text),
                     HTMLRUNS_OK);
    assert_int_equal(htmlruns_write_markdown(&text, &output), HTMLRUNS_OK);
    assert_null(check_markdown(&text, output.data));
    assert_int_equal(output.data[output.length - 1], '\n');
    (void)snprintf(result, size, "%.*s", (int)output.length - 1, output.data);
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
}

struct fixture {
    htmlruns_converter *converter;
    htmlruns_text text;
    htmlruns_output output;
};

static htmlruns_status to_markdown(struct fixture *fixture, const char *html)
{
    assert_int_equal(htmlruns_convert(fixture->converter, html, strlen(html), &fixture->text),
                     HTMLRUNS_OK);
    return htmlruns_write_markdown(&fixture->text, &fixture->output);
}

static void soup_reads_back_as_its_text(void **state)
{
    struct fixture *fixture = *state;
    const char *setting = getenv("SOUP_SEEDS");
    for (uint64_t seed = 0, seeds = setting ? strtoull(setting, NULL, 10) : 20000; seed < seeds;
         seed++) {
        char html[LONGEST_SOUP] = "", *end = html;
        uint64_t random = seed;
        for (uint32_t left = 1 + next_random(&random) % 40; left; left--)
            end = stpcpy(end, markdown_soup_piece(next_random(&random)));
        if (seed % 8 == 0)
            make_soup(seed, html);
        assert_int_equal(to_markdown(fixture, html), HTMLRUNS_OK);
        const char *broken = check_markdown(&fixture->text, fixture->output.data);
        if (broken)
            fail_msg("seed %lu: %s\n%s\n%s", (unsigned long)seed, broken, html,
                     fixture->output.data);
    }
}

static void the_judge_sees_faults(void **state)
{
    static const char *const faulty[] = {"*a* \\*b\\* ",
                                         "**a** *b*",
                                         "**a** \\*b\\* c",
                                         "> **a** \\*b\\*",
                                         "[**a**](u) \\*b\\*",
                                         "**a** \\*b\\*<hr>",
                                         "**a** \\*b\\*[](javascript:x)"};
    struct fixture *fixture = *state;
    assert_int_equal(to_markdown(fixture, "<b>a</b> *b*"), HTMLRUNS_OK);
    assert_null(check_markdown(&fixture->text, "**a** \\*b\\*"));
    for (size_t i = 0; i < sizeof faulty / sizeof *faulty; i++)
        assert_non_null(check_markdown(&fixture->text, faulty[i]));
}

static void output_that_outgrows_the_input_is_refused(void **state)
{
    /* A start, a part that is repeated, a middle, and another. */
    static const char *const shapes[][4] = {{"", "<blockquote>", "", "a<br>"},
                                            {"<a href=", "uuuuuuuu", ">", "a<br>"},
                                            {"<table><tr>", "<th>a", "", "<tr><td>b"}};
    enum { REPEATS = 10000 };
    static char html[24 * REPEATS];
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        char *end = html;
        for (size_t part = 0; part < 4; part++)
            for (size_t left = part % 2 ? REPEATS : 1; left; left--)
                end = stpcpy(end, shapes[i][part]);
        assert_int_equal(to_markdown(*state, html), HTMLRUNS_ERROR_WORK_LIMIT);
    }
}

static void no_code_can_end_its_fence(void **state)
{
    struct fixture *fixture = *state;
    char html[400] = "<pre>";
    stpcpy((char *)memset(html + 5, '`', 300) + 300, "\n&lt;hr>");
    assert_int_equal(to_markdown(fixture, html), HTMLRUNS_OK);
    assert_null(check_markdown(&fixture->text, fixture->output.data));
}

static void laid_out_text_is_refused(void **state)
{
    struct fixture *fixture = *state;
    htmlruns_text laid_out = {0};
    assert_false(to_markdown(fixture, "a") || htmlruns_layout(&fixture->text, NULL, &laid_out));
    assert_int_equal(htmlruns_write_markdown(&laid_out, &fixture->output), HTMLRUNS_ERROR_ARGUMENT);
    htmlruns_text_free(&laid_out);
}

static void images_can_be_left_out(void **state)
{
    struct fixture *fixture = *state;
    htmlruns_set_images(fixture->converter, HTMLRUNS_IMAGES_NONE);
    assert_int_equal(to_markdown(fixture, "<img src=a.png alt=b><img src=c.png>"), HTMLRUNS_OK);
    assert_string_equal(fixture->output.data, "");
    htmlruns_set_images(fixture->converter, HTMLRUNS_IMAGES_ALT);
}

int main(void)
{
    struct fixture fixture = {htmlruns_converter_new(NULL)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(soup_reads_back_as_its_text, &fixture),
        cmocka_unit_test_prestate(the_judge_sees_faults, &fixture),
        cmocka_unit_test_prestate(output_that_outgrows_the_input_is_refused, &fixture),
        cmocka_unit_test_prestate(no_code_can_end_its_fence, &fixture),
        cmocka_unit_test_prestate(laid_out_text_is_refused, &fixture),
        cmocka_unit_test_prestate(images_can_be_left_out, &fixture),
    };
    int failed = RUN_EXAMPLES(spans, as_markdown) + RUN_EXAMPLES(escapes, as_markdown) +
                 RUN_EXAMPLES(blocks, as_markdown) + cmocka_run_group_tests(tests, NULL, NULL);
    htmlruns_output_free(&fixture.output);
    htmlruns_text_free(&fixture.text);
    htmlruns_converter_free(fixture.converter);
    return failed;
}
