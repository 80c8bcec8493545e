/* The layout options that apps use: overflow, a nick's indent, few lines, masks, boxes, a measure.
 */
#include "support/examples.h"
#include "support/properties.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned two_columns_each(void *context, const char *cluster, size_t length)
{
    (void)context;
    unsigned columns = 0;
    for (size_t i = 0; i < length; i++)
        columns += (cluster[i] & 0xc0) == 0x80 ? 0 : 2;
    return columns;
}

static htmlruns_cells a_cell_for_ten_pixels(void *context, const htmlruns_image *image,
                                            unsigned columns)
{
    (void)context;
    (void)columns;
    return (htmlruns_cells){image->width / 10, image->height / 10};
}

static unsigned number_after(const char *setting, const char *name)
{
    const char *found = strstr(setting, name);
    return found ? (unsigned)strtoul(found + strlen(name), NULL, 10) : 0;
}

/* <u> is concealed. Boxes follow the text, as " image@line,column:columns*rows". */
static void with_options(const struct example *example, htmlruns_converter *converter, char *result,
                         size_t size)
{
    const char *setting = example->setting ? example->setting : "";
    htmlruns_layout_options options = {
        .width = example->width,
        .links = strstr(setting, "inline") ? HTMLRUNS_LINKS_INLINE : HTMLRUNS_LINKS_FOOTNOTE,
        .overflow = strstr(setting, "keep")    ? HTMLRUNS_OVERFLOW_KEEP
                    : strstr(setting, "break") ? HTMLRUNS_OVERFLOW_BREAK
                                               : HTMLRUNS_OVERFLOW_URLS,
        .text_marks = strstr(setting, "marks"),
        .max_lines = number_after(setting, "lines="),
        .first_indent = number_after(setting, "indent="),
        .concealed = strstr(example->html, "<u>") != NULL,
        .measure = strstr(setting, "wide") ? two_columns_each : NULL,
        .image_box = a_cell_for_ten_pixels};
    htmlruns_text text = {0}, page = {0};
    assert_false(htmlruns_add_label(converter, "spoiler", "u") ||
                 htmlruns_convert(converter, example->html, strlen(example->html), &text) ||
                 htmlruns_layout(&text, &options, &page));
    const char *broken = check_layout(&text, &page, &options);
    assert_string_equal(broken ? broken : "", "");
    size_t length = (size_t)snprintf(result, size, "%s", page.utf8);
    for (size_t i = 0; i < page.box_count; i++) {
        const htmlruns_box *box = &page.boxes[i];
        length += (size_t)snprintf(result + length, size - length, " %u@%u,%u:%u*%u", box->image,
                                   box->line, box->column, box->columns, box->rows);
    }
    htmlruns_text_free(&page);
    htmlruns_text_free(&text);
}

#define BOX "\u2800\u2800"
#define EMOJI "<img src=e alt=:e: width=20 height=10>"
#define PHOTO "<img src=p alt=photo width=20 height=20>"
#define BARE "<img src=b alt='' width=20 height=20>"

/* clang-format off */
static const struct example overflow[] = {
    {"zeroed options break code", "<pre>rm a # not b</pre>", "rm a #\nnot b", 8},
    {"kept code", "<pre>rm a # not b</pre>", "rm a # not b", 8, "keep"},
    {"broken code is marked", "<pre>rm a # not b c d\nls</pre>", "rm a #\n↪ not b\n↪ c d\nls", 8, "break"},
    {"broken code keeps its indent", "<pre>a\n    bcdefgh</pre>", "a\n    bcde\n↪ fgh", 8, "break"},
    {"kept code does not break a table", "<table><tr><th>a<th>b<tr><td>1<td><pre>one two three four five six</pre></table>",
     "┌───┬──────────────────────┐\n│ a │ b                    │\n├───┼──────────────────────┤\n"
     "│ 1 │ one two three four   │\n│   │ ↪ five six           │\n└───┴──────────────────────┘", 28, "keep"},
    {"nor does a kept URL", "<table border=1><tr><th>a<th>b<tr><td>1<td>https://example.org/abcdefghijklmnopqrstuvwxyz/0123456789</table>",
     "a: 1\nb:\n  https://example.org/abcdefghijklmnopqrstuvwxyz/0123456789", 50, "keep"},
    {"a kept URL", "https://e.org/abcdef", "https://e.org/abcdef", 12, "keep"},
    {"a broken URL", "see https://e.org/abcdef", "see\nhttps://e.or\ng/abcdef", 12, "break"},
    {"a broken footnote", "<a href=https://e.org/abc>a</a>", "a[1]\n\n──────────\n[1] https://\ne.org/abc", 12, "break"},
};

static const struct example right_to_left[] = {
    {"bullets", "<ul dir=rtl><li>אב גד הו זח<li>ט</ul>", "  אב גד הו •\n        זח\n         ט •", 12},
    {"numbers", "<ol dir=rtl start=9><li>א<li>ב</ol>", "       א \u200e.9\n       ב \u200e.10", 12},
    {"quotes", "<blockquote dir=rtl><p>א<p>ב</blockquote>", "         א │\n           │\n         ב │", 12},
    {"a reply's mark stays at the left", "<blockquote dir=rtl>א</blockquote>", ">          א", 12, "marks"},
    {"with no width there is no right", "<ul dir=rtl><li>א</ul>", "• א", 0},
};

static const struct example chat[] = {
    {"the first line is shorter", "one two three four", "one two\nthree four", 12, "indent=5"},
    {"a word is not broken for the indent", "wonderful day", "\nwonderful\nday", 12, "indent=5"},
    {"a quote starts below the indent", "<blockquote>a</blockquote>", "\n│ a", 12, "indent=5"},
    {"an indent as wide as the page", "a", "\na", 4, "indent=9"},
    {"few lines", "one two three four five", "one two\nthree…", 8, "lines=2"},
    {"a full last line makes room", "one two three ab five", "one two\nthree a…", 8, "lines=2"},
    {"just enough lines", "one two three", "one two\nthree", 8, "lines=2"},
    {"no blank line is kept at the end", "<p>a<p>b", "a…", 8, "lines=2"},
    {"no footnotes", "<a href=u>a</a>", "a", 8, "lines=5"},
    {"a preview", "<h1>Hi</h1><ul><li>a<li>b</ul><table><tr><td>c<td>d</table>", "Hi • a • b c d", 20, "lines=1"},
    {"a preview fills its line", "<p>a<p>https://example.org/", "a https:…", 12, "lines=1 indent=3"},
    {"a mask", "It was <u>the 庭師</u>.", "It was ███ ████."},
    {"a masked link has no footnote", "<u><a href=x>a</a></u> <a href=y>b</a>", "█ b[1]\n\n──────────\n[1] y"},
    {"nor has one that is masked in part", "<a href=x>a <u>b</u> c</a>", "a █ c", 0, "inline"},
    {"marks close before a mask", "<s>a <u>b</u></s>", "~~a~~ █", 0, "marks"},
    {"the app's measure", "éé éé", "éé\néé", 8, "wide"},
    {"wide lines are drawn in ASCII", "<blockquote>a</blockquote><hr>", "| a\n--------", 8, "wide"},
};

static const struct example boxes[] = {
    {"in a line", "a " EMOJI " b", "a " BOX " b 0@0,2:2*1", 20},
    {"after the indent", EMOJI EMOJI, BOX "\n" BOX " 0@0,3:2*1 1@1,0:2*1", 6, "indent=3"},
    {"with lines of its own", "a " PHOTO " b", "a\n" BOX "\n" BOX "\nb 0@1,0:2*2", 20},
    {"below the indent", PHOTO, "\n" BOX "\n" BOX " 0@1,0:2*2", 20, "indent=3"},
    {"in a quote, with a link", "<blockquote><a href=u>" PHOTO "</a></blockquote>",
     "│ " BOX "\n│ " BOX "\n│ [1]\n\n──────────\n[1] u 0@0,2:2*2", 20},
    {"in a cell", "<table><tr><td>a<td>" PHOTO "</table>", "a  " BOX "\n   " BOX " 0@0,3:2*2", 20},
    {"no wider than the room", "<img src=a alt=a width=900 height=10>", BOX " 0@0,0:2*1", 2},
    {"not wanted", "<img src=a alt=a>", "[a]", 20},
    {"with no stand-in", "a" BARE "b", "a\n" BOX "\n" BOX "\nb 0@1,0:2*2", 20},
    {"and no text at all", BARE, BOX "\n" BOX " 0@0,0:2*2", 20},
    {"before a list", BARE "<ul><li>a</ul>", BOX "\n" BOX "\n• a 0@0,0:2*2", 20},
    {"concealed", "a <u>" PHOTO "</u> b <u>" BARE "</u>", "a ███████ b", 20},
    {"a preview has only those of one row", PHOTO EMOJI, "[photo] " BOX " 1@0,8:2*1", 20, "lines=1"},
    {"cut", "a" PHOTO, "a\n" BOX "… 0@1,0:2*1", 20, "lines=2"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(overflow, with_options) + RUN_EXAMPLES(right_to_left, with_options) +
           RUN_EXAMPLES(chat, with_options) + RUN_EXAMPLES(boxes, with_options);
}
