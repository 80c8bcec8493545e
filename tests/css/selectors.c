/* Selectors, seen through the labels that they give. */
#include "support/examples.h"

#define FOUR_TIMES(text) text text text text
#define UUID "c0ffee00-1234-4abc-8def-0123456789ab"
#define BYTES_32 FOUR_TIMES("-abcdefg")
#define SHADOW(html) "<template shadowrootmode=open>" html "</template>"
#define HOST_SHEET "<style>:host{font-style:italic}:host(.a){color:red;>span{color:blue}}</style>"
#define LARGE_SHEET "<style>" FOUR_TIMES(FOUR_TIMES(".unused span,#unused{display:none}"))

/* clang-format off */
static const struct example selectors[] = {
    {"descendant and child", "<div><p><span>a</span></p><span>b</span></div>", "{@x|a}\n\nb", 0, "@x=div p>span"},
    {"a child combinator backtracks", "<div id=i><div><div><span>a", "{@x|a}", 0, "@x=#i > div span"},
    {"an element that no selector names still parts a parent from a child", "<x-a><span>a</span><x-b><span>b</span><x-b><span>c</span></x-b></x-b></x-a>",
     "{@x|a}bc", 0, "@x=x-a > span"},
    {"and counts as a generation", "<x-a><span>a</span><x-b><span>b</span><x-b><span>c</span></x-b></x-b></x-a>", "a{@x|b}c", 0, "@x=x-a > * > span"},
    {"an ancestor that only a negation names", "<x-b><span>a</span></x-b><x-a><span>b</span></x-a>", "{@x|a}b", 0, "@x=span:not(x-a *)"},
    {"two traits of one ancestor", "<x-a class=a><x-a class=b><span>a</span></x-a></x-a><x-a class='b a'><span>b", "a{@x|b}", 0, "@x=.a.b span"},
    {"next sibling", "<x-a>a</x-a><x-b>b</x-b><x-b>c</x-b>", "a{@x|b}c", 0, "@x=x-a + x-b"},
    {"later siblings", "<x-b>a</x-b><x-a>b</x-a><x-b>c</x-b><x-b>d</x-b>", "ab{@x|cd}", 0, "@x=x-a ~ x-b"},
    {"an attribute of an element that was looked at before", "<span>a</span><span data-a>b</span>", "{@x|ab}", 0, "@x=:has(+[data-a]),[data-a]"},
    {"attribute presence", "<span data-a>a</span><span data-b>b</span>", "{@x|a}b", 0, "@x=[data-a]"},
    {"attribute operators", "<span t='p q'>a</span><span t=en-GB>b</span><span t=xyz>c</span><span t=english>d</span>",
     "{@x|abc}d", 0, "@x=[t~=q],[t|=en],[t^=x][t$='z'][t*=y]"},
    {"attribute case", "<span t=A>a</span><span u=A>b</span>", "{@x|a}b", 0, "@x=[t=a i],[u=a]"},
    {"nth-child", "<span>1</span><span>2</span><span>3</span><span>4</span>", "{@x|1}2{@x|3}4", 0, "@x=span:nth-child(-2n + 3)"},
    {"from the end and by type", "<x-a>1</x-a><x-b>2</x-b><x-a>3</x-a><x-c>4</x-c>", "{@x|1}23{@x|4}", 0,
     "@x=x-a:nth-last-of-type(even),x-c:last-child:only-of-type"},
    {"not, is and where", "<span class=a>a</span><span class='a b'>b</span><span class=c>c</span>", "{@x|a}b{@x|c}", 0,
     "@x=:is(.a,:where(.c)):not(.b,p)"},
    {"link, but never hover", "<a href=u>a</a><a>b</a>", "{underline,>u,@x|a}b", 0, "@x=:link,a:hover"},
    {"empty and lang", "<div lang=en-GB><span><!----></span><span>a</span><span>b", "{@x|a}b", 0, "@x=:empty + :lang(en)"},
    {"escapes", "<span class=md:1>a</span>", "{@x|a}", 0, "@x=.md\\:\\31"},
    {"where adds no specificity", "<style>span{color:red}:where(#i){color:blue}</style><span id=i>a", "{#ff0000|a}"},
    {"a rule under an ancestor ends with it", "<style>.a span{color:red}.b *{font-style:italic}</style>"
     "<span class='a b'><span class=a><span>1</span></span><span>2</span></span><span>3</span>", "{italic,#ff0000|12}3"},
    {"a class is a whole word", "<i class='ab-b xab a-b'><u>1</u></i><i class='a-long-first-class-that-fills-a-vector\tab'><u>2</u></i>",
     "{italic,underline|1}{italic,underline,@x|2}", 0, "@x=.ab u"},
    {"no word has a space", "<span t='p q'>a</span>", "a", 0, "@x=[t~='p q']"},
    {"a large sheet keeps the rules that can match", LARGE_SHEET
     ".no,.A{color:red}span:not(.no){font-style:italic}[t='.no']{font-weight:bold}.b\\:c,#no .no{color:blue}:is(.no,#é){color:lime}"
     "</style><span class='x &#97;'>1</span><span class=b:c t=.no>2</span><span id=é>3",
     "{italic,#ff0000|1}{bold,italic,#0000ff|2}{italic,#00ff00|3}"},
    {"a class of 36 bytes", "<span class=" UUID ">a</span><span id=" UUID ">b</span>c", "{@x|ab}c", 0, "@x=." UUID ",#" UUID},
    {"a class of 68 bytes in a large sheet", LARGE_SHEET "." UUID BYTES_32 "{color:red}</style><p class='a " UUID BYTES_32 "'>a", "{#ff0000|a}"},
    {"an ancestor's id of 100 bytes", "<p id=" UUID BYTES_32 BYTES_32 "><span>a", "{#ff0000|a}", 0, "#" UUID BYTES_32 BYTES_32 " span{color:red}"},
    {"a value counts for its own attribute", "<span t=b u=a>a</span><span title=a>b</span><span t=A>c</span><span t=a>d", "abc{@x|d}", 0, "@x=[t=a],[u=b]"},
    {"the first of two attributes counts", "<span t=a t=b title=a title=b>a", "a", 0, "@x=[t=b],[title=b]"},
    {"like elements differ by place", "<span><x-a>1</x-a><x-a>2</x-a></span><span><x-a>3</x-a></span>", "{@x|1}23", 0, "@x=:first-child > x-a:first-child"},
    {"a later sibling is searched for once", "<x-a>1</x-a><x-b>2</x-b><x-b>3</x-b><x-b>4</x-b><x-c>5</x-c><x-b>6</x-b><x-b>7</x-b><x-b>8",
     "1{@x|234}5678", 0, "@x=x-a ~ x-b:not(x-c ~ *)"},
    {"is with several alternatives", "<x-a>1</x-a><span class=b>2</span><span>3", "{@x|12}3", 0, "@x=:is(x-a,.b)"},
    {"has a descendant or child", "<x-a>1<span><x-b></x-b></span></x-a><x-c>2<span><x-b></x-b></span></x-c><x-c>3<x-b>", "{@x|1}2{@x|3}", 0,
     "@x=x-a:has(x-b),x-c:has(> x-b)"},
    {"has a sibling", "<x-a>1</x-a><x-a>2</x-a><x-b>3</x-b><x-a>4</x-a>", "{@x|1}234", 0, "@x=x-a:has(~ x-b):not(:has(+ x-b))"},
    {"has looks only inside", "<x-b><x-a>1<x-c></x-c></x-a></x-b><x-a>2<x-b><x-c>", "1{@x|2}", 0, "@x=x-a:has(x-b x-c)"},
    {"nth-child of", "<x-a>1</x-a><x-b>2</x-b><x-a>3</x-a><x-b>4</x-b><x-a>5</x-a>", "1{@x|23}45", 0,
     "@x=:nth-child(2 of x-a),:nth-last-child(2 of x-b)"},
    {"dir", "<span>a</span><span dir=rtl><span>b", "a{@x|b}", 0, "@x=:dir(rtl)"},
    {"states that attributes give", "<style>:is(:enabled:required,:disabled,:placeholder-shown)+span{color:red}input{display:none}</style>"
     "<input required><span>a</span><input><span>b</span><input placeholder=p><span>c</span><fieldset disabled><input><span>d",
     "{#ff0000|a}b{#ff0000|c}\n{#ff0000|d}"},
};

static const struct example doubts[] = {
    {"an unknown selector hides nothing", "<style>form:invalid p,form:not(:valid) p,p:not(:is(:novel)){display:none}</style><form><p>a", "a"},
    {"it shows what is hidden, and no more", "<style>p{display:none}form:valid p{color:red;display:block}</style><form><p>a</form><p>b", "a"},
    {"what is known beside it counts", "<style>form:is(.a,:valid){display:none}</style><form class=a>a</form><form>b", "b"},
    {"an unknown feature hides nothing", "<style>@media not (novel:1){p{display:none}}@supports not font-tech(x){p{opacity:0}}</style><p>a", "a"},
    {"and shows what is hidden", "<style>p{visibility:hidden}@container style(--a:1){p{visibility:visible}}</style><p>a", "a"},
    {"another browser's feature is false", "<style>p{display:none}@media (-ms-a:none),not all and (-moz-b){p{display:block}}</style><p>a</p>b", "b"},
};

static const struct example sheets[] = {
    {"an invalid alternative does not name the parent", "<style>.a{:is(!,x-b){color:red}}</style><x-b>1</x-b><span class=a><x-b>2", "1{#ff0000|2}"},
    {"nested rules", "<style>.a{color:red;span{color:blue}>x-b{color:lime}x-c &{color:#000080}font-style:italic}</style>"
     "<p class=a>1<span>2<x-b>3</x-b></span><x-b>4</x-b><x-c><x-d class=a>5",
     "{italic,#ff0000|1}{italic,#0000ff|23}{italic,#00ff00|4}{italic,#000080|5}"},
    {"nested at-rules hold bare declarations", "<style>p{@media (width>1px){color:red;&.a{color:blue}}@media print{display:none}--a:{b}}</style>"
     "<p>1<p class=a>2", "{#ff0000|1}\n\n{#0000ff|2}"},
    {"the parent is as specific as its strongest selector", "<style>#no,p{span{color:red}}.a.a{color:blue}</style><p><span class=a>a", "{#ff0000|a}"},
    {"a stray brace spoils only the next rule", "<style>@media all{a}p{color:red}}p{color:blue}p{font-style:italic}</style><p>a", "{italic,#ff0000|a}"},
    {"a brace in brackets or a comment ends no block", "<style>p{a:url(b/c}d);color:red}p{/*}*/font-style:italic}</style><p>a", "{italic,#ff0000|a}"},
    {"a layer outranks those inside it", "<style>@layer a{p{color:red}@layer b{#i{color:blue}}}@layer a.c{#i{color:lime}}</style><p id=i>a", "{#ff0000|a}"},
    {"inner layers stay inside theirs", "<style>@layer a,b;@layer b{p{color:red}}@layer a.z{#i{color:blue}}</style><p id=i>a", "{#ff0000|a}"},
    {"each anonymous layer is new", "<style>@layer{#i{color:blue}}@layer{p{color:red}}</style><p id=i>a", "{#ff0000|a}"},
    {"important reverses layers", "<style>@layer a{p{color:blue!important}p{color:red!important}}@layer b{p{color:lime!important}}"
     "#i{color:lime!important}</style><p id=i>a", "{#ff0000|a}"},
    {"a repeated sheet keeps its layer's place", "<style>@layer a{p{color:blue}}</style><style>@layer b{p{color:red}}</style>"
     FOUR_TIMES(FOUR_TIMES("<style>@layer a{p{color:blue}}</style>")) "<p>a", "{#ff0000|a}"},
    {"a container is as wide as the screen", "<style>@container card (min-width:30rem){p{color:red}}@container (width<9em){p{display:none}}</style><p>a", "{#ff0000|a}"},
    {"a scope has roots and limits", "<style>@scope (.a) to (.b){span{color:red}:scope{font-style:italic}}</style>"
     "<span>1</span><span class=a>2<span>3</span></span><x-a class=a><x-b class=b><span>4", "1{italic|2}{italic,#ff0000|3}{italic|4}"},
    {"the nearer scope wins", "<style>@scope (.a) to (.z){span{color:red}}@scope (.b){span{color:blue}}span{color:lime}</style>"
     "<x-a class='a z'><x-a class=b><span>1</span><x-a class='a z'><span>2", "{#0000ff|1}{#ff0000|2}"},
    {"a nested rule stays in its scope", "<style>@scope (x-a){x-b{span:not(&){color:red}}}</style><span>1</span><x-a><span>2", "1{#ff0000|2}"},
    {"a scope without roots is the style's parent", "<span>1</span><x-a><style>@scope{span{color:red}}</style><span>2", "1{#ff0000|2}"},
    {"a registered property has its initial value", "<style>@property --a{syntax:'*';initial-value:red}@property --b{initial-value:red}"
     ":root{--b:blue}p{color:var(--a)}span{color:var(--b)}</style><p>a<span>b", "{#ff0000|a}{#0000ff|b}"},
    {"a media query may calculate", "<style>@media (min-width:calc(40em + 1px)){p{color:red}}@media (width>calc(50em + 1px)){p{color:blue}}</style><p>a", "{#ff0000|a}"},
    {"the user's rules nest too", "<p><span>a", "{#ff0000|a}", 0, "p{span{color:red}}"},
};

static const struct example shadows[] = {
    {"a sheet stays in its tree", "<style>span{color:red}</style><x-a>" SHADOW("<style>span{font-style:italic}</style><span>1</span><slot></slot>")
     "<span>2</span></x-a><x-a>" SHADOW("<span>3</span>") "</x-a>", "{italic|1}{#ff0000|2}3"},
    {"ancestors outside do not count", "<x-a class=a>" SHADOW("<style>.a span,x-a span,:not(.b)>span{color:red}</style><span>1</span>") "</x-a>", "1"},
    {"hosts with one sheet differ", "<x-a>" SHADOW(HOST_SHEET "1<span>2</span>") "</x-a><x-a class=a>" SHADOW(HOST_SHEET "3<span>4</span>") "</x-a>5",
     "{italic|12}{italic,#ff0000|3}{italic,#0000ff|4}5"},
    {"the outer rule wins unless both are important", "<style>*>x-a{color:red;font-style:normal!important}</style><x-a>"
     SHADOW("<style>:host{color:blue;font-style:italic!important}</style>1") "</x-a>", "{italic,#ff0000|1}"},
    {"slotted reaches only children", "<x-a>" SHADOW("<style>::slotted(span:first-child){color:red}</style><slot></slot>")
     "<span>1</span><span>2</span><x-b><span>3", "{#ff0000|1}23"},
    {"a rule for one slot hides nothing", "<x-a>" SHADOW("<style>[name=n]::slotted(*){display:none}</style><slot></slot>") "<span>1", "1"},
    {"labels reach in", "<x-a>" SHADOW("<span>1</span>2") "</x-a>", "{@x|1}2", 0, "@x=span"},
};

#define EARLIER "<!-- quirks --><x-z style=color:0000ff><x-a class=A data-t>earlier</x-a>"
static const struct example later_documents[] = {
    {"tags are numbered anew", "<x-a>1</x-a><x-z>2", "{@x|1}2", 0, "@x=x-a"},
    {"attributes are tested anew", "<x-z><x-a class=A data-t>1", "{@x|1}", 0, "@x=[data-t]"},
    {"the mode may change", "<!DOCTYPE html><span class=A>1</span><span class=a>2", "1{@x|2}", 0, "@x=.a"},
    {"declarations are parsed anew", "<span style=color:blue>1</span><x-a>2", "{#0000ff|1}{#ff0000|2}", 0, "x-a{color:red}"},
    {"the same declaration in the same place is too", "<!DOCTYPE html><x-z style=color:0000ff>1", "1", 0, "x-b{color:red}"},
    {"a document's sheet joins in", "<style>x-a{font-style:italic}</style><x-a>1", "{italic,#ff0000|1}", 0, "x-a{color:red}"},
};
/* clang-format on */

/* The user's rules have already served another document. */
static void as_later_runs(const struct example *example, htmlruns_converter *converter,
                          char *result, size_t size)
{
    as_runs(&(struct example){.html = EARLIER, .setting = example->setting}, converter, result,
            size);
    memset(result, 0, size);
    as_runs(&(struct example){.html = example->html}, converter, result, size);
}

int main(void)
{
    return RUN_EXAMPLES(selectors, as_runs) + RUN_EXAMPLES(doubts, as_runs) +
           RUN_EXAMPLES(sheets, as_runs) + RUN_EXAMPLES(shadows, as_runs) +
           RUN_EXAMPLES(later_documents, as_later_runs);
}
