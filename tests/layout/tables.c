/* Data tables and layout tables. */
#include "support/examples.h"

/* clang-format off */
static const struct example data_tables[] = {
    {"ruled and aligned", "<table><caption>Cap</caption><tr><th>Tea<th>Price<tr><td>漢<td align=right>1</table>",
     "Cap\n"
     "┌─────┬───────┐\n"
     "│ Tea │ Price │\n"
     "├─────┼───────┤\n"
     "│ 漢  │     1 │\n"
     "└─────┴───────┘", 40},
    {"spans", "<table><tr><th colspan=2>h<tr><td rowspan=2>a<br>b<br>c<td>d<tr><td>e</table>",
     "┌───────┐\n"
     "│ h     │\n"
     "├───┬───┤\n"
     "│ a │ d │\n"
     "│ b ├───┤\n"
     "│ c │ e │\n"
     "└───┴───┘", 40},
    {"cells wrap, and the frame gives way", "<table><tr><th>a<th>b<tr><td>one two<td>three four</table>",
     "a   │ b\n"
     "────┼──────\n"
     "one │ three\n"
     "two │ four", 11},
    {"too wide for its words, it becomes records", "<table><tr><th>Station<th>Time<th>Unused<tr><td>Northbridge<td>noon<tr><td>Ely<td>one</table>",
     "Unused\n\nStation: Northbridge\nTime: noon\n\nStation: Ely\nTime: one", 20},
    {"the spaces beside its rules give way first", "<table><tr><th>one<th>two<th>six<tr><td>1<td>2<td>6</table>", "one│two│six\n───┼───┼───\n1  │2  │6", 12},
    {"a very long word gives way next", "<table><tr><th>a<th>b<tr><td>1<td>Donaudampfschifffahrt</table>", "a │ b\n──┼────────────────\n1 │ Donaudampfschif\n  │ ffahrt", 19},
    {"many columns go in bands", "<table><tr><th>k<th>aaaa<th>bbbb<th>cccc<th>dddd<th>eeee<tr><td>r<td>1<td>2<td>3<td>4<td>5</table>",
     "k │ aaaa │ bbbb │ cccc\n"
     "──┼──────┼──────┼─────\n"
     "r │ 1    │ 2    │ 3\n\n"
     "┌───┬──────┬──────┐\n"
     "│ k │ dddd │ eeee │\n"
     "├───┼──────┼──────┤\n"
     "│ r │ 4    │ 5    │\n"
     "└───┴──────┴──────┘", 22},
    {"head and foot go first and last", "<table><tfoot><td>c</tfoot><tbody><td>b</tbody><thead><td>a</table>", "a\nb\nc"},
    {"a table in a cell keeps its rows", "<table><tr><th>a<th>b<tr><td>1<td><table><td>x<td>y</table></table>",
     "a │ b\n──┼─────\n1 │ x  y", 10},
    {"without headers it is stacked", "<table border=1><tr><td>Northbridge<td>Southbridge<tr><td>a<td>b</table>", "Northbridge\nSouthbridge\n\na\nb", 20},
    {"a blank line in a cell has no trailing space", "<blockquote><table><caption>c<td>one two<p>three</table>", "> c\n> one two\n>\n> three", 10},
};

static const struct example layout_tables[] = {
    {"long cells are stacked", "<table role=presentation><td>one two three<td>four five six</table>", "one two three\nfour five six", 20},
    {"nesting adds no indent", "<table><td><table><td><table><td>a</table></table></table>", "a", 20},
    {"a receipt", "<table width=100%><tr><td>Two tins of tea<td align=right>18.00<tr><td>Post<td align=right>3.50</table>",
     "Two tins of    18.00\ntea\nPost            3.50", 20},
    {"a label and its paragraph", "<table role=none><td>To:<td>one two three four five</table>", "To:  one two three\n     four five", 20},
    {"a label beside several lines", "<table><tr><td align=right>To<td>Ann<br>Leeds<tr><td align=right>Weight<td>2 lb</table>", "    To  Ann\n        Leeds\nWeight  2 lb", 20},
    {"a border above a total", "<table width=9><tr><td>Tea<td>1<tr><td style='border-top:solid'>Total<td>1</table>", "Tea    1\n──────────\nTotal  1", 10},
    {"a spacer image indents a thread", "<table><tr><td><img width=0 height=1><td>a<tr><td><img width=40 height=1><td>b</table>", "a\n  b", 20},
    {"spacers on both sides are a gutter", "<table><td><img width=40 height=1><td>a<td><img width=40 height=1></table>", "a", 20},
    {"a menu runs on", "<table><td>Home<td>News<td>Shop<td>Help</table>", "Home  News\nShop  Help", 12},
    {"a button is where its table stands", "<table><td align=center>a</table><table align=center><td>b</table><table width=100%><td align=right>c</table>", "a\n  b\n    c", 5},
    {"totals stay together across their dashes", "<table width=9 style=text-align:right><tr><td>Post<td>3<tr><td><td>--<tr><td>Sum<td>21</table>", "  Post   3\n        --\n   Sum  21", 10},
    {"spacers leave one blank line", "<table><tr><td>a<tr><td>&nbsp;<tr><td><tr><td><br><br><tr><td>b</table>", "a\n\nb", 20},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(data_tables, as_plain) + RUN_EXAMPLES(layout_tables, as_plain);
}
