/*
 * libhtmlruns turns HTML into attributed text: UTF-8, styled runs and blocks.
 *
 *     bytes --decode--> UTF-8 --convert--> text --layout--> laid-out text --write--> ANSI, plain
 *                                           '--write--> JSON, Markdown
 *
 * Every options struct, text and output starts as {0}, and a NULL options pointer means the
 * defaults. Freeing NULL does nothing, and NULL for a string, text or output that a call needs
 * gives HTMLRUNS_ERROR_ARGUMENT. The library has no global state, and never prints, exits or reads
 * the locale. One thread at a time may use a converter; any number may read a text.
 *
 * A program keeps working with every later libhtmlruns.so.1. Structs keep their size and their
 * members' places: a new member takes room from `reserved`, which callers leave zero. Enums and
 * flags gain values, so treat one that you do not know as you would 0.
 */
#ifndef HTMLRUNS_H
#define HTMLRUNS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HTMLRUNS_VERSION "0.2.0"

#ifndef HTMLRUNS_API
#define HTMLRUNS_API extern
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library that is running, where HTMLRUNS_VERSION is that of this header. */
HTMLRUNS_API const char *htmlruns_version(void);

/* ---- Status ---------------------------------------------------------------------------------- */

typedef enum htmlruns_status {
    HTMLRUNS_OK,
    HTMLRUNS_ERROR_MEMORY,
    HTMLRUNS_ERROR_INPUT_LIMIT,
    HTMLRUNS_ERROR_DEPTH_LIMIT,
    HTMLRUNS_ERROR_WORK_LIMIT,
    HTMLRUNS_ERROR_ENCODING, /* unmarked UTF-16, or an encoding that this system's iconv lacks */
    HTMLRUNS_ERROR_SELECTOR,
    HTMLRUNS_ERROR_ARGUMENT,
    HTMLRUNS_ERROR_WRITE,   /* an output's `write` function returned false */
    HTMLRUNS_ERROR_NOT_HTML /* an archive, a PDF, a whole e-mail or the like */
} htmlruns_status;

/* A fixed phrase in English. htmlruns_message() has the details of a converter's failure. */
HTMLRUNS_API const char *htmlruns_status_message(htmlruns_status status);

/* ---- Attributed text: runs and their styles -------------------------------------------------- */

/* `length` bytes. A string that the library gives out is also followed by a NUL. */
typedef struct htmlruns_string {
    const char *data;
    size_t length;
} htmlruns_string;

/* 0 (unset), HTMLRUNS_RGB | 0xrrggbb, or, in a theme only, HTMLRUNS_PALETTE | 0..255. */
typedef uint32_t htmlruns_color;
enum { HTMLRUNS_RGB = 1 << 24, HTMLRUNS_PALETTE = 1 << 25 };

enum htmlruns_flag {
    HTMLRUNS_BOLD = 1 << 0, /* weight 600 and up */
    HTMLRUNS_ITALIC = 1 << 1,
    HTMLRUNS_UNDERLINE = 1 << 2,
    HTMLRUNS_STRIKE = 1 << 3,
    HTMLRUNS_CODE = 1 << 4, /* a monospace font */
    HTMLRUNS_MARK = 1 << 5,
    HTMLRUNS_SUP = 1 << 6,
    HTMLRUNS_SUB = 1 << 7,
    HTMLRUNS_GENERATED = 1 << 8, /* stands for something else: a list marker, [alt text], ... */
    HTMLRUNS_BUTTON = 1 << 9,    /* a link that the author drew as a button */
    HTMLRUNS_DIM = 1 << 10,      /* from a theme or htmlruns_restyle() only */
    HTMLRUNS_REVERSE = 1 << 11,  /* likewise */
    HTMLRUNS_NOWRAP = 1 << 12    /* the author does not want it broken across lines */
};

/* What a run of laid-out text is for. A theme gives each role its look. */
typedef enum htmlruns_role {
    HTMLRUNS_ROLE_TEXT,
    HTMLRUNS_ROLE_HEADING,
    HTMLRUNS_ROLE_LINK,
    HTMLRUNS_ROLE_BUTTON, /* a call-to-action link */
    HTMLRUNS_ROLE_CODE,
    HTMLRUNS_ROLE_CODE_BLOCK,
    HTMLRUNS_ROLE_MARK,
    HTMLRUNS_ROLE_IMAGE,
    HTMLRUNS_ROLE_TERM,
    HTMLRUNS_ROLE_CAPTION,
    HTMLRUNS_ROLE_MARKER,
    HTMLRUNS_ROLE_QUOTE_BAR,
    HTMLRUNS_ROLE_RULE,
    HTMLRUNS_ROLE_TABLE_BORDER,
    HTMLRUNS_ROLE_FOOTNOTE, /* "[1]" */
    HTMLRUNS_ROLE_URL,      /* a link's target, written out */

    /* These are never a style's `role`. Their looks go on top of it, by its `size`, */
    HTMLRUNS_ROLE_LARGE,
    HTMLRUNS_ROLE_SMALL,
    /* and by its `token`. */
    HTMLRUNS_ROLE_KEYWORD,
    HTMLRUNS_ROLE_STRING,
    HTMLRUNS_ROLE_COMMENT,
    HTMLRUNS_ROLE_NUMBER, /* and other constants */
    HTMLRUNS_ROLE_FUNCTION,
    HTMLRUNS_ROLE_TYPE,
    HTMLRUNS_ROLE_NAME, /* of a variable, attribute or property */
    HTMLRUNS_ROLE_OPERATOR,
    HTMLRUNS_ROLE_INSERTED,
    HTMLRUNS_ROLE_DELETED,
    HTMLRUNS_ROLE_COUNT /* in this version */
} htmlruns_role;

typedef struct htmlruns_style {
    uint16_t flags;            /* enum htmlruns_flag */
    uint8_t role;              /* htmlruns_role; laid-out text only */
    uint8_t level;             /* 1-6 inside a heading; laid-out text only */
    uint32_t labels;           /* bit i stands for text.labels[i] */
    htmlruns_color color;      /* as the author set it */
    htmlruns_color background; /* from inline elements only */
    uint32_t link;             /* 0, or 1 + an index into text.links */
    uint32_t image;            /* 0, or 1 + an index into text.images */
    uint16_t size;             /* of the font, in percent of the body text's; 0 where the same */
    uint8_t token;             /* in highlighted code: HTMLRUNS_ROLE_KEYWORD and so on; else 0 */
    /* Those of its BOLD, ITALIC, UNDERLINE and CODE flags that the author did not ask for: they
     * are only how a browser shows a link, heading, header cell or pre. */
    uint8_t defaults;
    uint32_t reserved;
} htmlruns_style;

/* Runs are in order, not empty, and tile the text. Neighbours differ in style. */
typedef struct htmlruns_run {
    uint32_t start, end; /* bytes of text.utf8 */
    htmlruns_style style;
} htmlruns_run;

/* ---- Links, images and elements -------------------------------------------------------------- */

typedef struct htmlruns_link {
    htmlruns_string href;      /* empty for a javascript:, vbscript: or data: URL */
    htmlruns_string hyperlink; /* laid-out text: the OSC 8 target, or empty where there is none */
    uint32_t footnote;         /* laid-out text: the number of its footnote, or 0 */
    uint32_t reserved;
} htmlruns_link;

/* An image that is not hidden, whether or not any text stands in for it. */
typedef struct htmlruns_image {
    htmlruns_string src; /* empty for a script URL, and for a data: URL unless it was asked for */
    htmlruns_string alt, title;
    uint32_t width, height; /* CSS pixels; 0 where the document does not say */
    uint32_t start, end;    /* its stand-in in the converted text; equal where it has none */
    uint32_t link;          /* as in a style */
    uint32_t reserved[3];
} htmlruns_image;

typedef struct htmlruns_attribute {
    htmlruns_string name, value;
} htmlruns_attribute;

/* An element that a label matches. One that two labels match is listed twice. A URL in its
 * attributes is as written: neither resolved nor checked. */
typedef struct htmlruns_element {
    htmlruns_string tag;
    const htmlruns_attribute *attributes;
    size_t attribute_count;
    uint32_t label;      /* an index into text.labels */
    uint32_t start, end; /* in the converted text; equal where it has no text */
    uint32_t source;     /* where its start tag is, in bytes of the UTF-8 input */
    uint32_t reserved[2];
} htmlruns_element;

/* ---- Blocks ---------------------------------------------------------------------------------- */

typedef enum htmlruns_block_kind {
    HTMLRUNS_PARAGRAPH, /* also any other block that changes alignment, indent or white space */
    HTMLRUNS_HEADING,
    HTMLRUNS_QUOTE,
    HTMLRUNS_LIST,
    HTMLRUNS_ITEM,
    HTMLRUNS_TERM,
    HTMLRUNS_DEFINITION,
    HTMLRUNS_PRE,
    HTMLRUNS_RULE,
    HTMLRUNS_TABLE,
    HTMLRUNS_CAPTION,
    HTMLRUNS_ROW,
    HTMLRUNS_CELL
} htmlruns_block_kind;

typedef enum htmlruns_align {
    HTMLRUNS_ALIGN_LEFT,
    HTMLRUNS_ALIGN_CENTER,
    HTMLRUNS_ALIGN_RIGHT
} htmlruns_align;

enum htmlruns_block_flag {
    HTMLRUNS_KEEPS_SPACE = 1 << 0,  /* white space is kept as written */
    HTMLRUNS_ORDERED = 1 << 1,      /* a list or item with numbers or letters */
    HTMLRUNS_HEADER = 1 << 2,       /* a header cell */
    HTMLRUNS_DATA = 1 << 3,         /* a table of data, not one that arranges a page */
    HTMLRUNS_PADDED_ABOVE = 1 << 4, /* a cell with room for a blank line above its content */
    HTMLRUNS_PADDED_BELOW = 1 << 5,
    HTMLRUNS_RIGHT_TO_LEFT = 1 << 6,
    HTMLRUNS_RULE_ABOVE = 1 << 7, /* it has a top border, */
    HTMLRUNS_BAR_LEFT = 1 << 8,   /* or a left one, that parts it from its neighbours */
    /* Flex and grid items, floats and inline boxes make rows. */
    HTMLRUNS_BESIDE = 1 << 9,   /* in a browser it stands beside the sibling before it, */
    HTMLRUNS_WRAPS = 1 << 10,   /* but would rather go below than be narrowed */
    HTMLRUNS_IN_TEXT = 1 << 11, /* it is the line of text that such boxes stand in */
    HTMLRUNS_AT_RIGHT = 1 << 12 /* it is pushed to the right end of its row */
};

/* What a block is to its page or mail. */
typedef enum htmlruns_block_role {
    HTMLRUNS_BLOCK_ORDINARY,
    HTMLRUNS_BLOCK_MAIN,
    HTMLRUNS_BLOCK_NAVIGATION,
    HTMLRUNS_BLOCK_ASIDE,
    HTMLRUNS_BLOCK_HEADER,
    HTMLRUNS_BLOCK_FOOTER,
    HTMLRUNS_BLOCK_FIGURE,
    HTMLRUNS_BLOCK_QUOTED, /* an earlier mail */
    HTMLRUNS_BLOCK_SIGNATURE
} htmlruns_block_role;

typedef enum htmlruns_task {
    HTMLRUNS_TASK_NONE,
    HTMLRUNS_TASK_OPEN,
    HTMLRUNS_TASK_DONE
} htmlruns_task;

/* Blocks are listed in the order in which they open, and nest. One may be empty. */
typedef struct htmlruns_block {
    uint32_t start, end;       /* bytes of text.utf8 */
    uint32_t content_start;    /* after an item's marker; `start` in any other block */
    int32_t parent;            /* an index into text.blocks, or -1 */
    uint32_t next;             /* the index of the first block that is not inside this one */
    int32_t ordinal;           /* an item's number */
    uint16_t colspan, rowspan; /* a cell's; 1 or more */
    uint8_t kind;              /* htmlruns_block_kind */
    uint8_t level;             /* a heading's, 1-6 */
    uint8_t align;             /* htmlruns_align */
    uint8_t indent;            /* columns, from the parent's edge */
    uint32_t flags;            /* enum htmlruns_block_flag */
    uint32_t language;         /* pre: 0, or 1 + an index into text.languages */
    uint8_t role;              /* htmlruns_block_role */
    uint8_t task;              /* an item's htmlruns_task */
    uint8_t reserved[6];
} htmlruns_block;

/* ---- The text as a whole --------------------------------------------------------------------- */

/* Where one of the document's own "#name" links leads. */
typedef struct htmlruns_anchor {
    htmlruns_string name; /* as in the link, without the "#" */
    uint32_t offset;      /* in the converted text; compare it with a line's `source` */
} htmlruns_anchor;

typedef struct htmlruns_line {
    uint32_t start, end; /* bytes of the laid-out text, without the newline */
    uint32_t source;     /* where it starts in the converted text; never decreases */
    uint32_t width;      /* columns */
} htmlruns_line;

/* The room that layout has left for an image. */
typedef struct htmlruns_box {
    uint32_t image;        /* an index into text.images */
    uint32_t line, column; /* of its top left corner, from 0 */
    uint32_t columns, rows;
    uint32_t reserved;
} htmlruns_box;

/* What a page declares about itself, in the reader view. Each is empty where it does not. */
typedef struct htmlruns_metadata {
    htmlruns_string author, date, site_name;
    htmlruns_string reserved[3];
} htmlruns_metadata;

/*
 * A text owns all that it points to, and outlives its input and its converter. Filling a used text
 * reuses its storage. After a failure it is empty. No string in it has a control character but
 * newline and tab, a bidi override, or malformed UTF-8.
 */
typedef struct htmlruns_text {
    const char *utf8; /* followed by a NUL */
    size_t length;
    const htmlruns_run *runs;
    size_t run_count;
    const htmlruns_block *blocks; /* none in laid-out text */
    size_t block_count;
    const htmlruns_line *lines; /* only in laid-out text */
    size_t line_count;
    const htmlruns_link *links;
    size_t link_count;
    const htmlruns_string *images; /* URLs */
    size_t image_count;
    const htmlruns_string *languages; /* "c", from class="language-c" */
    size_t language_count;
    const htmlruns_string *labels; /* the names given to htmlruns_add_label() */
    size_t label_count;
    const htmlruns_anchor *anchors;
    size_t anchor_count;
    htmlruns_string title;
    const htmlruns_image *image_details; /* one for each of `images`; none in laid-out text */
    const htmlruns_element *elements;    /* in the order in which they open; likewise */
    size_t element_count;
    const htmlruns_box *boxes; /* only in laid-out text */
    size_t box_count;
    const htmlruns_metadata *metadata; /* not NULL; empty in laid-out text */
    struct htmlruns_storage *storage;  /* private, as are the next two */
    const struct htmlruns_origin *origins;
    size_t origin_count;
    void *reserved[3];
} htmlruns_text;

/* Leaves the text as {0}. */
HTMLRUNS_API void htmlruns_text_free(htmlruns_text *text);

/* For a text that is to be kept: moves it into one allocation of its exact size. What it pointed to
 * is freed. After a failure it is as it was. */
HTMLRUNS_API htmlruns_status htmlruns_text_shrink(htmlruns_text *text);

/* ---- Reading and restyling a text ------------------------------------------------------------ */

/* The run that holds a byte, or NULL past the end. */
HTMLRUNS_API const htmlruns_run *htmlruns_run_at(const htmlruns_text *text, size_t offset);

/* The target of the link that the run is in, or NULL. */
HTMLRUNS_API const char *htmlruns_run_href(const htmlruns_text *text, const htmlruns_run *run);

/* The innermost element around a byte with one of the labels (bits, as in a style), or NULL. */
HTMLRUNS_API const htmlruns_element *htmlruns_element_at(const htmlruns_text *text, size_t offset,
                                                         uint32_t labels);

/* NULL where the element has no such attribute, or is NULL. */
HTMLRUNS_API const char *htmlruns_element_attribute(const htmlruns_element *element,
                                                    const char *name);

typedef struct htmlruns_change {
    uint16_t add, remove;               /* BOLD, ITALIC, UNDERLINE, STRIKE, DIM and REVERSE flags */
    uint32_t add_labels, remove_labels; /* as in a style; a bit needs no name to have a look */
    htmlruns_color color, background;   /* RGB, taken as an author's; 0: as it was */
    uint32_t reserved[7];
} htmlruns_change;

/* Changes the style of a range of a converted text, such as a search hit. The range is of whole
 * characters. What the text pointed to may move. The time is linear in the text's size. */
HTMLRUNS_API htmlruns_status htmlruns_restyle(htmlruns_text *text, size_t start, size_t end,
                                              const htmlruns_change *change);

typedef enum htmlruns_unit { HTMLRUNS_CODEPOINTS, HTMLRUNS_BYTES, HTMLRUNS_UTF16 } htmlruns_unit;

/* The length of the bytes from `start` to `end`, in another unit. Its time is linear in theirs. */
HTMLRUNS_API size_t htmlruns_count(const htmlruns_text *text, size_t start, size_t end,
                                   htmlruns_unit unit);

/* ---- Converting ------------------------------------------------------------------------------ */

/* `reallocate` and `release` behave as realloc() and free(). All NULL: those two. */
typedef struct htmlruns_allocator {
    void *(*reallocate)(void *context, void *memory, size_t size);
    void (*release)(void *context, void *memory);
    void *context;
} htmlruns_allocator;

enum {
    HTMLRUNS_DEFAULT_MAX_INPUT = 256 << 20,
    HTMLRUNS_DEFAULT_MAX_DEPTH = 20000,
    HTMLRUNS_DEFAULT_MAX_WORK = 64
};

/* A limit of 0 means its default. */
typedef struct htmlruns_options {
    size_t max_input;             /* bytes of one document before decoding; 1 GiB at most */
    size_t max_depth;             /* elements open at once */
    size_t max_work;              /* steps per input byte, for each of convert, layout and write */
    bool ignore_document_css;     /* skips <style> and style="" */
    htmlruns_allocator allocator; /* also serves the texts and outputs that come of the converter */
    void *reserved[8];
} htmlruns_options;

typedef struct htmlruns_converter htmlruns_converter;

/* NULL when memory runs out. */
HTMLRUNS_API htmlruns_converter *htmlruns_converter_new(const htmlruns_options *options);
HTMLRUNS_API void htmlruns_converter_free(htmlruns_converter *converter);

/*
 * Converts `length` bytes of UTF-8, which need no NUL and are never written to. Malformed bytes
 * become U+FFFD. A converter and a text that have been used allocate only for a larger document.
 */
HTMLRUNS_API htmlruns_status htmlruns_convert(htmlruns_converter *converter, const char *html,
                                              size_t length, htmlruns_text *text);

/* The same for text that is not HTML. It becomes one paragraph that keeps its white space. */
HTMLRUNS_API htmlruns_status htmlruns_convert_plain(htmlruns_converter *converter, const char *utf8,
                                                    size_t length, htmlruns_text *text);

/* Why the converter's last call failed; safe to print. After any failure it is still usable. */
HTMLRUNS_API const char *htmlruns_message(const htmlruns_converter *converter);

/* The settings below copy their arguments, and hold for every later document. */

/* Rules that win over the document's. A bad selector is an error, and then none is added. */
HTMLRUNS_API htmlruns_status htmlruns_add_css(htmlruns_converter *converter, const char *css,
                                              size_t length);

/* Lists the elements that match, and marks the runs inside them. Labels are numbered from 0 in the
 * order of their names, of which there may be 32; a name may be given again. */
HTMLRUNS_API htmlruns_status htmlruns_add_label(htmlruns_converter *converter, const char *name,
                                                const char *selector);

/* The absolute URL that relative links and <base> are resolved against. NULL: none. */
HTMLRUNS_API htmlruns_status htmlruns_set_base_url(htmlruns_converter *converter, const char *url);

/* Parses as the content of an element, such as "td", "svg path" or "math mi". NULL: a document. */
HTMLRUNS_API htmlruns_status htmlruns_set_fragment(htmlruns_converter *converter,
                                                   const char *context);

/* Honours <x/> and CDATA, as is done anyway for input that opens with an XML declaration. */
HTMLRUNS_API void htmlruns_set_xhtml(htmlruns_converter *converter, bool xhtml);

/* For input that is still arriving. Decoding and converting then hold back an unfinished character,
 * reference or tag at its end. Convert it all again as more comes, and at last without this. */
HTMLRUNS_API void htmlruns_set_incomplete(htmlruns_converter *converter, bool incomplete);

typedef enum htmlruns_images {
    HTMLRUNS_IMAGES_ALT,  /* "[alt text]" stands in for an image that has some */
    HTMLRUNS_IMAGES_FULL, /* with its title too, and as a link to the image */
    HTMLRUNS_IMAGES_NONE
} htmlruns_images;

HTMLRUNS_API void htmlruns_set_images(htmlruns_converter *converter, htmlruns_images images);

/* Lets an image's `src` be a data:image/ URL, which can be most of a document's size. */
HTMLRUNS_API void htmlruns_set_data_images(htmlruns_converter *converter, bool keep);

/* The settings below keep a part of each document, with only its own links, images and elements.
 * Together they keep what each of them would. */

typedef enum htmlruns_quotes {
    HTMLRUNS_QUOTES_SHOW,
    HTMLRUNS_QUOTES_FOLD /* one line stands in for each earlier mail that a reply quotes */
} htmlruns_quotes;

HTMLRUNS_API void htmlruns_set_quotes(htmlruns_converter *converter, htmlruns_quotes quotes);

/* Only a page's main content, under its title, and what it declares in text.metadata. Where there
 * is no clear main content, as in a mail or a snippet, the text stays whole. */
HTMLRUNS_API void htmlruns_set_reader(htmlruns_converter *converter, bool reader);

/* Only what is inside the elements that match, which may be nothing. NULL: all. */
HTMLRUNS_API htmlruns_status htmlruns_set_selection(htmlruns_converter *converter,
                                                    const char *selector);

/* ---- Decoding -------------------------------------------------------------------------------- */

typedef struct htmlruns_decoded {
    const char *utf8; /* the converter's own, until it is given other input */
    size_t length;
    const char *encoding; /* the name of the one that was used */
    size_t errors;        /* how many byte sequences became U+FFFD */
    void *reserved[4];
} htmlruns_decoded;

/*
 * Turns a file's bytes into UTF-8. The encoding is the first of: a byte order mark, `charset`
 * (a label, or NULL), the document's <meta> or XML declaration, and UTF-8. Nothing is guessed.
 * An unknown label counts as none, and "us-ascii" yields to the document's declaration.
 */
HTMLRUNS_API htmlruns_status htmlruns_decode(htmlruns_converter *converter, const void *bytes,
                                             size_t length, const char *charset,
                                             htmlruns_decoded *decoded);

/* The Encoding Standard's name for a label ("latin1" gives "windows-1252"), or NULL. */
HTMLRUNS_API const char *htmlruns_encoding_name(const char *label);

/* ---- Layout ---------------------------------------------------------------------------------- */

typedef enum htmlruns_links {
    HTMLRUNS_LINKS_FOOTNOTE,  /* "text[1]", and "[1] URL" at the end */
    HTMLRUNS_LINKS_HYPERLINK, /* OSC 8, or a footnote for a target that it may not carry */
    HTMLRUNS_LINKS_BOTH,      /* footnotes and OSC 8 */
    HTMLRUNS_LINKS_INLINE,    /* "text (URL)" */
    HTMLRUNS_LINKS_NONE       /* runs still have their `link` */
} htmlruns_links;

/* What happens to a line of a pre, or a URL that OSC 8 does not carry, that is too wide. */
typedef enum htmlruns_overflow {
    HTMLRUNS_OVERFLOW_URLS, /* the line is broken, and the URL is left whole */
    HTMLRUNS_OVERFLOW_KEEP, /* both are left whole, so that they can be copied */
    HTMLRUNS_OVERFLOW_BREAK /* nothing passes the width; a continued line of code is marked */
} htmlruns_overflow;

typedef struct htmlruns_cells {
    unsigned columns, rows;
} htmlruns_cells;

typedef struct htmlruns_layout_options {
    unsigned width; /* columns; 0 means no wrapping */
    htmlruns_links links;
    bool plain;      /* the target shows no styles and no OSC 8; implies `text_marks` */
    bool text_marks; /* "> " for quotes and ~~so~~ for strike, which survive in a mail's reply */
    htmlruns_overflow overflow;
    /* 0: all. Else there are no footnotes, and "…" ends a text that was cut. With 1, blocks run on
     * in one line. */
    unsigned max_lines;
    unsigned first_indent; /* columns of the first line that the app fills, with a nick, say */
    uint32_t concealed;    /* labels, as in a style, whose text and link targets are masked */

    /* The columns that the app draws one grapheme cluster in. It is not asked about ASCII. */
    unsigned (*measure)(void *context, const char *cluster, size_t length);
    /* The room to leave for an image in place of its stand-in, at most `columns` wide; {0} for
     * none. It may be asked more than once. text.boxes tells where the room is. */
    htmlruns_cells (*image_box)(void *context, const htmlruns_image *image, unsigned columns);
    void *context; /* for those two */
    void *reserved[8];
} htmlruns_layout_options;

/* Wraps, indents and rules a converted text into another text. Call it again on a resize. */
HTMLRUNS_API htmlruns_status htmlruns_layout(const htmlruns_text *text,
                                             const htmlruns_layout_options *options,
                                             htmlruns_text *laid_out);

/* ---- Widths and positions -------------------------------------------------------------------- */

/* The calls below take the options that the text was laid out with, for their `measure` and
 * `first_indent`. Lines and columns count from 0, and columns include the first line's indent. */

/* The columns of a line of any UTF-8. Control characters have none. */
HTMLRUNS_API size_t htmlruns_width(const char *utf8, size_t length,
                                   const htmlruns_layout_options *options);

typedef struct htmlruns_position {
    uint32_t line, column;
    uint32_t offset; /* in the laid-out text */
    uint32_t reserved;
} htmlruns_position;

/* Where an offset of the converted text is first shown. One that is not, such as a space that a
 * line broke at, is at the end of the text before it. The time is linear in the number of lines. */
HTMLRUNS_API htmlruns_position htmlruns_position_of(const htmlruns_text *laid_out, size_t source,
                                                    const htmlruns_layout_options *options);

typedef struct htmlruns_hit {
    uint32_t source, offset; /* in the converted text, and in the laid-out one */
    uint32_t link, image;    /* as in a style of the laid-out text */
    uint32_t reserved[4];
} htmlruns_hit;

/* What is at a line and column. False where it is not the document's text, a link or a box. */
HTMLRUNS_API bool htmlruns_hit_test(const htmlruns_text *laid_out, size_t line, size_t column,
                                    const htmlruns_layout_options *options, htmlruns_hit *hit);

/* ---- Themes ---------------------------------------------------------------------------------- */

typedef struct htmlruns_look {
    htmlruns_color color, background;
    uint16_t add, remove;  /* BOLD, ITALIC, UNDERLINE, STRIKE, DIM and REVERSE flags */
    bool overrides_author; /* its colours win over those of the document */
    uint8_t reserved[3];
} htmlruns_look;

enum { HTMLRUNS_MAX_ROLES = 64, HTMLRUNS_MAX_LABELS = 32 };

typedef struct htmlruns_theme {
    htmlruns_look roles[HTMLRUNS_MAX_ROLES];
    htmlruns_look labels[HTMLRUNS_MAX_LABELS]; /* as in text.labels; they go on top of all else */
    uint32_t concealed;                        /* for the layout option of that name */
    uint32_t reserved[15];
} htmlruns_theme;

/* The built-in theme, which uses the 16 palette colours. Copy it to change it. */
HTMLRUNS_API const htmlruns_theme *htmlruns_default_theme(void);

/* Applies a setting such as "heading=bold,magenta" or "link=no-underline,#5f87ff". */
HTMLRUNS_API htmlruns_status htmlruns_theme_set(htmlruns_theme *theme, const char *setting);

/* The same for one of the converter's labels: "mention=bold". "spoiler=conceal" adds the label to
 * the theme's `concealed`. */
HTMLRUNS_API htmlruns_status htmlruns_theme_set_label(htmlruns_theme *theme,
                                                      const htmlruns_converter *converter,
                                                      const char *setting);

/* "quote-bar" and so on, as in theme settings and JSON. NULL for a value that is not a role. */
HTMLRUNS_API const char *htmlruns_role_name(htmlruns_role role);

typedef enum htmlruns_colors {
    HTMLRUNS_COLORS_256,
    HTMLRUNS_COLORS_NONE, /* bold and the like remain */
    HTMLRUNS_COLORS_16,
    HTMLRUNS_COLORS_TRUE
} htmlruns_colors;

typedef struct htmlruns_ansi_options {
    htmlruns_colors colors;
    const htmlruns_theme *theme; /* NULL: the built-in one */
    void *reserved[6];
} htmlruns_ansi_options;

/* How a terminal shows a style. */
typedef struct htmlruns_pen {
    htmlruns_color color, background; /* 0: the terminal's own */
    uint32_t flags;                   /* BOLD, ITALIC, UNDERLINE, STRIKE, DIM and REVERSE */
    uint32_t reserved;
} htmlruns_pen;

/* What the ANSI writer does with a style, for an app that draws the runs itself: the theme is
 * applied, and colours are made legible and brought within the terminal's depth. */
HTMLRUNS_API htmlruns_pen htmlruns_pen_for(const htmlruns_style *style,
                                           const htmlruns_ansi_options *options);

/* ---- Writing --------------------------------------------------------------------------------- */

/*
 * Where a writer's bytes go. As {0} it collects them: each call replaces `data` and `length`. With
 * `write` set, they are handed to that function in pieces. Either way, free it when done.
 */
typedef struct htmlruns_output {
    bool (*write)(void *context, const char *bytes, size_t length); /* false: stop */
    void *context;
    const char *data; /* followed by a NUL */
    size_t length;
    struct htmlruns_sink *sink; /* private */
    void *reserved[3];
} htmlruns_output;

HTMLRUNS_API void htmlruns_output_free(htmlruns_output *output);

/* These two take laid-out text. Output that is not empty ends in one newline. */
HTMLRUNS_API htmlruns_status htmlruns_write_ansi(const htmlruns_text *laid_out,
                                                 const htmlruns_ansi_options *options,
                                                 htmlruns_output *output);
HTMLRUNS_API htmlruns_status htmlruns_write_plain(const htmlruns_text *laid_out,
                                                  htmlruns_output *output);

/* A converted text as GitHub-flavoured Markdown, which ends in one newline unless it is empty. */
HTMLRUNS_API htmlruns_status htmlruns_write_markdown(const htmlruns_text *text,
                                                     htmlruns_output *output);

/* One object on one line, with its offsets in `unit`. */
HTMLRUNS_API htmlruns_status htmlruns_write_json(const htmlruns_text *text, htmlruns_unit unit,
                                                 htmlruns_output *output);

/* The same for laid-out text. Its lines point back into `text`, which it was made from. */
HTMLRUNS_API htmlruns_status htmlruns_write_layout_json(const htmlruns_text *laid_out,
                                                        const htmlruns_text *text,
                                                        htmlruns_unit unit,
                                                        htmlruns_output *output);

/* As that, and each run also has its pen. */
HTMLRUNS_API htmlruns_status htmlruns_write_pens_json(const htmlruns_text *laid_out,
                                                      const htmlruns_text *text, htmlruns_unit unit,
                                                      const htmlruns_ansi_options *options,
                                                      htmlruns_output *output);

/*
 * Lays out a converted text and writes it as ANSI, or as plain text where `layout` says so. The
 * bytes are those of the two calls, but a long text takes less time and far less memory. An
 * output with a `write` function may have had some of them when the call fails.
 */
HTMLRUNS_API htmlruns_status htmlruns_render(const htmlruns_text *text,
                                             const htmlruns_layout_options *layout,
                                             const htmlruns_ansi_options *ansi,
                                             htmlruns_output *output);

/* Converts, lays out and writes in one call, with the defaults: footnotes and 256 colours. */
HTMLRUNS_API htmlruns_status htmlruns_to_ansi(const char *html, size_t length, unsigned width,
                                              htmlruns_output *output);

#ifdef __cplusplus
}
#endif

#endif
