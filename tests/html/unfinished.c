/* Input that is still arriving shows nothing that more input takes back. */
#include "support/examples.h"
#include "support/soup.h"

static void expect_text(const char *bytes, const char *charset, const char *expected)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0};
    htmlruns_decoded decoded;
    htmlruns_set_incomplete(converter, true);
    assert_false(htmlruns_decode(converter, bytes, strlen(bytes), charset, &decoded));
    assert_int_equal(decoded.errors, 0);
    assert_false(htmlruns_convert(converter, decoded.utf8, decoded.length, &text));
    assert_string_equal(text.utf8, expected);
    assert_int_equal(strlen(decoded.utf8), decoded.length);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

static void an_unfinished_tail_is_held_back(void **state)
{
    (void)state;
    const char *const prefixes[] = {"a&",
                                    "a&am",
                                    "a&not",
                                    "a&#x1F6",
                                    "a<",
                                    "a</",
                                    "a<b c='",
                                    "a<!-- b -",
                                    "a\xf0\x9f",
                                    "<xmp>a</xm",
                                    "<?xml ?><![CDATA[a]]"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++)
        expect_text(prefixes[i], NULL, "a");
    expect_text("\x89\xef\x8b", "shift_jis", "会");
    expect_text("\x1b$B2q\x1b(", "iso-2022-jp", "会");
}

static void a_finished_tail_is_not(void **state)
{
    (void)state;
    expect_text("a&amp;", NULL, "a&");
    expect_text("a & b < é", NULL, "a & b < é");
    expect_text("see [1]", NULL, "see [1]");
}

/* Decodes and tokenizes, and joins the text tokens. Returns their length. */
static size_t text_of(htmlruns_converter *converter, const char *html, size_t length, char *out)
{
    const htmlruns_token *tokens;
    size_t count, total = 0;
    htmlruns_decoded decoded;
    assert_false(htmlruns_decode(converter, html, length, NULL, &decoded));
    assert_false(htmlruns_tokenize(converter, decoded.utf8, decoded.length, NULL, &tokens, &count));
    for (const htmlruns_token *token = tokens; count--; token++) {
        if (token->kind == HTMLRUNS_TOKEN_TEXT) {
            memcpy(out + total, token->data.data, token->data.length);
            total += token->data.length;
        }
    }
    return total;
}

static void the_text_of_every_prefix_opens_that_of_the_whole(void **state)
{
    static const char *const extras[] = {"</", "<",   "&",         "&#",       "&not",  "in;",
                                         "]",  "]]>", "<![CDATA[", "\xf0\x9f", "<xmp>", "</xmp>"};
    static char whole[3 * LONGEST_SOUP], part[3 * LONGEST_SOUP];
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        char html[LONGEST_SOUP], *end = html;
        uint64_t random = seed;
        for (int i = 0; i < 16; i++) {
            uint32_t choice = next_random(&random);
            end = stpcpy(end, choice % 2 ? soup_piece(choice / 2)
                                         : extras[choice / 2 % (sizeof extras / sizeof *extras)]);
        }
        htmlruns_set_xhtml(converter, seed % 2 && !strstr(html, "<xmp>"));
        htmlruns_set_incomplete(converter, false);
        size_t whole_length = text_of(converter, html, (size_t)(end - html), whole);
        htmlruns_set_incomplete(converter, true);
        for (int length = 0; length <= end - html; length++) {
            size_t part_length = text_of(converter, html, (size_t)length, part);
            if (part_length > whole_length || memcmp(part, whole, part_length) != 0)
                fail_msg("%d bytes of %s", length, html);
        }
    }
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfinished_tail_is_held_back),
        cmocka_unit_test(a_finished_tail_is_not),
        cmocka_unit_test(the_text_of_every_prefix_opens_that_of_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
