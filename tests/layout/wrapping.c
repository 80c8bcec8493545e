/* Where lines break. */
#include "support/examples.h"

/* clang-format off */
static const struct example wrapping[] = {
    {"at spaces", "one two three", "one two\nthree", 7},
    {"width 0 never wraps", "one two three", "one two three", 0},
    {"width 1", "ab c", "a\nb\nc", 1},
    {"after a hyphen", "a well-known fact", "a well-\nknown\nfact", 8},
    {"not within a date or before an option", "on 2024-01-02 --all", "on\n2024-01-02\n--all", 12},
    {"at wbr", "abc<wbr>def<wbr>ghi", "abcdef\nghi", 7},
    {"a soft hyphen shows only where it breaks", "a&shy;b mi&shy;cro&shy;scope", "ab micro-\nscope", 9},
    {"a hyphen that does not fit is not used", "mi&shy;cro&shy;be", "mi-\ncrobe", 5},
    {"not at a no-break space", "it is 10&nbsp;km", "it is\n10\u00a0km", 9},
    {"unless nothing else fits", "abcd&nbsp;efgh", "abcd\nefgh", 6},
    {"a long word loses nothing", "a bcdefghij", "a\nbcde\nfghi\nj", 4},
    {"no closing punctuation starts a line", "今日は雨。明日", "今日は\n雨。明日", 8},
    {"no opening punctuation ends one", "今日は「雨」", "今日は\n「雨」", 8},
    {"Korean breaks at spaces", "안녕 하세요", "안녕\n하세요", 9},
    {"clusters stay whole", "e\u0301e\u0301👩‍🚀🇯🇵☂️", "e\u0301e\u0301\n👩‍🚀\n🇯🇵\n☂️", 3},
    {"pre wraps and tabs stop at 8", "<pre>a\tb\n\n\n  cdefghijklm</pre>", "a       b\n\n\ncdefghijklm", 11},
    {"a URL is never broken", "see https://example.org/a-b-c now", "see\nhttps://example.org/a-b-c\nnow", 12},
    {"invisible padding is trimmed", "<div>a&#847;&zwnj;&nbsp; &#847;&zwnj;&nbsp; &zwnj;&nbsp;</div><p>&nbsp;<p>&nbsp;<p>b", "a\n\nb", 3},
    {"scripts", "10<sup>3</sup> H<sub>2</sub>O x<sup>k</sup> e<sup>a+b</sup> 1<sup>st</sup> A<sup>®</sup>", "10³ H₂O x^k e^(a+b) 1st A®"},
    {"a run of space ends a script", "x<sup><i>1</i><b> </b><i>a</i></sup>", "x¹ ^a"},
    {"struck-out words", "a <s> b <b>c</b> </s>d", "a ~~b c~~ d"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(wrapping, as_plain);
}
