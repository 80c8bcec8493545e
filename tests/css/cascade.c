/* The cascade and the values of properties. */
#include "support/examples.h"

/* clang-format off */
static const struct example cascade[] = {
    {"display is inherited from an implied body", "a<span style=display:inherit>b", "a\nb"},
    {"specificity beats order", "<style>#i{color:red}.c{color:blue}p{color:lime}</style><p id=i class=c>a", "{#ff0000|a}"},
    {"order breaks a tie", "<style>.b{color:red}.a{color:blue}</style><p class='a b'>a", "{#0000ff|a}"},
    {"a style attribute beats rules", "<style>#i{color:red}</style><p id=i style=color:blue>a", "{#0000ff|a}"},
    {"important beats a style attribute", "<style>p{color:red ! IMPORTANT}</style><p style=color:blue>a", "{#ff0000|a}"},
    {"the user beats important", "<p style='color:blue!important'>a", "{#ff0000|a}", 0, "p{color:red}"},
    {"rules beat attributes", "<style>*{color:red}</style><font color=blue>a", "{#ff0000|a}"},
    {"a sheet applies to what came before it", "<p>a</p><style>p{font-style:italic}</style>", "{italic|a}"},
    {"a sheet in a template does not", "<template><style>p{color:red}</style></template><p>a", "a"},
    {"inherit, initial, unset and revert", "<b><i style=font-weight:initial>a</i><i style=font-style:unset>b</i>"
     "<i style='font-style:normal;font-style:revert'>c</i><a href=u style=all:inherit>d", "{italic|a}{bold|b}{bold,italic|c}{bold,>u|d}"},
    {"unlayered rules beat layers", "<style>@layer a,b;p{color:red}@layer b{#i{color:blue;font-weight:700}}"
     "@layer a{#i{font-weight:400}}</style><p id=i>a", "{bold,#ff0000|a}"},
    {"variables inherit and fall back", "<style>:root{--a:red;--b:var(--a)}p{--a:blue;color:var(--b)}"
     "i{color:var(--none,var(--a))}</style><p>a<i>b", "{#ff0000|a}{italic,#0000ff|b}"},
    {"a variable's scope ends with its element", "<span style=--a:red></span><p style='color:var(--a,blue)'>a", "{#0000ff|a}"},
    {"a rule for every element defines its variables anew", "<style>*{--a:red}b{--a:blue}i{color:var(--a)}</style><b><i>a", "{bold,italic,#ff0000|a}"},
    {"an important variable wins", "<style>p{--a:red!important}</style><p style='--a:blue;color:var(--a)'>a", "{#ff0000|a}"},
    {"like elements in unlike scopes", "<style>i{color:var(--a)}</style><p style=--a:red><i>a</i><p style=--a:blue><i>b", "{italic,#ff0000|a}\n\n{italic,#0000ff|b}"},
    {"a cycle of variables is unset", "<div style=color:red><p style='--a:var(--b);--b:var(--a);color:blue;color:var(--a)'>a", "{#ff0000|a}"},
    {"a later value beats a variable", "<p style='--a:red;color:var(--a);color:blue'>a", "{#0000ff|a}"},
    {"bad declarations are skipped", "<p style='color:red;color:nope;*color:blue;x;content:\";\";a{b:c}font-weight:bold'>a", "{bold,#ff0000|a}"},
    {"a property's whole name counts", "<p style='color/*:*/ :red;color2:blue;color_:blue;color\\:blue;--a_1:bold;font-weight:var(--a_1)'>a", "{bold,#ff0000|a}"},
    {"braces in a string or a comment open no rule", "<style>p{content:'{';/*}*/color:red}i{color:blue}</style><p>a<i>b", "{#ff0000|a}{italic,#0000ff|b}"},
    {"a bad selector drops its whole rule", "<style>p,::-moz-x{color:red}p{font-style:italic}</style><p>a", "{italic|a}"},
    {"Word's comment wrappers", "<style><!-- /* } */ @font-face{a:b} p{color:red} --></style><p>a", "{#ff0000|a}"},
    {"a bare url may hold anything", "<p style=\"background:url(a'b;/*);color:red\">a", "{#ff0000|a}"},
    {"media are judged at 800 pixels", "<style media=print>p{color:red}</style><style>@media (max-width:600px){p{color:red}}"
     "@media only screen and (400px<=width<=50em){p{font-weight:bold}}@media (prefers-color-scheme:dark),not screen{p{color:red}}"
     "@supports (display:grid) and (not (-moz-a:b)){p{font-style:italic}}</style><p>a", "{bold,italic|a}"},
    {"quirks mode resets a table's font", "<b><table><td>a</table></b>", "a"},
    {"and gives it the body's colour, however the body came by it", "<html style=color:red><i style=color:blue><table><td>a", "{#ff0000|a}"},
    {"standards mode does not", "<!DOCTYPE html><b><table><td>a</table></b>", "{bold|a}"},
    {"only quirks mode ignores a class's case", "<!DOCTYPE html><style>.a{color:red}</style><p class=A>a", "a"},
};

static const struct example values[] = {
    {"colour notations", "<i style='color:#F00'>a</i><u style='color:rgb(0 50% 255)'>b</u><s style='color:hsl(120,100%,25%)'>c",
     "{italic,#ff0000|a}{underline,#0080ff|b}{strike,#008000|c}"},
    {"hex colours of each length", "<i style=color:#1aF>a</i><u style=color:#09afAF>b</u><s style=color:#00f8>c</s><b style=color:#ff000080>d",
     "{italic,#11aaff|a}{underline,#09afaf|b}{strike,#7777ff|c}{bold,#ff7f7f|d}"},
    {"what is not a hex colour", "<p style='color:red;color:#00g;color:#0000f;color:#00000-;color:#0000ff0'>a", "{#ff0000|a}"},
    {"legacy colours", "<body text=chucknorris link=#0f0>a<a href=u>b</a><i style=color:00f0ff>c", "{#c00000|a}{underline,#00ff00,>u|b}{italic,#00f0ff|c}"},
    {"only inline backgrounds reach runs", "<p style=background:red>a<span style='background:url(x) #ff0'>b<i>c",
     "a{on #ffff00|b}{italic,on #ffff00|c}"},
    {"weights", "<b style=font-weight:normal><span style=font-weight:600>a</span><span style=font-weight:599>b</span>"
     "<span style=font-weight:100><b>c", "{bold|a}bc"},
    {"the font shorthand resets the rest", "<b><span style='font:italic 9pt/2 Menlo, serif'>a", "{italic,code|a}"},
    {"monospace families", "<font face='Courier New'>a</font><code style=font-family:Arial>b", "{code|a}b"},
    {"a decoration cannot be taken back", "<u>a<span style=text-decoration:none>b</span><span style=display:inline-block>c", "{underline|ab}c"},
    {"vertical-align makes scripts", "<span style=vertical-align:super>a</span><sub style=vertical-align:baseline>b", "{sup|a}b"},
    {"ways to hide a preheader", "<p style=display:none>a<p style=opacity:0>b<p style='max-height:0;overflow:hidden'>c"
     "<p style=font-size:0>d<p hidden>e<p>f", "f"},
    {"a child may be visible again", "<p style='visibility:hidden;font-size:0'>a<span style='visibility:visible;font-size:2em'>b"
     "<span style=font-size:9px>c", "c"},
    {"the body cannot hide", "<style>html,body{display:none;opacity:0;visibility:hidden}</style>a", "a"},
    {"floats and flex items are blocks", "a<span style=float:left>b</span><div style=display:flex><span>c</span><span>d", "a\nb\nc\nd"},
    {"white-space", "<span style=white-space:pre>a  b</span><div style=white-space:pre-line>c  d \n e", "a  b\nc d\ne"},
    {"margins decide on a blank line", "<p style=margin:0>a<p style='margin:0 0 1em'>b<div>c", "a\nb\n\nc"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(cascade, as_runs) + RUN_EXAMPLES(values, as_runs);
}
