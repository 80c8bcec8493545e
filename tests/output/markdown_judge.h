/* Has cmark-gfm read our Markdown, and compares what it finds with the text. The seeded test and
 * the fuzzer share this. */
#ifndef TESTS_MARKDOWN_JUDGE_H
#define TESTS_MARKDOWN_JUDGE_H

#include <htmlruns.h>

/* Returns the first property that is broken, or NULL. */
const char *check_markdown(const htmlruns_text *text, const char *markdown);

/* Piece `number` of a soup that is rich in what Markdown gives a meaning to. */
const char *markdown_soup_piece(uint32_t number);

#endif
