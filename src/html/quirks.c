/* The doctypes that put a document in quirks mode (HTML Standard 13.2.6.4.1). */
#include "html/modes.h"

/* Starts of public identifiers, each ended by a newline. */
static const char quirky_prefixes[] =
    /* The usual ones first. */
    "-//W3C//DTD HTML 4.0 Transitional//\n-//W3C//DTD HTML 3.2 Final//\n-//W3C//DTD HTML 3.2//\n"
    "+//Silmaril//dtd html Pro v0r11 19970101//\n"
    "-//AS//DTD HTML 3.0 asWedit + extensions//\n"
    "-//AdvaSoft Ltd//DTD HTML 3.0 asWedit + extensions//\n"
    "-//IETF//DTD HTML 2.0 Level 1//\n-//IETF//DTD HTML 2.0 Level 2//\n"
    "-//IETF//DTD HTML 2.0 Strict Level 1//\n-//IETF//DTD HTML 2.0 Strict Level 2//\n"
    "-//IETF//DTD HTML 2.0 Strict//\n-//IETF//DTD HTML 2.0//\n-//IETF//DTD HTML 2.1E//\n"
    "-//IETF//DTD HTML 3.0//\n-//IETF//DTD HTML 3.2 Final//\n-//IETF//DTD HTML 3.2//\n"
    "-//IETF//DTD HTML 3//\n-//IETF//DTD HTML Level 0//\n-//IETF//DTD HTML Level 1//\n"
    "-//IETF//DTD HTML Level 2//\n-//IETF//DTD HTML Level 3//\n"
    "-//IETF//DTD HTML Strict Level 0//\n-//IETF//DTD HTML Strict Level 1//\n"
    "-//IETF//DTD HTML Strict Level 2//\n-//IETF//DTD HTML Strict Level 3//\n"
    "-//IETF//DTD HTML Strict//\n-//IETF//DTD HTML//\n"
    "-//Metrius//DTD Metrius Presentational//\n"
    "-//Microsoft//DTD Internet Explorer 2.0 HTML Strict//\n"
    "-//Microsoft//DTD Internet Explorer 2.0 HTML//\n"
    "-//Microsoft//DTD Internet Explorer 2.0 Tables//\n"
    "-//Microsoft//DTD Internet Explorer 3.0 HTML Strict//\n"
    "-//Microsoft//DTD Internet Explorer 3.0 HTML//\n"
    "-//Microsoft//DTD Internet Explorer 3.0 Tables//\n"
    "-//Netscape Comm. Corp.//DTD HTML//\n-//Netscape Comm. Corp.//DTD Strict HTML//\n"
    "-//O'Reilly and Associates//DTD HTML 2.0//\n"
    "-//O'Reilly and Associates//DTD HTML Extended 1.0//\n"
    "-//O'Reilly and Associates//DTD HTML Extended Relaxed 1.0//\n"
    "-//SQ//DTD HTML 2.0 HoTMetaL + extensions//\n"
    "-//SoftQuad Software//DTD HoTMetaL PRO 6.0::19990601::extensions to HTML 4.0//\n"
    "-//SoftQuad//DTD HoTMetaL PRO 4.0::19971010::extensions to HTML 4.0//\n"
    "-//Spyglass//DTD HTML 2.0 Extended//\n"
    "-//Sun Microsystems Corp.//DTD HotJava HTML//\n"
    "-//Sun Microsystems Corp.//DTD HotJava Strict HTML//\n"
    "-//W3C//DTD HTML 3 1995-03-24//\n-//W3C//DTD HTML 3.2 Draft//\n"
    "-//W3C//DTD HTML 3.2S Draft//\n"
    "-//W3C//DTD HTML 4.0 Frameset//\n"
    "-//W3C//DTD HTML Experimental 19960712//\n-//W3C//DTD HTML Experimental 970421//\n"
    "-//W3C//DTD W3 HTML//\n-//W3O//DTD W3 HTML 3.0//\n"
    "-//WebTechs//DTD Mozilla HTML 2.0//\n-//WebTechs//DTD Mozilla HTML//\n";

static bool has_quirky_prefix(slice identifier)
{
    if (!identifier.length || SLICE_STARTS(identifier, "-//W3C//DTD XHTML") ||
        SLICE_STARTS(identifier, "-//W3C//DTD HTML 4.01"))
        return false;
    for (const char *p = quirky_prefixes, *end; (end = strchr(p, '\n')); p = end + 1)
        if (slice_starts(identifier, slice_between(p, end)))
            return true;
    return false;
}

bool is_quirky(const htmlruns_doctype *doctype)
{
    slice public_id = own_slice(doctype->public_id);
    bool is_loose_4_01 = SLICE_STARTS(public_id, "-//W3C//DTD HTML 4.01 Frameset//") ||
                         SLICE_STARTS(public_id, "-//W3C//DTD HTML 4.01 Transitional//");
    return doctype->force_quirks || !SLICE_IS(own_slice(doctype->name), "html") ||
           (is_loose_4_01 && !doctype->system_id.length) || has_quirky_prefix(public_id) ||
           SLICE_IS(public_id, "-//W3O//DTD W3 HTML Strict 3.0//EN//") ||
           SLICE_IS(public_id, "-/W3C/DTD HTML 4.0 Transitional/EN") ||
           SLICE_IS(public_id, "HTML") ||
           SLICE_IS(own_slice(doctype->system_id),
                    "http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd");
}
