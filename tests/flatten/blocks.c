/* The blocks, anchors and title, as JSON gives them. */
#include "support/examples.h"

/* clang-format off */
static const struct example blocks[] = {
    {"the design's example", "<title> Menu </title><h1>Tea</h1><ul><li>one <a href=https://example.org/>link</a></ul>",
     "{'text':'Tea\\n\\n• one link','offsets':'codepoints','title':'Menu','runs':[{'start':0,'end':3,'bold':true,'defaults':['bold'],'size':200},"
     "{'start':3,'end':5},{'start':5,'end':7,'generated':true},{'start':7,'end':11},"
     "{'start':11,'end':15,'underline':true,'defaults':['underline'],'href':'https://example.org/'}],'blocks':[{'kind':'heading','level':1,'start':0,'end':3},"
     "{'kind':'list','start':5,'end':15},{'kind':'item','parent':1,'start':5,'content_start':7,'end':15}]}"},
    {"a plain wrapper leaves no block", "<div><div>a</div></div>", "blocks':[]}", 0, "blocks"},
    {"alignment and indent", "<center>a</center><p style=margin-left:40px>b",
     "blocks':[{'kind':'paragraph','start':0,'end':1,'align':'center'},{'kind':'paragraph','start':3,'end':4,'indent':4}]}", 0, "blocks"},
    {"a code block's language", "<pre><code class='x language-c'>a",
     "blocks':[{'kind':'pre','start':0,'end':1,'keeps_space':true,'language':'c'}]}", 0, "blocks"},
    {"a data table", "<table><tr><th colspan=2>h<tr><td>a<td>b",
     "blocks':[{'kind':'table','start':0,'end':5,'data':true},{'kind':'row','parent':0,'start':0,'end':1},"
     "{'kind':'cell','parent':1,'start':0,'end':1,'colspan':2,'header':true},{'kind':'row','parent':0,'start':2,'end':5},"
     "{'kind':'cell','parent':3,'start':2,'end':3},{'kind':'cell','parent':3,'start':4,'end':5}]}", 0, "blocks"},
    {"Word's paragraphs become nested items", "<p style='mso-list:l0 level1'><span style=mso-list:Ignore>3.&nbsp; </span>a</p>"
     "<p style='margin:0;mso-list:l0 level2'><span style=mso-list:Ignore>o</span>b</p>",
     "blocks':[{'kind':'list','start':0,'end':9,'ordered':true},"
     "{'kind':'item','parent':0,'start':0,'content_start':3,'end':9,'ordinal':3,'ordered':true},{'kind':'list','parent':1,'start':6,'end':9},"
     "{'kind':'item','parent':2,'start':6,'content_start':8,'end':9}]}", 0, "blocks"},
    {"Word's marker after a rule is only text", "<p style='mso-list:level1'><button><hr><i style=mso-list:Ignore>1",
     "blocks':[{'kind':'list','start':0,'end':1,'ordered':true},{'kind':'item','parent':0,'start':0,'content_start':0,'end':1},"
     "{'kind':'paragraph','parent':1,'start':0,'end':1},{'kind':'rule','parent':2,'start':0,'end':0}]}", 0, "blocks"},
    {"anchors are those that links want", "<a href=#%C3%A9>é</a><p id=unused>b<p id=é>c", "anchors':[{'name':'%C3%A9','offset':6}]}", 0, "anchors"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(blocks, as_json);
}
