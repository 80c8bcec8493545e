/* Lists, tasks and headings as editors write them. */
#include "producers/structure.h"

#define ONLINE(list, level, text) \
    "<div><ol " list "><li style=display:block data-aria-level=" level ">" text "</ol></div>"
#define WORD(level, marker, text)                                                        \
    "<p style='margin:0;mso-list:l0 level" level "'><span style=mso-list:Ignore>" marker \
    "</span>" text

/* clang-format off */
static const struct example lists[] = {
    {"Google Docs' export", "<ol start=1><li style=margin-left:36pt>a</ol><ul><li style=margin-left:72pt>b</ul><ol start=2><li style=margin-left:36pt>c</ol>",
     "numbers(item(1. a\nlist(item(◦ b)))\nitem(2. c))"},
    {"a page's own margins", "<style>li+li{margin-left:96px}</style><ul><li>a<li>b</ul>", "list(item(• a)\nitem(• b))"},
    {"a list that starts again is another", "<ol><li style=margin-left:36pt>a</ol><ol start=1><li style=margin-left:36pt>b</ol>", "numbers(item(1. a))\n\nnumbers(item(1. b))"},
    {"text parts two lists", "<ul><li aria-level=1>a</ul>b<ul><li aria-level=2>c</ul>", "list(item(• a))\n\nb\n\nlist(item(• c))"},
    {"Word Online", ONLINE("start=1", "1", "a") ONLINE("type=i", "2", "b") ONLINE("type=i", "2", "c") ONLINE("", "1", "d"),
     "numbers(item(1. a\nnumbers(item(i. b)\nitem(ii. c)))\nitem(2. d))"},
    {"Quill 1", "<ol><li>a<li class=ql-indent-1>b<li class=ql-indent-2>c<li>d<li class=ql-indent-1>e</ol>",
     "numbers(item(1. a\nnumbers(item(a. b\nnumbers(item(i. c)))))\nitem(2. d\nnumbers(item(a. e))))"},
    {"Quill 2", "<style>.ql-ui::before{content:'*'}</style><ol><li data-list=bullet><span class=ql-ui></span>a<li data-list=ordered>b</ol>", "list(item(• a))\nnumbers(item(1. b))"},
    {"Slack's flat lists", "<style>ul{list-style:none}</style><ul><li data-stringify-indent=0>a</ul><ul><li data-stringify-indent=1>b</ul>", "list(item(• a\nlist(item(◦ b))))"},
    {"and its nested ones", "<ul><li data-stringify-indent=0>a<ul><li data-stringify-indent=1>b</ul></ul>", "list(item(• a\nlist(item(◦ b))))"},
    {"a list in a list", "<ol><li>a</li><ul><li>b</ul><li>c</ol>", "numbers(item(1. a\nlist(item(◦ b)))\nitem(2. c))"},
    {"a skipped level", "<ul><li aria-level=1>a<li aria-level=3>b<li aria-level=2>c</ul>", "list(item(• a\nlist(item(◦ b))\nlist(item(◦ c))))"},
    {"Word's bullets after its numbers", WORD("1", "1.", "a") WORD("2", "o", "b") WORD("1", "·", "c"), "numbers(item(1. a\nlist(item(◦ b))))\nlist(item(• c))"},
    {"Word's items do not count in a list around them", "<ol><li>a" WORD("1", "·", "b") "<li>c</ol>", "numbers(item(1. a\nlist(item(• b)))\nitem(2. c))"},
};

static const struct example tasks[] = {
    {"GitHub", "<ul><li><input type=checkbox checked> a<li>b <input type=checkbox></ul>", "list(item:done([x] a)\nitem(• b [ ]))"},
    {"not after a line break", "<ol><li><br><input type=checkbox> a</ol>", "numbers(item(1. \n[ ] a))"},
    {"after a number", "<ol><li><input type=checkbox> a</ol>", "numbers(item:open(1. [ ] a))"},
    {"Notion", "<ul class=to-do-list><li><div class='checkbox checkbox-on'></div> a</ul><ul class=to-do-list><li><div class='checkbox checkbox-off'></div> b</ul>", "list(item:done([x] a)\nitem:open([ ] b))"},
    {"Google Docs", "<ul><li role=checkbox aria-checked=false aria-level=1><img alt=unchecked src=b.png>a</ul>", "list(item:open([ ] a))"},
    {"Quill", "<ol><li data-list=checked>a</ol><ul data-checked=false><li>b</ul>", "list(item:done([x] a)\nitem:open([ ] b))"},
    {"TipTap", "<ul><li data-checked=true style=display:flex><label><input type=checkbox checked></label><div>a</div></ul>", "list(item:done([x] a))"},
    {"Evernote", "<ul><li style='--en-checked:true;'><div>a</div></ul>", "list(item:done([x] a))"},
    {"its older boxes", "<en-note><div><en-todo checked=true />a</div><div><en-todo/>b</div><div>c<en-todo/></div>", "list(item:done([x] a)\nitem:open([ ] b))\nc [ ]"},
};

static const struct example headings[] = {
    {"Word's title", "<p class=MsoTitle>a<p class=MsoNormal>b", "h1(a)\n\np(b)"},
    {"Word Online", "<p class=Paragraph><span><span data-ccp-parastyle=Title>a</span></span><p role=heading aria-level=3>b", "h1(a)\n\nh3(b)"},
    {"a wrapper with the role", "<div role=heading><h4>a</h4></div>", "h4(a)"},
    {"Google Docs' export", "<p class='c1 title' id=h.x>a<p class=title>b", "h1(a)\n\np(b)"},
    {"its clipboard", "<b id=docs-internal-guid-1><p><span style=font-size:26pt;white-space:pre-wrap>a</span></p></b>", "h1(a)"},
    {"Apple's editors", "<style>.p1{font-size:18px}.p2{font-size:11px}</style><p class=p1><b>a</b><p class=p1><b>b</b> c<p class=p2><b>d</b>", "h1(a)\n\np(b c)\n\np(d)"},
};

static const struct example elements[] = {
    {"Teams' emoji", "<emoji alt=🍵></emoji> <customemoji alt=teapot></customemoji>", "🍵 :teapot:"},
    {"Confluence's code", "<ac:structured-macro ac:name='code'><ac:parameter ac:name='language'>sh</ac:parameter><ac:parameter ac:name='title'>t</ac:parameter>"
     "<ac:plain-text-body><![CDATA[a <b\n c]]></ac:plain-text-body></ac:structured-macro>", "t\npre:sh(a <b\n c)", 0, "xhtml"},
    {"its panels", "<ac:structured-macro ac:name='tip'><ac:rich-text-body><p>a</p></ac:rich-text-body></ac:structured-macro>", "quote(p(a))", 0, "xhtml"},
    {"its tasks", "<ac:task-list><ac:task><ac:task-id>1</ac:task-id><ac:task-status>complete</ac:task-status><ac:task-body>a</ac:task-body></ac:task>"
     "<ac:task-list><ac:task><ac:task-body>b</ac:task-body></ac:task></ac:task-list></ac:task-list>", "list(item:done([x] a\nlist(item:open([ ] b))))", 0, "xhtml"},
    {"its links", "<ac:link><ri:page ri:content-title='a'/></ac:link> <ac:link><ri:page ri:content-title='b'/><ac:link-body>c</ac:link-body></ac:link>", "a c", 0, "xhtml"},
    {"its pictures", "<ac:image><ri:attachment ri:filename='a.png'/></ac:image> <ac:emoticon ac:name='tick'/>", "[a.png] :tick:", 0, "xhtml"},
    {"and their captions", "<ac:image ac:alt='a'><ri:url ri:value='a.png'/><ac:caption>b</ac:caption></ac:image>", "[a]\ncaption(b)", 0, "xhtml"},
    {"its dates", "<time datetime='2024-05-06'/>", "2024-05-06", 0, "xhtml"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(lists, as_structure) + RUN_EXAMPLES(tasks, as_structure) +
           RUN_EXAMPLES(headings, as_structure) + RUN_EXAMPLES(elements, as_structure);
}
