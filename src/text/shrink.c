/* Moves a text into one allocation of its exact size: the head of its storage, then its strings,
 * then its arrays, which are also the strings' padding. */
#include "text/builder.h"

enum { ARRAY_ALIGNMENT = 8 };

/* It goes over a text twice: to measure it, while `strings` and `arrays` are NULL, and to copy. */
struct packer {
    char *strings, *arrays;
    uint64_t string_bytes, array_bytes;
};

union packed_item {
    htmlruns_string string;
    htmlruns_link link;
    htmlruns_anchor anchor;
    htmlruns_image image;
    htmlruns_attribute attribute;
    htmlruns_element element;
    htmlruns_metadata metadata;
};

/* Points a copied item at copies of its strings. */
typedef void item_packer(struct packer *packer, void *item);

static uint64_t array_aligned(uint64_t size)
{
    return (size + ARRAY_ALIGNMENT - 1) / ARRAY_ALIGNMENT * ARRAY_ALIGNMENT;
}

static void pack_string(struct packer *packer, void *item)
{
    htmlruns_string *string = item;
    if (!string->length) {
        *string = as_string(padded_empty());
        return;
    }
    if (packer->strings)
        string->data = memcpy(packer->strings + packer->string_bytes, string->data, string->length);
    packer->string_bytes += string->length + 1;
}

static void *pack_items(struct packer *packer, const void *items, size_t count, size_t size,
                        item_packer *pack_item)
{
    char *copy = packer->arrays && count ? packer->arrays + packer->array_bytes : NULL;
    packer->array_bytes += array_aligned(count * size);
    if (copy)
        memcpy(copy, items, count * size);
    for (size_t i = 0; pack_item && i < count; i++) {
        union packed_item scratch;
        pack_item(packer,
                  copy ? copy + i * size : memcpy(&scratch, (const char *)items + i * size, size));
    }
    return copy;
}

#define PACK(packer, items, count, pack_item) \
    ((items) = pack_items(packer, items, count, sizeof *(items), pack_item))

static void pack_link(struct packer *packer, void *item)
{
    htmlruns_link *link = item;
    bool is_one_string = link->hyperlink.data == link->href.data;
    pack_string(packer, &link->href);
    if (is_one_string)
        link->hyperlink = link->href;
    else
        pack_string(packer, &link->hyperlink);
}

static void pack_anchor(struct packer *packer, void *item)
{
    pack_string(packer, &((htmlruns_anchor *)item)->name);
}

/* Its `src` is the string in `images`. */
static void pack_image(struct packer *packer, void *item)
{
    htmlruns_image *image = item;
    pack_string(packer, &image->alt);
    pack_string(packer, &image->title);
}

static void pack_attribute(struct packer *packer, void *item)
{
    htmlruns_attribute *attribute = item;
    pack_string(packer, &attribute->name);
    pack_string(packer, &attribute->value);
}

static void pack_element(struct packer *packer, void *item)
{
    htmlruns_element *element = item;
    pack_string(packer, &element->tag);
    PACK(packer, element->attributes, element->attribute_count, pack_attribute);
}

static void pack_metadata(struct packer *packer, void *item)
{
    htmlruns_metadata *metadata = item;
    pack_string(packer, &metadata->author);
    pack_string(packer, &metadata->date);
    pack_string(packer, &metadata->site_name);
}

static htmlruns_text pack_text(struct packer *packer, htmlruns_text text, size_t spare_runs)
{
    htmlruns_string utf8 = {text.utf8, text.length};
    pack_string(packer, &utf8);
    text.utf8 = utf8.data;
    pack_string(packer, &text.title);
    PACK(packer, text.runs, text.run_count, NULL);
    packer->array_bytes += spare_runs * sizeof(htmlruns_run);
    PACK(packer, text.blocks, text.block_count, NULL);
    PACK(packer, text.lines, text.line_count, NULL);
    PACK(packer, text.origins, text.origin_count, NULL);
    PACK(packer, text.boxes, text.box_count, NULL);
    PACK(packer, text.links, text.link_count, pack_link);
    PACK(packer, text.images, text.image_count, pack_string);
    PACK(packer, text.languages, text.language_count, pack_string);
    PACK(packer, text.labels, text.label_count, pack_string);
    PACK(packer, text.anchors, text.anchor_count, pack_anchor);
    PACK(packer, text.elements, text.element_count, pack_element);
    htmlruns_image *details =
        pack_items(packer, text.image_details, text.image_details ? text.image_count : 0,
                   sizeof *details, pack_image);
    text.image_details = details;
    for (size_t i = 0; details && i < text.image_count; i++)
        details[i].src = text.images[i];
    const htmlruns_metadata *metadata = text.metadata;
    if (metadata->author.length || metadata->date.length || metadata->site_name.length)
        PACK(packer, text.metadata, 1, pack_metadata);
    else
        text.metadata = no_metadata();
    return text;
}

htmlruns_status text_shrink(htmlruns_text *text, size_t spare_runs)
{
    text_builder *old = text->storage;
    struct packer sizes = {0};
    pack_text(&sizes, *text, spare_runs);
    /* Items may share a string, of which each gets a copy here. */
    if (sizes.string_bytes > old->work / COST_OUTPUT_BYTE)
        return HTMLRUNS_ERROR_WORK_LIMIT;
    uint64_t arrays_start = array_aligned(TEXT_HEAD_SIZE + sizes.string_bytes),
             size = arrays_start + MAX(sizes.array_bytes, PADDING);
    text_builder *shrunk =
        size < SIZE_MAX / 2 ? heap_new_owner(&old->heap.allocator, (size_t)size, 0) : NULL;
    if (!shrunk)
        return HTMLRUNS_ERROR_MEMORY;
    memcpy((char *)shrunk + sizeof(struct heap), (char *)old + sizeof(struct heap),
           TEXT_HEAD_SIZE - sizeof(struct heap));
    shrunk->is_shrunk = true;
    struct packer packer = {(char *)shrunk + TEXT_HEAD_SIZE, (char *)shrunk + arrays_start, 0, 0};
    *text = pack_text(&packer, *text, spare_runs);
    text->storage = shrunk;
    heap_free_owner(&old->heap);
    return HTMLRUNS_OK;
}

htmlruns_status htmlruns_text_shrink(htmlruns_text *text)
{
    if (!text)
        return HTMLRUNS_ERROR_ARGUMENT;
    return text->storage ? text_shrink(text, 0) : HTMLRUNS_OK;
}
