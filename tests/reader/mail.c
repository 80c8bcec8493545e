/* The earlier mail and the signature in each client's replies, and what folding leaves. */
#include "support/examples.h"

#include <stdio.h>

#define WROTE "On 3 May 2024 at 10:15, Kim wrote:"
#define FIELDS                                                                                   \
    "<b>Von:</b> Kim<br><b>Gesendet:</b> 3. Mai 2024 10:15<br><b>An:</b> Jo<br><b>Betreff:</b> " \
    "Tag"
#define FIELDS_SHOWN "Von: Kim\nGesendet: 3. Mai 2024 10:15\nAn: Jo\nBetreff: Tag"
#define OUTLOOK_HEADER \
    "<div style='border:none;border-top:solid #e1e1e1 1pt;padding:3pt 0 0 0'>" FIELDS "</div>"
#define RULE "────────────────────────────────────────\n"
#define GMAIL_QUOTE(text) "<blockquote class=gmail_quote>" text "</blockquote>"

/* clang-format off */
static const struct example roles[] = {
    {"gmail", "Yes<div class=gmail_signature>Jo</div><div class='gmail_quote gmail_quote_container'>" WROTE GMAIL_QUOTE("Tea?") "</div>",
     "signature{Jo}quoted{Tea?}"},
    {"gmail's quote button is the sender's", "It says" GMAIL_QUOTE("Never boil it"), ""},
    {"gmail forward", "<div class=gmail_quote>--- Fwd ---<br>" FIELDS "<p>Tea?</div>", "quoted{--- Fwd ---\n" FIELDS_SHOWN "\n\nTea?}"},
    {"apple", "Yes<div id=AppleMailSignature>Jo</div><blockquote type=cite>" WROTE "</blockquote><blockquote type=cite>Tea?</blockquote>",
     "signature{Jo}quoted{" WROTE "\n\nTea?}"},
    {"thunderbird", "<div class=moz-cite-prefix>Yes<br>" WROTE "</div><blockquote type=cite>Tea?</blockquote><pre class=moz-signature>-- \nJo</pre>",
     "quoted{Tea?}signature{-- \nJo}"},
    {"yahoo", "Yes<div class=ydp0a1b2c3dyahoo_quoted>" WROTE "<div>Tea?</div></div>Bye", "quoted{" WROTE "\nTea?}"},
    {"outlook on the web", "Yes<div id=Signature>Jo</div><hr><div id=divRplyFwdMsg>From: Kim</div>Tea?<ul><li>or</ul>",
     "signature{Jo}quoted{From: Kim\nTea?\n\n• or}"},
    {"outlook on the desktop", "Yes" OUTLOOK_HEADER "Tea?", "quoted{" FIELDS_SHOWN "\nTea?}"},
    {"a header inside outlook's signature", "Yes<div id=ms-outlook-mobile-signature>Jo<div id=divRplyFwdMsg>From: Kim</div>Tea?</div>",
     "signature{Jo}quoted{From: Kim\nTea?}"},
    {"a part is split at a block's edge", "<center>Yes<div id=divRplyFwdMsg>From: Kim</div></center>Tea?", "quoted{From: Kim}quoted{Tea?}"},
    {"a longer name is no clue", "<div class=Signatures>Jo</div>", ""},
};

static const struct example folded[] = {
    {"one line says how much", "Yes<blockquote type=cite>Tea or <a href=u>coffee</a>?</blockquote>", "Yes\n\n> [quoted mail: 3 words]", 0, "footnote"},
    {"unspaced words", "好<blockquote type=cite>喝茶吗</blockquote>", "好\n\n> [quoted mail: 3 words]"},
    {"answers between quotes", "<div class=gmail_quote>" WROTE GMAIL_QUOTE("Tea?") "Yes" GMAIL_QUOTE("Milk?") "No</div>",
     WROTE "\n\n> [quoted mail: 1 word]\n\nYes\n\n> [quoted mail: 1 word]\n\nNo"},
    {"answers between marked lines", WROTE "<br>&gt; Tea?<br>&gt; Now?<br>Yes<br>&gt; Milk?<br>No",
     WROTE "\n[quoted mail: 2 words]\nYes\n[quoted mail: 1 word]\nNo"},
    {"answers between quotes under a header", "Below" OUTLOOK_HEADER "<blockquote>Tea?</blockquote>Yes",
     "Below\n[quoted mail: 12 words]\n\nYes"},
    {"answers in a colour", "In red" OUTLOOK_HEADER "<div>Will you have tea? <font color=red>Yes</font></div>" OUTLOOK_HEADER "Hi",
     "In red\n" RULE FIELDS_SHOWN "\nWill you have tea? Yes\n[quoted mail: 12 words]"},
    {"answers after a name", "Below" OUTLOOK_HEADER "Tea?<br>[Jo] Yes", "Below\n" RULE FIELDS_SHOWN "\nTea?\n[Jo] Yes"},
    {"a coloured signature is no answer", "Yes" OUTLOOK_HEADER "Will you have tea?<br>Best,<br><font color=blue>Kim</font>", "Yes\n[quoted mail: 17 words]"},
    {"an answer under the history", "<div id=mail-editor-reference-message-container>" FIELDS "<p>Tea?</div>Yes", "[quoted mail: 12 words]\n\nYes"},
    {"a plain quote after an attribution", "Oui<p>Le 3 mai 2024 à 10h15, Kim a écrit&nbsp;:<blockquote>Thé ?</blockquote>",
     "Oui\n\nLe 3 mai 2024 à 10h15, Kim a écrit\u00a0:\n\n> [quoted mail: 2 words]"},
    {"a header under a title", "好<p>------ 原始邮件 ------<br>发件人：kim@example.org<br>时间：2024年5月3日 10:15<br>主题：茶<p>Tea?", "好\n\n[quoted mail: 24 words]"},
    {"a citation", "At 10:15 it said:<blockquote>Stop</blockquote>", "At 10:15 it said:\n\n> Stop"},
    {"a prompt", "Type this:<br>&gt; make", "Type this:\n> make"},
    {"the sender's own fields", "Come<p>------<br><b>What:</b> Tea<br>When: 3 May 2024 10:15<br>Where: Here<br>Reply: jo@example.org<p>Bye",
     "Come\n\n------\nWhat: Tea\nWhen: 3 May 2024 10:15\nWhere: Here\nReply: jo@example.org\n\nBye"},
    {"a forward with a note", "See<blockquote type=cite>" FIELDS "</blockquote><blockquote type=cite>Tea?</blockquote>",
     "See\n\n> Von: Kim\n> Gesendet: 3. Mai 2024 10:15\n> An: Jo\n> Betreff: Tag\n\n> Tea?"},
    {"a forwarded thread", "See<div class=moz-forward-container>Yes<blockquote type=cite>Tea?</blockquote></div>", "See\nYes\n\n> Tea?"},
    {"a forward with only a signature", "<div><a name=_MailAutoSig>Jo</a></div><div>Sales</div>" OUTLOOK_HEADER "Tea?", "Jo\nSales\n" RULE FIELDS_SHOWN "\nTea?"},
    {"nothing but a quote", WROTE "<blockquote type=cite>Tea?</blockquote>", WROTE "\n\n> Tea?"},
};
/* clang-format on */

static void as_mail_roles(const struct example *example, htmlruns_converter *converter,
                          char *result, size_t size)
{
    htmlruns_text text = {0};
    assert_int_equal(htmlruns_convert(converter, example->html, strlen(example->html), &text),
                     HTMLRUNS_OK);
    for (size_t i = 0; i < text.block_count; i++) {
        const htmlruns_block *block = &text.blocks[i];
        if (block->role)
            (void)snprintf(result + strlen(result), size - strlen(result), "%s{%.*s}",
                           block->role == HTMLRUNS_BLOCK_QUOTED ? "quoted" : "signature",
                           (int)(block->end - block->start), text.utf8 + block->start);
    }
    htmlruns_text_free(&text);
}

static void as_folded(const struct example *example, htmlruns_converter *converter, char *result,
                      size_t size)
{
    htmlruns_set_quotes(converter, HTMLRUNS_QUOTES_FOLD);
    as_plain(example, converter, result, size);
}

int main(void)
{
    return RUN_EXAMPLES(roles, as_mail_roles) + RUN_EXAMPLES(folded, as_folded);
}
