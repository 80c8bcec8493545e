/* Tells other formats by how they open. No test here can pass for HTML or for prose. */
#include "html/other_formats.h"

#include "base/slice.h"

#define NOT_HTML(what, cure) HTMLRUNS_ERROR_NOT_HTML, "this is " what ", not HTML; " cure
#define NO_MARK(label) \
    HTMLRUNS_ERROR_ENCODING, "this is UTF-16 without a byte order mark; give the charset " label

/* In an opening, "?" stands for a printable ASCII character or white space, "$" for a line's end
 * and "_" for a NUL. */
static const struct signature {
    char opening[12];
    htmlruns_status status;
    const char *message;
} signatures[] = {
    {"?_?_?_", NO_MARK("utf-16le")},
    {"_?_?_?", NO_MARK("utf-16be")},
    {"PK\3\4",
     NOT_HTML("a ZIP archive, such as an EPUB", "unzip it, and convert the pages inside")},
    {"\x1f\x8b\x08",
     NOT_HTML("gzip data", "unpack it with zcat, or fetch it with curl --compressed")},
    {"\x28\xb5\x2f\xfd", NOT_HTML("Zstandard data", "unpack it with zstdcat")},
    {"\xfd\x37zXZ_", NOT_HTML("xz data", "unpack it with xzcat")},
    {"%PDF-?.?$", NOT_HTML("a PDF file", "read it with pdftotext")},
    {"%PDF-?.? $", NOT_HTML("a PDF file", "read it with pdftotext")},
    {"\xd0\xcf\x11\xe0\xa1\xb1", NOT_HTML("a Word or Outlook file", "save it as a web page")},
};

static const struct signature whole_mail = {
    "", NOT_HTML("a whole e-mail or MHTML file",
                 "extract its text/html part with a mail client or munpack -t")};

static bool opens_with(htmlruns_string bytes, const char *opening)
{
    size_t i = 0;
    for (; opening[i] && i < bytes.length; i++) {
        char c = bytes.data[i];
        bool fits = opening[i] == '?'   ? (c > ' ' && c <= '~') || is_space(c)
                    : opening[i] == '$' ? c == '\r' || c == '\n'
                                        : c == (opening[i] == '_' ? '\0' : opening[i]);
        if (!fits)
            return false;
    }
    return !opening[i];
}

/* A whole header, up to its blank line, with a MIME field that only mail has. Text that merely
 * opens with "From:" and "Subject:", and a CGI script's "Content-Type:", are let through. */
static bool opens_with_mime_header(htmlruns_string bytes)
{
    bool has_mime = false, has_type = false, has_sender = false;
    for (const char *p = bytes.data, *end = p + bytes.length, *line_end; p < end;
         p = line_end + 1) {
        if (*p == '\r' || *p == '\n')
            return has_mime || (has_type && has_sender);
        slice name = {p, 0};
        while (p + name.length < end &&
               (is_alnum(p[name.length]) || is_one_of(p[name.length], "-_.")))
            name.length++;
        bool is_field = name.length && p + name.length < end && p[name.length] == ':';
        bool is_mbox_line = p == bytes.data && opens_with(bytes, "From ");
        bool is_folded = p > bytes.data && (*p == ' ' || *p == '\t');
        if (!(is_field || is_mbox_line || is_folded) ||
            !(line_end = memchr(p, '\n', (size_t)(end - p))))
            return false;
        has_mime |= slice_in(name, "mime-version content-transfer-encoding");
        has_type |= slice_in(name, "content-type");
        has_sender |= slice_in(name, "from received");
    }
    return false;
}

void refuse_other_format(struct guard *guard, htmlruns_string bytes, const char **why)
{
    if (bytes.length < 2 || (bytes.data[0] == '<' && bytes.data[1]))
        return;
    const struct signature *found = opens_with_mime_header(bytes) ? &whole_mail : NULL;
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (opens_with(bytes, signatures[i].opening))
            found = &signatures[i];
    if (found) {
        *why = found->message;
        guard_fail(guard, found->status);
    }
}
