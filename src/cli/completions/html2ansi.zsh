#compdef html2ansi
_arguments -s -S \
    {-f+,--format=}'[what to write]:format:(ansi plain markdown json layout-json tokens trace tree html)' \
    {-w+,--width=}'[wrap at this many columns, 0 for never]:columns:' \
    '--max-width=[cap the width that is detected]:number:' \
    '--overflow=[what to do with a code line or URL that is too wide]:mode:(keep break)' \
    '--max-lines=[cut after this many lines]:number:' \
    '--color=[colour depth]:depth:(auto none 16 256 truecolor)' \
    '--links=[how to show where links go]:mode:(auto hyperlink footnote inline none)' \
    '--text-marks[mark quotes and strike with text]' \
    '--images=[what stands in for an image]:mode:(alt full none)' \
    '--reader[only the main content of a page]' \
    '--select=[only what is inside matching elements]:selector:' \
    '--quotes=[show or fold quoted mail]:mode:(show fold)' \
    '*--theme=[the look of a role]:ROLE=STYLE:' \
    '--pens[give each run its themed look in layout-json]' \
    '--offsets=[the unit of offsets in JSON]:unit:(codepoints bytes utf16)' \
    '--data-images[keep the data URLs of images in JSON]' \
    '--charset=[the encoding of the input]:label:' \
    '--base-url=[resolve relative links against this]:URL:' \
    '--fragment=[parse as the content of this element]:element:' \
    '--xhtml[honour self-closing tags and CDATA]' \
    '--incomplete[hold back the unfinished end of a document]' \
    {-0,--null}'[many documents, separated by NULs]' \
    '*--css=[add CSS rules]:rules:' \
    '*--css-file=[add CSS rules from a file]:file:_files' \
    '--no-document-css[ignore the CSS of the document]' \
    '*--label=[label the runs inside matching elements]:NAME=SELECTOR:' \
    '--max-input=[limit the size of a document]:bytes:' \
    '--max-depth=[limit the elements open at once]:count:' \
    '--max-work=[limit the steps for each byte]:count:' \
    {-h,--help}'[show the help]' \
    '--version[show the version]' \
    '*:file:_files'
