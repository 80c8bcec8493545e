/* The values and properties that current frameworks use. */
#include "support/examples.h"

/* clang-format off */
static const struct example colors[] = {
    {"oklch", "<p style='color:oklch(62.796% .25768 29.234)'>a", "{#ff0000|a}"},
    {"oklab", "<p style='color:oklab(.452 -.0325 -.3115)'>a", "{#0000ff|a}"},
    {"lab and lch", "<i style='color:lab(54.29 80.8 69.89)'>a</i><u style='color:lch(46.278% 67.98 134.38)'>b", "{italic,#ff0000|a}{underline,#008000|b}"},
    {"hwb", "<p style='color:hwb(120 20% 20%)'>a", "{#33cc33|a}"},
    {"color()", "<p style='color:color(srgb 1 .2 0)'>a", "{#ff3300|a}"},
    {"angles", "<i style='color:hsl(-.25turn 100% 50%)'>a</i><u style='color:hsl(200grad 100% 50%)'>b</u><s style='color:hsl(2.0944rad 100% 50%)'>c",
     "{italic,#8000ff|a}{underline,#00ffff|b}{strike,#00ff00|c}"},
    {"a mix", "<p style='color:color-mix(in srgb,red 25%,blue)'>a", "{#4000bf|a}"},
    {"a mix with transparent is translucent", "<p style='color:color-mix(in oklab,#00f 60%,transparent)'>a", "{#6666ff|a}"},
    {"the light one of light-dark()", "<p style='color:light-dark(red,blue)'>a", "{#ff0000|a}"},
    {"a channel may be calculated", "<p style='color:rgb(calc(5*51) 0 none)'>a", "{#ff0000|a}"},
    {"a colour that cannot be read leaves the one before", "<p style='color:red;color:oklch(1)'>a", "{#ff0000|a}"},
    {"attr()", "<i c=red>a</i><i>b", "{italic,#ff0000|a}{italic,#0000ff|b}", 0, "i{color:attr(c type(<color>),blue)}"},
};

static const struct example lengths[] = {
    {"calc()", "<p style='margin:calc(1em - 2*(4px + 4px))'>a<div style='margin:calc(24px/2) 0'>b</div>c", "a\n\nb\n\nc"},
    {"calc() may be 0", "<p style='--s:.25rem;margin:calc(var(--s)*0)'>a</p>b", "a\nb"},
    {"min(), max() and clamp()", "<p style='margin:min(1em,1px)'>a<p style='margin:clamp(0px,-1em,1em)'>b<p style='margin:max(1px,1em)'>c", "a\nb\n\nc"},
    {"logical margins", "<p style=margin-block-end:0>a<div style=margin-block-end:1em>b</div>c", "a\nb\n\nc"},
    {"an inline margin parts words", "<span style=margin-right:9px>да</span>нет<span style=padding-inline-start:1em>c</span>d", "да{gen| }нет{gen| }cd"},
    {"padding in paint does not", "<span style='background:red;padding:0 6px'>a</span>s", "{on #ff0000|a}s"},
};

static const struct example text[] = {
    {"upper case", "<p style=text-transform:uppercase>straße é", "STRASSE É"},
    {"lower case", "<p style=text-transform:lowercase>ΟΔΟΣ A", "οδος a"},
    {"capitals", "<p style=text-transform:capitalize>it's 'an' e<b>x</b>-ray", "It's 'An' E{bold|x}-Ray"},
    {"a marker's content", "<style>li::marker{content:'→ '}</style><ul><li>a<li>b", "{gen|→ }a\n{gen|→ }b"},
    {"a marker's colour keeps its number", "<style>li::marker{color:red}</style><ol><li>a", "{gen|1. }a"},
    {"a string as a list's style", "<ul style=\"list-style:'✓ '\"><li>a", "{gen|✓ }a"},
    {"an unknown style suits its list", "<ul style=list-style:dash><li>a</ul><ol style=list-style:own><li>b", "{gen|• }a\n\n{gen|1. }b"},
    {"other digits", "<ol start=10 style=list-style:devanagari><li>a", "{gen|१०. }a"},
    {"attr() falls back", "<style>p:before{content:attr(x,'y')}</style><p>a", "{gen|y}a"},
    {"slots show the host's children", "<x-a><template shadowrootmode=open>1<slot name=n></slot>2<slot>no</slot><slot>3</slot></template>"
     "a<b slot=n>b</b><i slot=z>z</i>c</x-a>d", "1{bold|b}2ac3d"},
};

static const struct example in_json[] = {
    {"sizes are relative to the body text", "<body style=font-size:20px><h1>T</h1>some words <span style=font-size:.6em>s",
     "runs':[{'start':0,'end':1,'bold':true,'defaults':['bold'],'size':200},{'start':1,'end':14},{'start':14,'end':15,'size':60}],"
     "'blocks':[{'kind':'heading','level':1,'start':0,'end':1}]}", 0, "runs"},
    {"long small print is not the body", "<div>Paid.</div><div style=font-size:.5rem>Terms and conditions",
     "runs':[{'start':0,'end':6},{'start':6,'end':26,'size':50}],'blocks':[]}", 0, "runs"},
    {"what the author asked for is no default", "<a href=u><u>a</u></a>",
     "runs':[{'start':0,'end':1,'underline':true,'href':'u'}],'blocks':[]}", 0, "runs"},
    {"nowrap inside pre", "<span style=white-space:pre><nobr>a</nobr>", "runs':[{'start':0,'end':1,'nowrap':true}],'blocks':[]}", 0, "runs"},
    {"nowrap", "<nobr>a</nobr>", "runs':[{'start':0,'end':1,'nowrap':true}],'blocks':[]}", 0, "runs"},
    {"a direction from the first letter", "<p dir=auto>1 שלום<p dir=auto>a ש",
     "blocks':[{'kind':'paragraph','start':0,'end':6,'align':'right','direction':'rtl'},{'kind':'paragraph','start':8,'end':11}]}", 0, "blocks"},
    {"roles", "<nav>a</nav><div role=main>b</div>",
     "blocks':[{'kind':'paragraph','start':0,'end':1,'role':'navigation'},{'kind':'paragraph','start':2,'end':3,'role':'main'}]}", 0, "blocks"},
    {"an image of no size is hidden", "<img src=s width=0><img src=t>", "images':[{'src':'t','start':0,'end':0}]}", 0, "images"},
    {"every image is listed", "<p>a<p><img src=data:, data-src=s width=4>b <img src=t alt=c title=T>",
     "images':[{'src':'s','width':4,'start':3,'end':3},{'src':'t','alt':'c','title':'T','start':5,'end':8}]}", 0, "images"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(colors, as_runs) + RUN_EXAMPLES(lengths, as_runs) +
           RUN_EXAMPLES(text, as_runs) + RUN_EXAMPLES(in_json, as_json);
}
