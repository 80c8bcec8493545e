/* How each kind of block looks. */
#include "support/examples.h"

/* clang-format off */
static const struct example blocks[] = {
    {"headings differ by level", "<h1>One</h1>a<h2>Two</h2><h3>Three</h3><h6>Six</h6>", "One\n═══\na\n\nTwo\n───\n\n### Three\n\n###### Six"},
    {"items hang", "<ul><li>one two<ul><li>b<ul><li>c</ul></ul></ul>", "• one two\n  ◦ b\n    ▪ c", 20},
    {"numbers align", "<ol start=9><li>nine and more<li>ten</ol>", " 9. nine and\n    more\n10. ten", 14},
    {"reversed, roman and letters", "<ol reversed type=i><li>a<li>b</ol><ol type=A start=27><li>c<li value=2>d</ol>", "ii. a\n i. b\n\nAA. c\n B. d"},
    {"an empty item keeps its number", "<ol><li><li>b</ol><ul><li><li>c</ul>", "1.\n2. b\n\n• c"},
    {"a task's box is its marker", "<ul><li><input type=checkbox checked> a<li><p><input type=checkbox> b c</ul>", "[x] a\n[ ] b c", 8},
    {"Google Docs nests by margins", "<ul><li style=margin-left:36pt>a<li style=margin-left:72pt>b</ul>", "• a\n  ◦ b"},
    {"quotes mark every line and level", "<blockquote>one two<p>c<blockquote>d</blockquote></blockquote>e", "> one two\n>\n> c\n>\n> > d\n\ne", 10},
    {"deep nesting stops indenting", "<blockquote><blockquote><blockquote><blockquote>words", "> > words", 10},
    {"definitions and code blocks", "<dl><dt>t<dd>d</dl><pre>c</pre>", "t\n    d\n\n  c"},
    {"code is set apart, even without margins", "<style>*{margin:0}</style>a<pre>b</pre><pre>c</pre><ul><li>d<pre>e</pre></ul>", "a\n\n  b\n  c\n\n• d\n\n    e"},
    {"quoted plain mail is not indented", "a<blockquote><pre>b</pre></blockquote>", "a\n\n> b"},
    {"a top border is a rule", "a<div style='border-top:1px solid'>b</div><div style='border-top:1px solid'></div>c", "a\n───\nb\n───\nc", 3},
    {"a left border is a bar", "<div style='border-left:3px solid;padding-left:20px'>a<br>b</div>", "> a\n> b"},
    {"a frame is neither", "a<div style='border:1px solid'>b</div>", "a\nb"},
    {"rules", "a<hr><hr>b", "a\n\n─────\n\nb", 5},
    {"alignment", "<center>ab</center><div align=right>c</div>", "  ab\n     c", 6},
    {"a button is short in any script", "<a href=u style='padding:9px;background:red'>Подтвердить адрес электронной почты</a>", "[ Подтвердить адрес электронной почты ]"},
    {"a button stands apart", "a<div><a href=u style='padding:9px;background:red'>Go</a></div>b", "a\n\n[ Go ]\n\nb"},
};

static const struct example links[] = {
    {"one footnote for each target", "<a href=u>a </a>b <a href=v>c</a> <a href=u><b>d</b>e</a>", "a[1] b c[2] de[1]\n\n──────────\n[1] u\n[2] v", 0, "footnote"},
    {"some links need none", "<a href=https://h.org/>h.org</a> <a href=#x>a</a> <a href=mailto:m@h>m@h</a> <a href=''>b</a>", "h.org a m@h b", 0, "footnote"},
    {"text that only looks like the target has one", "<a href=https://evil.test>https://bank.test/evil.test</a>",
     "https://bank.test/evil.test[1]\n\n──────────\n[1] https://evil.test", 0, "footnote"},
    {"plain text has no OSC 8 to rely on", "<a href=https://h/>a</a>", "a[1]\n\n──────────\n[1] https://h/", 0, "hyperlink"},
    {"a target is one visible word", "<a href='a&shy;b c'>a</a>", "a[1]\n\n──────────\n[1] a%C2%ADb%20c", 0, "footnote"},
    {"inline", "<a href=/long-path/x>a</a> b", "a\n(/long-path/x)\nb", 8, "inline"},
    {"a link that ends in a blank cell keeps its note", "<a href=u><table><td>a<td>b<td>&nbsp;</table></a>", "a  b[1]\n\n──────────\n[1] u", 0, "footnote"},
    {"a blank end takes no second note", "<a href=u>a<b>&nbsp;</b></a>b <a href=v>&nbsp;</a>", "a[1]\u00a0b \u00a0[2]\n\n──────────\n[1] u\n[2] v", 0, "footnote"},
    {"a target that other text touches has one", "my<a href=https://h.org>h.org</a> <a href=https://i.org>i.org</a>.uk",
     "myh.org[1] i.org[2].uk\n\n──────────\n[1] https://h.org\n[2] https://i.org", 0, "footnote"},
    {"punctuation does not touch", "(<a href=https://h.org>h.org</a>). “<a href=https://i.org>i.org</a>”", "(h.org). “i.org”", 0, "footnote"},
    {"a citation before the first link is none either", "a<sup>[1]</sup> <a href=u>b</a>", "a[¹] b[1]\n\n──────────\n[1] u", 0, "footnote"},
    {"a citation is not taken for a footnote", "<a href=u>a</a><sup>[2]</sup>", "a[1][²]\n\n──────────\n[1] u", 0, "footnote"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(blocks, as_plain) + RUN_EXAMPLES(links, as_plain);
}
