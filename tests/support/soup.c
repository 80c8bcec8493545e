/* The pieces of the soup. */
#include "support/soup.h"

#include <string.h>

/* clang-format off */
static const char *const pieces[] = {
    "word", "two words ", " ", "\n", "\r\n", "\t", "a-b", "12.50", "Donaudampfschifffahrtsgesellschaft",
    "The quick brown fox jumps over the lazy dog. ", "é", "e\u0301", "漢字、かな。", "「", "한글 ", "ไทย",
    "👩‍🚀", "🇯🇵", "☂️", "\u00a0", "\u00ad", "\u200b", "\u200c\u034f", "\u202e\u202c", "\x1b[1m", "\xc2\x9b",
    "\xff", "\xe2\x82", "&amp;", "&nbsp;", "&#27;", "&#13;", "&notit", "<", "</>", "\"", "\\",
    "https://example.org/a-long/path?with=query", " (http://example.org/é) ",
    "<p>", "</p>", "<div>", "</div>", "<br>", "<hr>", "<wbr>", "<b>", "</b>", "<i>", "</i>", "<s>", "</s>",
    "<sup>", "</sup>", "<sub>2</sub>", "<code>", "</code>", "<mark>", "<q>", "</q>", "<span>", "</span>",
    "<a href='https://example.org/x'>", "<a href=#top>", "<a href='../é b'>", "<a href=javascript:x>", "</a>",
    "<a href=b style='background:#06c;padding:9px'>Go</a>", "<p id=top>", "<base href=http://example.org/d/>",
    "<a href=https://h.example/>h.example</a>", "<a href=t><table><td>a<td>", "<td>&nbsp;</table>",
    "<h1>", "</h1>", "<h3>", "</h3>", "<ul>", "</ul>", "<ol start=9>", "</ol>", "<li>", "</li>", "<dl><dt>", "<dd>",
    "<blockquote>", "</blockquote>", "<pre>", "</pre>", "<center>", "<div align=right>",
    "<nobr>", "</nobr>", "<div dir=rtl>", "<ol dir=rtl><li>", "and/or", " ? ", "« ", "བོད་ཡིག།", "——", "ｷｬ", "हिन्दी ",
    "<b style='float:left'>", "<div style='float:right;width:40%'>", "<span style='display:inline-flex'>", "<i style='display:inline-block'><p>",
    "<div style='display:grid;grid-template-columns:1fr 1fr'>", "<ul style='display:flex;flex-wrap:wrap'><li>a<li>",
    "<div style='border-top:solid'>", "<div style='border-left:solid'>", "<tfoot>", "<tr><th>a<th>b<th>c<th>d<th>e<th>f",
    "<table>", "<table border=1>", "</table>", "<tr>", "<td>", "<td>", "<th>", "</td>", "<caption>",
    "<td colspan=2>", "<td rowspan=3>", "<td align=right>", "<td bgcolor=red>", "<td style=padding:9px>",
    "<table><tr><th>Name<th>Value<tr><td>", "<tr><td>one<td>two<td>three",
    "<img alt='a picture' src=a.png>", "<img src=b.png>", "<video src=v></video>", "<input type=checkbox>",
    "<input value=x>", "<select><option>one</select>", "<textarea>a\n b</textarea>", "<button>", "<object>",
    "<svg><title>t</title><foreignObject>", "</svg>", "<math><mfrac><mi>a</mi><mrow><mn>1</mn><mo>+</mo>", "</math>",
    "<ruby>字<rt>", "<template>", "</template>", "<title>t\x1b</title>", "<!-- c -->", "<!DOCTYPE html>", "</body>",
    "<span style='color:#c00;background:#ff0'>", "<span style='white-space:pre'>", "<div style='white-space:pre-line'>",
    "<span style='display:table-cell'>", "<div style='display:table-row'>", "<span style='display:list-item'>",
    "<div style='display:flex'>", "<div style='margin-left:40px'>", "<span style='display:inline-block;margin:9px'>",
    "<span style='visibility:hidden'>", "<span style='font-family:Wingdings'>", "<li style='list-style:none'>",
    "<p style='mso-list:l0 level1'>", "<p style='mso-list:l0 level3'>", "<span style='mso-list:Ignore'>1.</span>",
    "<style>li::before{content:counter(n) '. '}li{counter-increment:n}b:after{content:' \\1b x\\a'}</style>",
    "<style>:root{--c:red}p>b,td:nth-child(2n) i,.k ~ p{color:var(--c);font:bold 1em mono}</style>", "<p class=k>",
    "<li class=ql-indent-2>", "<li data-list=checked><span class=ql-ui></span>", "<li aria-level=1>", "<ul class=to-do-list>",
    "<li data-aria-level=2 style=display:block>", "<li role=checkbox aria-checked=true><img>", "<en-note>", "<div><en-todo/>",
    "<ac:task-list>", "<ac:task>", "<ac:plain-text-body>", "<ac:image>", "<emoji alt=x></emoji>", "<p role=heading>",
    "<p><span style='white-space:pre-wrap;font-family:monospace'>", "<div style='white-space:pre;font-family:monospace'>",
    "<table><td class=linenos>1<td>", "<span class=ln>1</span>", "<span class=k>", "<div style=display:grid>",
    "<script type=math/tex>\\frac{a^\\sqrt[3]{", "\\hat x_{\\text{", "</script>", "<span><math>x</math></span><span aria-hidden>",
};
/* clang-format on */

uint32_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 33);
}

const char *soup_piece(uint32_t number)
{
    return pieces[number % (sizeof pieces / sizeof *pieces)];
}

size_t make_soup(uint64_t seed, char html[LONGEST_SOUP])
{
    size_t length = 0;
    for (uint32_t left = 1 + next_random(&seed) % 60; left; left--) {
        const char *piece = soup_piece(next_random(&seed));
        memcpy(html + length, piece, strlen(piece) + 1);
        length += strlen(piece);
    }
    return length;
}
