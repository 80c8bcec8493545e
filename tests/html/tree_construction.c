/* What the parser makes of markup, written back as HTML. */
#include "support/examples.h"

/* As much as the tokenizer looks at in one step. */
#define FOUR(text) text text text text
#define SIXTY_FOUR(text) FOUR(FOUR(FOUR(text)))

/* clang-format off */
static const struct example trees[] = {
    {"end tags are implied", "<p>a<p>b<ul><li>c<li>d</ul>", "<p>a</p><p>b</p><ul><li>c</li><li>d</li></ul>"},
    {"misnested formatting is reopened", "<b>1<i>2</b>3</i>", "<b>1<i>2</i></b><i>3</i>"},
    {"a block is adopted out of formatting", "<b>1<p>2</b>3", "<b>1</b><p><b>2</b>3</p>"},
    {"inner formatting is cloned on adoption", "<a>1<b>2<div>3</a>4", "<a>1<b>2</b></a><b><div><a>3</a>4</div></b>"},
    {"only three like elements are reopened", "<p><b x=1><b x=1><b x=1><b x=1><p>t",
     "<p><b x=\"1\"><b x=\"1\"><b x=\"1\"><b x=\"1\"></b></b></b></b></p>"
     "<p><b x=\"1\"><b x=\"1\"><b x=\"1\">t</b></b></b></p>"},
    {"stray table content is fostered", "<table>a<tr><b>b<td>c</table>",
     "a<b>b</b><table><tbody><tr><td>c</td></tr></tbody></table>"},
    {"captions and columns", "<table><caption>c<col><tr><th>h</table>",
     "<table><caption>c</caption><colgroup><col></colgroup><tbody><tr><th>h</th></tr></tbody></table>"},
    {"a template holds table parts", "x<template><td>a</template>", "x<template><td>a</td></template>"},
    {"SVG keeps its case and lets HTML out", "<svg viewbox=0><CLIPPATH/><![CDATA[<]]><p>a",
     "<svg viewBox=\"0\"><clipPath></clipPath>&lt;</svg><p>a</p>"},
    {"MathML has HTML in its tokens", "<math><mi><b>a</b></mi></math>", "<math><mi><b>a</b></mi></math>"},
    {"a script ends at its own end tag", "x<script><!--<script></script>--></script>y",
     "x<script><!--<script></script>--></script>y"},
    {"references", "&amp;&notit;&#x80;&#0;&#xD800;&NotEqualTilde;", "&amp;¬it;€��≂̸"},
    {"a query string is not a reference", "<a href='?a&copy=1&amp;b'>", "<a href=\"?a&amp;copy=1&amp;b\"></a>"},
    {"the first of a repeated attribute counts", "<P ID=a id=b hidden>", "<p id=\"a\" hidden=\"\"></p>"},
    {"odd names and quotes", "<h1\x11 a\"b=\"1\" =\"2\" c\r=\"3\" d=\"4\"e=5/>x", "<h1\x11 a\"b=\"1\" =\"2\"=\"\" c=\"3\" d=\"4\" e=\"5/\">x</h1\x11>"},
    {"each kind of quote holds the other", "<p a='\"' b=\"'\" c'd='1' e=''f='&lt;\r\n'>",
     "<p a=\"&quot;\" b=\"'\" c'd=\"1\" e=\"\" f=\"&lt;\n\"></p>"},
    {"a long value in single quotes", "<p a='" SIXTY_FOUR("x") "&amp;'>b", "<p a=\"" SIXTY_FOUR("x") "&amp;\">b</p>"},
    {"a tag that ends inside single quotes is dropped", "a<p b='c>d", "a"},
    {"a name goes on through digits and signs", "<abcdefghijklmnop-1:é=\"2/>x", "<abcdefghijklmnop-1:é=\"2>x</abcdefghijklmnop-1:é=\"2>"},
    {"a tag that ends inside its name is dropped", "a<abcdefgh1", "a"},
    {"deep indentation stays in its table", "<table>" SIXTY_FOUR(" ") "\n<tr></table>",
     "<table>" SIXTY_FOUR(" ") "\n<tbody><tr></tr></tbody></table>"},
    {"a word after deep indentation leaves it", "<table>" SIXTY_FOUR(" ") "a</table>", SIXTY_FOUR(" ") "a<table></table>"},
    {"a decimal reference ends at a letter", "&#65a&#x41g&#x;", "AaAg&amp;#x;"},
    {"CR and CRLF are newlines", "<pre>\r\na\r\nb\rc</pre>", "<pre>a\nb\nc</pre>"},
    {"a meant newline survives writing back", "<pre>\n\na</pre>", "<pre>\n\na</pre>"},
    {"a repeated body adds attributes", "<body a=1><body a=2 b=3>",
     "<html><head></head><body a=\"1\" b=\"3\"></body></html>"},
    {"a frameset replaces the body", "<frameset><frame></frameset><noframes>n",
     "<html><head></head><frameset><frame></frameset><noframes>n</noframes></html>"},
    {"noscript is parsed", "<noscript><link></noscript><p>a",
     "<html><head><noscript><link></noscript></head><body><p>a</p></body></html>"},
    {"a doctype keeps its identifiers", "<!doctype HTML public 'a' 'b'><!--c-->",
     "<!DOCTYPE html PUBLIC \"a\" \"b\"><!--c--><html><head></head><body></body></html>"},
    {"quirks mode keeps a table in a paragraph", "<p><table></table>", "<p><table></table></p>"},
    {"a form ends alone", "<form><div></form>a<form>", "<form><div>a<form></form></div></form>"},
    {"selectedcontent copies the chosen option", "<select><selectedcontent></selectedcontent><option><i>a",
     "<select><selectedcontent><i>a</i></selectedcontent><option><i>a</i></option></select>"},
    {"a fragment in a row", "<td>a<td>b", "<td>a</td><td>b</td>", 0, "tr"},
    {"a fragment in SVG", "<a/>b", "<a></a>b", 0, "svg path"},
    {"XHTML closes its empty elements", "<?xml version='1.0'?><p><a id='x'/>a<![CDATA[<b>]]><br/></p>",
     "<!--?xml version='1.0'?--><html><head></head><body><p><a id=\"x\"></a>a&lt;b&gt;<br></p></body></html>"},
    {"the parser's own view ignores stray rows", "<tr><td>a<td>b", "ab"},
    {"XHTML closes elements of any name, and joins CDATA",
     "<?xml version='1.0'?><p><ac:link><ri:page ri:id='1'/></ac:link>a<ac:code><![CDATA[b]]]]><![CDATA[>]]></ac:code><x/>c",
     "<!--?xml version='1.0'?--><html><head></head><body><p><ac:link><ri:page ri:id=\"1\"></ri:page></ac:link>a"
     "<ac:code>b]]&gt;</ac:code><x></x>c</p></body></html>"},
};

static const struct example clipboard_rows[] = {
    {"rows get a table", "<tr><td>a<td>b<tr><td>c<td>d", "a\tb\nc\td"},
    {"so do cells, after a clipboard's preamble",
     "<html><body>\n<!--StartFragment--><meta charset=utf-8><col><td>a</td><td>b</td><!--EndFragment--></body>", "a\tb"},
    {"what follows them stays after them", "<tr><td>a<td>b</tr>c<tr><td>d<td>e", "a\tb\nc\nd\te"},
    {"in a page they are ignored, as by a browser", "<p>a</p><td>b<td>c", "a\n\nbc"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(trees, as_html) + RUN_EXAMPLES(clipboard_rows, as_runs);
}
