/* Highlighted code: its lines, tokens and language. */
#include "producers/structure.h"

/* clang-format off */
static const struct example lines[] = {
    {"a gutter cell beside a pre", "<table><tr><td>\n<pre>1\n2\n</pre></td>\n<td>\n<pre><code class=language-sh>a\n  b\n</code></pre>\n</table>", "pre:sh(a\n  b)"},
    {"such a table within a pre", "<pre><code><table><tr><td class=rouge-gutter><pre>9\n10\n</pre><td><pre>a\nb\n</pre></table></code></pre>", "pre(a\nb)"},
    {"a row for each line", "<pre><table><tr><td>1<td>a\n<tr><td>2<td>\n<tr><td>3<td>  4\n</table></pre>", "pre(a\n\n  4)"},
    {"GitHub's rows", "<table><tr><td class=blob-num></td> <td>a</td></tr> <tr><td class=blob-num></td> <td>  b</table>", "pre(a\n  b)"},
    {"an empty cell is an empty line", "<pre><table><tr><td>1<td>a<tr><td>2<td><tr><td>3<td>b</table></pre>", "pre(a\n\nb)"},
    {"lines of divs beside a gutter", "<table><tr><td class=gutter><div>1</div><div>2</div><td><div>a</div><div>b</div></table>", "pre(a\nb)"},
    {"a mail's gutter is none", "<table><tr><td class=gutter>&nbsp;<td>a</table>", "table(row(cell(\u00a0)\tcell(a)))"},
    {"numbered examples stay a table", "<table><tr><td>1<td><pre>a</pre><tr><td>2<td>b</table>", "table(row(cell(1)\tcell(pre(a)))\n\nrow(cell(2)\tcell(b)))"},
    {"numbers within the lines", "<pre><span class=linenos> 9</span>a\n<span class=linenos>10</span>b</pre>", "pre(a\nb)"},
    {"a number in a box, after its sheet", "<pre><div><style>.n{display:inline-block;width:2em}</style><span class=n>1</span><span>a</span></div></pre>", "pre(a)"},
    {"a gutter's class on other text", "<pre><span class=ln>ln -s</span></pre>", "pre(ln -s)"},
    {"flex rows", "<pre><span style=display:flex><span style=padding:9px>1</span><span>a\n</span></span><span style=display:flex><span>2</span><span> + b\n</span></span></pre>", "pre(a\n2 + b)"},
    {"a grid of lines", "<pre><code style=display:grid><span>a</span>\n<span></span>\n<span>b</span></code></pre>", "pre(a\n\nb)"},
    {"a grid without newlines", "<pre style=display:grid><span>a</span><span class=line></span><span>b</span></pre>", "pre(a\n\nb)"},
    {"lines that are grids", "<style>pre>div{display:grid;grid-template-columns:auto 1fr;padding-left:3em}</style><pre><div><div>+</div><div>a</div></div><div><div>-</div><div>b</div></div></pre>", "pre(+a\n-b)"},
    {"numbers from a counter", "<style>span::before{counter-increment:n;content:counter(n)}</style><pre><span>a</span>\n<span>b</span></pre>", "pre(a\nb)"},
    {"a list of lines", "<pre><ol class=linenums><li>a<li> b</ol></pre>", "pre(a\n b)"},
    {"any other list stays one", "<pre><ol><li>a</ol></pre>", "pre(numbers(item(1. a)))"},
};

static const struct example tokens[] = {
    {"Pygments", "<pre><span class=k>if</span> <span class=n>a</span><span class=c1>#b</span></pre>", "pre({keyword|if} a{comment|#b})"},
    {"highlight.js", "<pre><span class=hljs-function>f <span class='hljs-title class_'>A</span></span><span class=hljs-string>'<span class=hljs-subst>b</span></span></pre>", "pre(f {type|A}{string|'}b)"},
    {"Prism", "<pre><span class='token tag'><span class='token punctuation'>&lt;</span>a</span><span class='token number'>1</span></pre>", "pre(<{name|a}{number|1})"},
    {"GitHub", "<pre><span class=pl-s><span class=pl-pds>'</span>a</span><span class=pl-en>f</span></pre>", "pre({string|'a}{function|f})"},
    {"only in code", "<pre>a</pre><span class=comment>b</span>", "pre(a)\n\nb"},
};

static const struct example languages[] = {
    {"on wrappers", "<div class='highlight-c++ notranslate'><div class=highlight><pre>a</pre></div></div>", "pre:c++(a)"},
    {"GitHub's scope", "<div class='highlight highlight-text-html-basic'><pre>a</pre></div>", "pre:html(a)"},
    {"on a figure", "<figure class='highlight js'><pre>a</pre></figure>", "p(pre:js(a))"},
    {"in attributes", "<pre lang=go>a</pre><pre data-language=lua>b</pre>", "pre:go(a)\n\npre:lua(b)"},
    {"after another class", "<pre class='brush: js;'>a</pre><pre class='sourceCode ada'>b</pre>", "pre:js(a)\n\npre:ada(b)"},
    {"not a spoken one", "<div class=lang-de><pre lang=en-GB>a</pre></div>", "pre(a)"},
    {"not the word for none", "<pre><code class=lang-auto>a</code></pre>", "pre(a)"},
};

#define DOCS_LINE(font, text) "<p style=margin:0><span style='white-space:pre-wrap;font-family:" font "'>" text "</span></p>"
static const struct example monospace[] = {
    {"VS Code", "<div style='font-family:Menlo;white-space:pre'><div>a</div><br><div>  b</div></div>", "pre(a\n\n  b)"},
    {"Google Docs", DOCS_LINE("Consolas", "a") "<br>" DOCS_LINE("Consolas", " b") DOCS_LINE("Arial", "c") DOCS_LINE("Consolas", "d"), "pre(a\n\n b)\np(c)\npre(d)"},
    {"a picture is no code", DOCS_LINE("Consolas", "a") "<br>" DOCS_LINE("Consolas", "<img alt=b>"), "pre(a)\n\np([b])"},
    {"a line that only starts with code", "<p><span style='white-space:pre-wrap;font-family:Consolas'>a</span> b", "p(a b)"},
    {"prose in a monospace font", "<div style=font-family:Courier><p><span>a</span></div>", "p(a)"},
    {"Evernote", "<en-note><div style='--en-codeblock:true; --en-syntaxLanguage:c;'><div>a<br></div><div>  b</div></div>", "pre:c(a\n  b)"},
    {"Quill", "<div class=ql-code-block-container><div class=ql-code-block data-language=sql>a</div><div class=ql-code-block> b</div></div>", "pre:sql(a\n b)"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(lines, as_structure) + RUN_EXAMPLES(tokens, as_structure) +
           RUN_EXAMPLES(languages, as_structure) + RUN_EXAMPLES(monospace, as_structure);
}
