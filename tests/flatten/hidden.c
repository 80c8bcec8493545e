/* What stays hidden, and what is shown since no script will come. */
#include "support/examples.h"

#define SCRIPT "<script src=a.js></script>"
#define PROSE                                                                                 \
    "The river rose for three days, and the allotments on the east bank went under in turn. " \
    "By Sunday only the roofs of the sheds and the tops of the bean poles showed."
#define PAGE PROSE PROSE PROSE
#define SPECK "<div style=width:0;height:0;overflow:hidden"

/* clang-format off */
static const struct example hidden[] = {
    {"a height clips only boxes that have one", "<table style=max-height:0;overflow:hidden><tr style=max-height:0;overflow:hidden>"
     "<td style=max-height:0;overflow:hidden>a<span style=max-height:0;overflow:hidden>b", "ab"},
    {"tiny, clipped and far away", "<p style=font-size:1px>a<p style=height:1px;overflow:clip>b<p style=position:fixed;top:-99em>c"
     "<p style='position:absolute;clip:rect(1px 1px 1px 1px)'>d<p style='clip-path:inset(50%)'>e<p style=content-visibility:hidden>f<p>g", "g"},
    {"a box that is all padding shows", "<p style=height:0;overflow:hidden;padding-bottom:50%>a", "a"},
    {"an offset moves only what is positioned", "<p style=left:-9999px>a", "a"},
    {"text for screen readers names what has no other", "<a href=u>a<i style=position:absolute;left:-999px>b</i></a> "
     "<a href=v><i style=position:absolute;left:-999px>c</i></a><button><i style=position:absolute;left:-999px>d",
     "{underline,>u|a} {underline,gen,>v|[c]}{gen| [d]}"},
    {"an animation fades text in", "<p style='opacity:0;animation:f 1s forwards'>a<p style=opacity:0;animation:none>b", "a"},
};

static const struct example revealed[] = {
    {"a wrapper that waits to fade in", SCRIPT "<div style=opacity:0>Short words</div><p style=visibility:hidden>Other words", "Short words\n\nOther words"},
    {"streamed content", "<div hidden><p>" PROSE "</div>" SCRIPT, PROSE},
    {"a closed accordion", SCRIPT "Q<div style=max-height:0;overflow:hidden>" PROSE "</div>", "Q\n" PROSE},
    {"a closed tab of short texts", SCRIPT "<ul hidden class=tab-pane><li>Weight: 1.2 kilograms<li>Length: 80 centimetres<li>Colour: racing green<li>Made of: beech wood",
     "{gen|• }Weight: 1.2 kilograms\n{gen|• }Length: 80 centimetres\n{gen|• }Colour: racing green\n{gen|• }Made of: beech wood"},
    {"long prose in a box of no size", SCRIPT SPECK ">" PAGE, PAGE},
    {"not a label in one, nor what is off the screen", SCRIPT SPECK ">" PROSE "</div>" SPECK ";position:absolute;left:-999px>" PAGE "</div>a", "a"},
    {"not without scripts", "<div hidden>" PROSE "</div><script type=application/ld+json>{}</script>a", "a"},
    {"not a short message", SCRIPT "<div hidden>Saved.</div>a", "a"},
    {"not a menu", SCRIPT "<nav><p hidden>" PROSE "</nav><p hidden class=siteMenu>" PROSE "<p hidden><a href=u>" PROSE "</a><p>a", "a"},
    {"not a dialog", SCRIPT "<p hidden role=dialog>" PROSE "<p style=display:none;position:fixed>" PROSE "</p><dialog>" PROSE "</dialog>a", "a"},
    {"not a script's data", SCRIPT "<p hidden>{\"a\": \"" PROSE "\"}<p>a", "a"},
    {"not a copy for small screens", SCRIPT "<p hidden>" PROSE "<p>" PROSE, PROSE},
    {"one of two hidden copies", SCRIPT "<p hidden>" PROSE "<p hidden>" PROSE, PROSE},
    {"not what the user hides", SCRIPT "<p class=ad>" PROSE "<p>a", "a", 0, ".ad{display:none}"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(hidden, as_runs) + RUN_EXAMPLES(revealed, as_runs);
}
