/* Selectors, seen through the labels that they give. */
#include "support/examples.h"

#define FOUR_TIMES(text) text text text text
#define LARGE_SHEET "<style>" FOUR_TIMES(FOUR_TIMES(".unused span,#unused{display:none}"))

/* clang-format off */
static const struct example selectors[] = {
    {"descendant and child", "<div><p><span>a</span></p><span>b</span></div>", "{@x|a}\n\nb", 0, "@x=div p>span"},
    {"a child combinator backtracks", "<div id=i><div><div><span>a", "{@x|a}", 0, "@x=#i > div span"},
    {"next sibling", "<x-a>a</x-a><x-b>b</x-b><x-b>c</x-b>", "a{@x|b}c", 0, "@x=x-a + x-b"},
    {"later siblings", "<x-b>a</x-b><x-a>b</x-a><x-b>c</x-b><x-b>d</x-b>", "ab{@x|cd}", 0, "@x=x-a ~ x-b"},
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
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(selectors, as_runs);
}
