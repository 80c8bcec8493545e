/* Escape sequences, colours and themes. */
#include "support/examples.h"

/* clang-format off */
static const struct example sequences[] = {
    {"unstyled text has none", "<p>a<p>b", "a\n\nb\n"},
    {"nothing gives nothing", "<p> ", ""},
    {"every line closes its styles", "<b><i>a b</i></b>", "␛[1;3ma␛[0m\n␛[1;3mb␛[0m\n", 2},
    {"strike and dim have sequences of their own", "<s><b><img alt=a>", "␛[1m␛[2m␛[9m[a]␛[0m\n"},
    {"the pieces of a link share an id", "<a href='https://h/é x'>a b</a>",
     "␛]8;id=1;https://h/%C3%A9%20x␛\\␛[4;36;94ma␛[0m␛]8;;␛\\\n␛]8;id=1;https://h/%C3%A9%20x␛\\␛[4;36;94mb␛[0m␛]8;;␛\\\n", 2, "hyperlink"},
    {"another scheme gets a footnote", "<a href=file:///a>a</a>", "␛[4;36;94ma␛[0m␛[2m[1]␛[0m\n\n␛[2m──────────␛[0m\n␛[2m[1] ␛[0mfile:///a\n", 0, "hyperlink"},
    {"a broken bare URL becomes a link", "http://h/abc.",
     "␛]8;id=1;http://h/abc␛\\http://h/␛]8;;␛\\\n␛]8;id=1;http://h/abc␛\\abc␛]8;;␛\\.\n", 9, "hyperlink"},
};

static const struct example colours[] = {
    {"grey is dropped", "<font color=#333>a</font><font color=white>b</font>", "ab\n"},
    {"a legible colour is kept", "<font color=#cc0000>a", "␛[38;2;204;0;0ma␛[0m\n"},
    {"a dark one is lightened", "<font color=navy>a", "␛[38;2;49;49;255ma␛[0m\n"},
    {"256 colours", "<b><font color=#cc0000>a", "␛[1m␛[38;5;160ma␛[0m\n", 0, "256"},
    {"a brick red stays red among 256", "<font color=#c0392b>a", "␛[38;5;167ma␛[0m\n", 0, "256"},
    {"16 colours", "<font color=#cc0000>a", "␛[31ma␛[0m\n", 0, "16"},
    {"no colour keeps attributes", "<h3><font color=red>a", "␛[2m### ␛[0m␛[1ma␛[0m\n", 0, "no colour"},
    {"a painted run gets a text colour", "<span style='background:#ff0;color:#fff'>a", "␛[38;2;0;0;0m␛[48;2;255;255;0ma␛[0m\n"},
    {"a white background is dropped", "<span style=background:#fafafa>a", "a\n"},
    {"small print is dim, but not a link in it", "body text <small><u>a</u></small> <a href=u><small>b", "body text ␛[4m␛[2ma␛[0m ␛[4;36;94mb␛[0m\n"},
    {"a theme wins over the author", "<a href=u style=color:red>a", "␛[38;2;95;135;255ma␛[0m\n", 0, "link=no-underline,#5f87ff"},
    {"a theme for all text", "a<br>b", "␛[32;92m␛[44ma␛[0m\n␛[32;92m␛[44mb␛[0m\n", 0, "text=bright-green,on-blue"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(sequences, as_ansi) + RUN_EXAMPLES(colours, as_ansi);
}
