/* What Google Docs, Word Online, Quill, Slack, Notion, TipTap and Evernote say of an <li>. */
#ifndef FLATTEN_PRODUCERS_EDITOR_ITEMS_H
#define FLATTEN_PRODUCERS_EDITOR_ITEMS_H

#include "flatten/producers/flat_lists.h"

struct editor_item {
    htmlruns_task task;
    uint32_t drawn_marker; /* a child that only draws its bullet or box, or 0 */
};

/* Gives the element that is being opened its place, its number and its marker's style. */
PRIVATE struct editor_item open_editor_item(struct flat_lists *flat, struct walk *walk,
                                            struct frame *frame);

#endif
