/* The names in SVG and MathML that are not in lower case (HTML Standard 13.2.6.1 and 13.2.6.5). */
#include "html/export.h"

static const char svg_tags[] =
    "altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath "
    "feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting "
    "feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR "
    "feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight "
    "feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef linearGradient "
    "radialGradient textPath" ZERO_PADDING;

static const char svg_attributes[] =
    "attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant "
    "edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength "
    "keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits "
    "markerWidth maskContentUnits maskUnits numOctaves pathLength patternContentUnits "
    "patternTransform patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha "
    "preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions "
    "requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation "
    "stitchTiles surfaceScale systemLanguage tableValues targetX targetY textLength viewBox "
    "viewTarget xChannelSelector yChannelSelector zoomAndPan" ZERO_PADDING;

static slice spelling_in(slice words, slice name)
{
    while (words.length) {
        slice word = slice_next_word(&words);
        if (slice_alike(word, name))
            return word;
    }
    return name;
}

slice adjust_svg_tag(slice name)
{
    return spelling_in((slice){svg_tags, strlen(svg_tags)}, name);
}

slice adjust_foreign_attribute(slice name, uint32_t space)
{
    return spelling_in(space == IN_SVG ? (slice){svg_attributes, strlen(svg_attributes)}
                                       : SLICE("definitionURL"),
                       name);
}
