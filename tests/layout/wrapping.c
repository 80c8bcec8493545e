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
    {"pre wraps and tabs stop at 8", "<pre>a\tb\n\n\n  cdefghijklm</pre>", "a       b\n\n\n  cdefghijk\nlm", 11},
    {"a URL is never broken", "see https://example.org/a-b-c now", "see\nhttps://example.org/a-b-c\nnow", 12},
    {"invisible padding is trimmed", "<div>a&#847;&zwnj;&nbsp; &#847;&zwnj;&nbsp; &zwnj;&nbsp;</div><p>&nbsp;<p>&nbsp;<p>b", "a\n\nb", 3},
    {"scripts", "10<sup>3</sup> H<sub>2</sub>O x<sup>k</sup> e<sup>a+b</sup> 1<sup>st</sup> A<sup>®</sup>", "10³ H₂O x^k e^(a+b) 1st A®"},
    {"a run of space ends a script", "x<sup><i>1</i><b> </b><i>a</i></sup>", "x¹ ^a"},
    {"a slash is a last resort", "a and/or b/cd/ef/gh", "a\nand/or\nb/cd/\nef/gh", 6},
    {"French punctuation keeps its word", "il vient ? Oui : « a bc » d", "il\nvient ?\nOui :\n« a bc »\nd", 8},
    {"an opening guillemet too", "un « mot »", "un\n« mot »", 7},
    {"unless nothing else fits there", "demain ?", "demain\n?", 6},
    {"a word may start with such a sign", "color red !important", "color red\n!important", 10},
    {"no small half-width kana starts a line", "ｱｲｷｬｶﾞ", "ｱｲ\nｷｬ\nｶﾞ", 3},
    {"a double dash stays whole", "他说——好", "他说\n——好", 5},
    {"Tibetan breaks after a syllable", "ཀཁ་གང་།ཅཆ", "ཀཁ་\nགང་།\nཅཆ", 5},
    {"inline code does not break at a hyphen", "run <code>git-am -x</code>", "run\ngit-am\n-x", 8},
    {"unless it is wider than the line", "<code>ab-cd-ef</code>", "ab-cd-\nef", 7},
    {"nowrap moves as one", "ring <nobr>555 <b>12</b>-ab</nobr> now", "ring\n555 12-ab\nnow", 12},
    {"nowrap that is wider than the line", "<nobr>one two three</nobr>", "one two\nthree", 8},
    {"between two nowraps", "<nobr>a b</nobr> <nobr>c d</nobr>", "a b\nc d", 5},
    {"nowrap holds a footnote", "x <nobr><a href=u>a</a> b</nobr>", "x\na[1] b\n\n───────\n[1] u", 7, "footnote"},
    {"a cluster that is wider than the line", "\u0915\u093e\u093e\u093e", "\u0915\u093e\n\u093e\u093e", 2},
    {"struck-out words", "a <s> b <b>c</b> </s>d", "a ~~b c~~ d"},
};

static const struct example telephones[] = {
    {"the number", "<a href=tel:+15550100199>+1 555 010-0199</a>", "+1 555 010-0199", 0, "footnote"},
    {"among words, without its country", "<a href=tel:+442079460000>Call 020 7946 0000</a>", "Call 020 7946 0000", 0, "footnote"},
    {"with (0)", "<a href='tel:+44 20 7946 0000'>+44 (0)20 7946 0000</a>", "+44 (0)20 7946 0000", 0, "inline"},
    {"another number", "<a href=tel:+19000100199>555 010-0199</a>", "555 010-0199 (tel:+19000100199)", 0, "inline"},
    {"another country", "<a href=tel:+75550100199>+1 555 010-0199</a>", "+1 555 010-0199 (tel:+75550100199)", 0, "inline"},
    {"an extension", "<a href=tel:5550100;ext=1>555 0100</a>", "555 0100 (tel:5550100;ext=1)", 0, "inline"},
    {"no number", "<a href=tel:911>Call</a>", "Call (tel:911)", 0, "inline"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(wrapping, as_plain) + RUN_EXAMPLES(telephones, as_plain);
}
