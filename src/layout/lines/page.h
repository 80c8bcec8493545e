/* A page takes lines, and puts before them what is due: blank lines, indents, bars and markers. */
#ifndef LAYOUT_LINES_PAGE_H
#define LAYOUT_LINES_PAGE_H

#include "layout/lines/open_line.h"

/* Its lines are added to `styled` and `lines`, each with a newline. */
PRIVATE void page_start(struct page *page, struct layout *layout, struct styled_text *styled,
                        line_array *lines, size_t width);
/* The same for the result, which page_finish_result() drains or leaves without its last newline. */
PRIVATE void page_start_result(struct page *page, struct layout *layout, size_t width);
PRIVATE void page_finish_result(struct page *page);

/* Returns false, and adds nothing, where that would squeeze the text. */
PRIVATE bool page_push_prefix(struct page *page, struct prefix prefix);
PRIVATE void page_pop_prefix(struct page *page);
/* Gives a line of their own to prefixes that have been on none. */
PRIVATE void page_show_prefixes(struct page *page, uint32_t source);
PRIVATE size_t page_next_room(const struct page *page);
/* Makes the next line start in the same column as those after it. */
PRIVATE void page_even_out(struct page *page);
/* Whether it has more lines than will be kept, so that no more need be made. */
PRIVATE bool page_is_full(const struct page *page);
/* The spaces that go before text of that width. */
PRIVATE size_t page_align(const struct page *page, htmlruns_align align, size_t width);

/* Blank lines are added only between other lines. */
PRIVATE void page_want_blank_line(struct page *page);
PRIVATE void page_drop_blank_lines(struct page *page);
/* For newlines of the input that lie between paragraphs. */
PRIVATE void page_note_newlines(struct page *page, size_t count, bool keeps_space);
/* One more blank line, unless `most` are due already. */
PRIVATE void page_add_blank_line(struct page *page, size_t most);

/* A line is started, added to and ended. `source` is its place in the input, should it get none of
 * the input's text. */
PRIVATE void page_start_line(struct page *page, uint32_t source, size_t spaces);
/* The same for a line of running text, which alone may share a line with the app's indent. */
PRIVATE void page_start_text_line(struct page *page, htmlruns_align align, size_t width);
/* `width` is that of all that was added. */
PRIVATE void page_end_line(struct page *page, size_t width);
/* For one to which nothing was added. */
PRIVATE void page_end_empty_line(struct page *page);

PRIVATE void page_add_rule(struct page *page, uint32_t source);
/* A short rule after a blank line, which is never left out. */
PRIVATE void page_start_notes(struct page *page, uint32_t source);
PRIVATE void page_start_heading(struct page *page);
/* A line as wide as the heading, in place of the blank one below it. */
PRIVATE void page_underline_heading(struct page *page, slice piece, htmlruns_align align);

#endif
