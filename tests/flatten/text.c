/* From values to text and runs. */
#include "support/examples.h"

#define BYTES_31 "abcdefghijklmnopqrstuvwxyzabcde"
#define BYTES_64 BYTES_31 BYTES_31 "fg"

/* clang-format off */
static const struct example flow[] = {
    {"nothing", "", ""},
    {"a tag adds no space", "<p>Hi <b>the</b>re</p>", "Hi {bold|the}re"},
    {"the first space keeps its style", "<u> a </u> b\t\n <i> </i>", "{underline|a }b"},
    {"blocks part by one newline or two", "<div>a</div><div>b</div><p>c</p>", "a\nb\n\nc"},
    {"a last br adds no line", "<br>a<br><div>b<br><br></div>c<br>", "a\nb\n\nc"},
    {"cells part by tabs", "<table><tr><td><p>a<td><td> b <tr><td>c</table>", "a\t\tb\nc"},
    {"pre keeps its white space", "<pre>\n a\tb\r\n\nc\n</pre>d", "{code| a\tb\n\nc}\n\nd"},
    {"default styles", "<em>a</em><del>b</del><kbd>c</kbd><mark>d</mark><ins>e</ins>", "{italic|a}{strike|b}{code|c}{mark|d}{underline|e}"},
    {"details is open and noscript shows", "<details><summary>a</summary>b</details><noscript>c</noscript><dialog>d", "a\nb\nc"},
    {"spaces collapse at the end of a vector", "<i>" BYTES_31 "  a</i><u>" BYTES_31 " </u> <b>" BYTES_31 "b  </b>c",
     "{italic|" BYTES_31 " a}{underline|" BYTES_31 " }{bold|" BYTES_31 "b }c"},
    {"controls and bidi overrides are dropped", "a\x1b[1m&#27;\xc2\x9b&#x202e;b \x7f c", "a[1mb c"},
    {"line and paragraph separators are spaces", "\u2028" "a\u2028" "b \u2029 c", "a b c"},
    {"malformed bytes are replaced", "a\xe2\x82" "b\xed\xa0\x80", "a�b���"},
    {"buttons do not run together", "<button>Yes</button><button>No</button>.", "Yes{gen| }No."},
};

static const struct example links[] = {
    {"script URLs are emptied", "<a href=' java\tscript:x'>a</a> <a href='DATA:,x'>b</a>", "{underline,>|a} {underline,>|b}"},
    {"neighbours with one target merge", "<a href=u>a</a><a href=v></a><a href=u>b</a>", "{underline,>u|ab}"},
    {"a link that is only a space keeps its entry", "<style>i:before{content:'a '}</style><i><a href=u> </a>b",
     "{italic,gen|a}{italic,underline,>u| }{italic|b}"},
    {"dot segments", "<a href='../../../c/./d?q#f'>a</a>", "{underline,>http://h/c/d?q#f|a}", 0, "base=http://h/a/b"},
    {"a query keeps the path", "<a href=?q>a</a>", "{underline,>http://h/a/b?q|a}", 0, "base=http://h/a/b?old"},
    {"base is itself resolved", "<base href=/x/><a href=y>a</a><a href=//g>b</a>", "{underline,>https://h/x/y|a}{underline,>https://g/|b}", 0, "base=https://h/a"},
    {"a local link stays local", "<a href=#n>a</a>", "{underline,>#n|a}", 0, "base=https://h/a"},
    {"backslashes are slashes", "<a href='\\\\g\\p?a\\b'>a</a><a href='d\\e'>b</a><a href='https://g\\@i'>c</a>",
     "{underline,>https://g/p?a\\b|a}{underline,>https://h/x/d/e|b}{underline,>https://g/@i|c}", 0, "base=https://h/x/"},
    {"a scheme without its slashes", "<a href=https:y>a</a><a href=http:y>b</a><a href=https:/y>c</a><a href=https:///g>d</a><a href=https:a:b>e</a>",
     "{underline,>https://h/x/y|a}{underline,>http://y/|b}{underline,>https://h/y|c}{underline,>https://g/|d}{underline,>https://h/x/a:b|e}", 0, "base=https://h/x/"},
    {"a reference anywhere in a long value", "<a href=\"?a&amp;b\">a</a><a href=\"?" BYTES_64 "&amp;\">b</a><a href='?&lt;'>c</a><a href=?&gt;>d</a>",
     "{underline,>?a&b|a}{underline,>?" BYTES_64 "&|b}{underline,>?<|c}{underline,>?>|d}"},
    {"a sign in an attribute's name starts no value", "<a x&y=\"1\" href=\"u\">a</a>", "{underline,>u|a}"},
    {"encoded dot segments", "<a href=%2e%2E/%2e/y>a</a><a href=http://g/a/.%2e/b/.c>b</a>", "{underline,>https://h/y|a}{underline,>http://g/b/.c|b}", 0, "base=https://h/x/"},
    {"other schemes keep their backslashes", "<a href='mailto:a\\b'>a</a>", "{underline,>mailto:a\\b|a}", 0, "base=https://h/"},
    {"a soft hyphen is encoded", "<a href='u&shy;v'>a</a>", "{underline,>u%C2%ADv|a}"},
    {"a painted cell makes a button", "<table><td bgcolor=#06c> <a href=u>Go</a> </table>", "{underline,button,>u|Go}"},
};

static const struct example stand_ins[] = {
    {"alt text", "a<img alt=' b \n c' src=s>d", "a{gen| }{gen,src s|[b c]}{gen| }d"},
    {"pixels and decoration give nothing", "<img alt=t width=1 height=1><img alt=''><img src=s><img alt=x role=presentation>"
     "<img alt=t style='border:0;width:1px'><img alt=line width=600 height=1>", ""},
    {"a linked picture keeps its link", "<a href=http://www.h.org/p><img src=s></a>", "{underline,gen,>http://www.h.org/p|[h.org]}"},
    {"an emoji picture is its emoji", "<img alt=🙂 src=s>", "{gen,src s|🙂}"},
    {"a lazy image and its twin are one", "<img alt=a src=data:,x><noscript><img alt=a src=s></noscript>", "{gen,src s|[a]}"},
    {"other neighbours are two", "<img alt=a src=s><noscript><img alt=b src=t></noscript>", "{gen,src s|[a]}{gen| }{gen,src t|[b]}"},
    {"icons beside words are left out", "<a href=u><img alt=i width=16 src=s>a<svg aria-label=j></svg></a>", "{underline,>u|a}"},
    {"a heading's anchor is left out", "<h2><a href=#x><svg></svg></a>a</h2>", "{bold|a}"},
    {"content takes an image's place", "<img alt=a src=s>", "{gen,src s|a}", 0, "img{content:attr(alt)}"},
    {"media are links", "<video title=T><source src=v>old</video>", "{gen,>v|[video: T]}"},
    {"a frame with a document of its own", "<iframe title=T srcdoc='<p>a' src=s></iframe>", "{gen|[iframe: T]}"},
    {"an image's size comes from the cascade", "<style>.p{width:200px;height:200px}.s{height:1px}</style><img class=p src=s><img class=s alt=t>", "{gen,src s|[image]}"},
    {"controls", "<input placeholder=Name><input type=password value=x><input type=hidden value=h><input type=submit>"
     "<select><option>a<option selected>b</select><progress value=1 max=4></progress><input type=radio checked><textarea>t</textarea>",
     "{gen|[Name] [••••••••] [Submit] [b ▾] [25%] (•) [t]}"},
    {"ruby", "<ruby>字<rp>(</rp><rt>じ</rt><rp>)</rp></ruby>", "字{gen|(じ)}"},
    {"a drawing's words", "<svg><title>Chart</title><defs><text>no</text></defs><text>42</text></svg>", "{gen|[Chart 42]}"},
    {"a formula", "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msqrt><msup><mi>x</mi><mn>2</mn></msup></msqrt></mfrac>"
     "<annotation>tex</annotation></math>", "{gen|(a + 1)/√(x^2)}"},
    {"operators beyond ASCII are spaced", "<math><mi>a</mi><mo>≠</mo><mi>b</mi><mo>−</mo><mn>1", "{gen|a ≠ b − 1}"},
    {"a script ends before the next symbol", "<math><msub><mi>a</mi><mi>i</mi></msub><mi>sin</mi><mo>&af;</mo><mi>x", "{gen|a_i sin x}"},
    {"quotation marks nest", "<q>a<q>b</q></q>", "{gen|“}a{gen|‘}b{gen|’”}"},
    {"generated content drops icon glyphs", "<style>p::before{content:'\\f101' attr(t) ': '}p:after{content:'\\e000'}</style><p t=T> a", "{gen|T:} a"},
    {"nested counters", "<style>ol{counter-reset:n;list-style:none}li::before{counter-increment:n;content:counters(n,'.')}</style>"
     "<ol><li>a<ol><li>b</ol><li>c</ol>", "{gen|1 }a\n{gen|1.1 }b\n{gen|2 }c"},
    {"Wingdings", "<font face=Wingdings>Jü</font>", "{gen|☺✓}"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(flow, as_runs) + RUN_EXAMPLES(links, as_runs) +
           RUN_EXAMPLES(stand_ins, as_runs);
}
