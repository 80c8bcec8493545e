/* Flex rows, grids, floats and inline boxes. */
#include "support/examples.h"

#define FLEX "<div style=display:flex>"
#define GRID "<div style='display:grid;grid-template-columns:1fr 1fr'>"
#define PROSE "Some words that are wrapped to a column of text."

/* clang-format off */
static const struct example flex[] = {
    {"items stand side by side", FLEX "<p>a<p>b<br>c", "a  b\n   c", 20},
    {"bare text is an item", FLEX "a<b>b</b>c</div>d", "a  b  c\nd", 20},
    {"a column is stacked", "<div style='display:flex;flex-direction:column'><b>a</b><b>b</b>", "a\nb", 20},
    {"an empty item takes no room", "x" FLEX "<i></i><b>a</b><i></i><b>b</b>", "x\na  b", 20},
    {"like rows share their columns", FLEX "<b>a</b>1</div>" FLEX "<b>bbb</b>2</div>", "a    1\nbbb  2", 20},
    {"space between sends an item right", "<div style='display:flex;justify-content:space-between'><b>a</b><b>b</b>", "a        b", 10},
    {"rows nest", FLEX "<b>a</b><div>b" FLEX "<b>c</b>d</div></div><b>e</b>", "a  b     e\n   c  d", 20},
    {"texts wrap where they stay readable", FLEX "<p>" PROSE "<p>" PROSE,
     "Some words that are    Some words that are\n"
     "wrapped to a column    wrapped to a column\n"
     "of text.               of text.", 42},
    {"and are stacked where not", FLEX "<div>" PROSE "</div><div>" PROSE,
     "Some words that are wrapped to\na column of text.\n\nSome words that are wrapped to\na column of text.", 30},
    {"a page's main column takes the full width", FLEX "<p>a<div><h1>b</h1>" PROSE PROSE PROSE PROSE PROSE, "a\n\nb\n═\n" PROSE PROSE PROSE PROSE PROSE},
    {"a menu runs on", FLEX "<b>Our news</b><b>Our shop</b><b>Our help</b><b>Us</b>", "Our news  Our shop\nOur help  Us", 22},
    {"widths tell where a row wraps", "<style>b{width:50%}</style><div style='display:flex;flex-wrap:wrap'><b>a</b><b>b</b><b>c</b>", "a  b\nc", 20},
    {"code is not narrowed", FLEX "<b>a</b><pre>one two three four</pre>", "a\none two three four", 20},
    {"items keep their markers", "<ol style=display:flex><li>a<li>b</ol>", "1. a  2. b", 20},
    {"a link's note goes with its text", FLEX "<a href=u>a</a><a href=v>b</a>", "a[1]  b[2]\n\n──────────\n[1] u\n[2] v", 20, "footnote"},
};

static const struct example grids[] = {
    {"items fill the columns", GRID "<b>a</b><b>b</b><b>ccc</b><b>d</b>", "a    b\nccc  d", 20},
    {"an empty item holds its place", "<div style='display:grid;grid-template-columns:repeat(3,1fr)'><b>a</b><b>b</b><b>c</b><b>d</b><b></b><b>f</b>", "a  b  c\nd     f", 20},
    {"an item may span", GRID "<b style='grid-column:1/-1'>a</b><b>b</b><b>c</b>", "a\nb  c", 20},
    {"one column is a stack", "<div style=display:grid><b>a</b><b>b</b>", "a\nb", 20},
    {"cells need no row", "<style>b{display:table-cell}</style><b>a</b><b>b<br>c</b>", "a  b\n   c", 20},
};

static const struct example floats[] = {
    {"floats stand side by side", "<style>b{float:left}</style><b>a</b><b>b</b><b style=clear:left>c</b>", "a  b\nc", 20},
    {"as many as their container holds", "<style>b{float:left;width:300px}</style><div style=width:600px><b>a</b><b>b</b><b>c</b>", "a  b\nc", 20},
    {"a template's full-width tables are stacked", "<table align=left width=100%><td>a</table><table align=left width=100%><td>b</table>", "a\nb", 20},
    {"a floated label", "<dl><dt style=float:left>a<dd>b<br>c</dl>", "a  b\n   c", 20},
    {"a float at the right of a line", "<p>a<b style=float:right>b</b>", "a        b", 10},
    {"inline boxes that hold blocks", "<style>b{display:inline-block}</style><b><div>a</div><div>b</div></b> <b><div>c</div></b>", "a  c\nb", 20},
    {"a line break parts them", "<style>b{display:inline-block}</style><b><div>a</div></b><br><b><div>c</div></b>", "a\n\nc", 20},
    {"a row ends with Word's item", "<p style='mso-list:l0 level1'><b style=float:left>a</b></p>b", "a\n\nb", 20},
    {"an inline box stays in its sentence", "See the <b style=display:inline-flex><i>new</i><i>page</i></b>, then go home.", "See the new page,\nthen go home.", 20},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(flex, as_plain) + RUN_EXAMPLES(grids, as_plain) +
           RUN_EXAMPLES(floats, as_plain);
}
