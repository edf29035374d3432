// The part of Pango 1.50's stable ABI that Sheen uses.
//
// Pango's own headers can be found only through its pkg-config file, whose `-pthread` makes SwiftPM warn on every
// build of every app. Cairo's file is clean, so the target names that one, and Pango is declared here.
#pragma once

#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <hyphen.h>
#include <stdint.h>

typedef struct _PangoAttrList PangoAttrList;
typedef struct _PangoContext PangoContext;
typedef struct _PangoFont PangoFont;
typedef struct _PangoFontDescription PangoFontDescription;
typedef struct _PangoFontMap PangoFontMap;
typedef struct _PangoLayout PangoLayout;

typedef enum { PANGO_STYLE_NORMAL, PANGO_STYLE_OBLIQUE, PANGO_STYLE_ITALIC } PangoStyle;
typedef enum { PANGO_VARIANT_NORMAL, PANGO_VARIANT_SMALL_CAPS, PANGO_VARIANT_ALL_SMALL_CAPS, PANGO_VARIANT_UNICASE = 5 } PangoVariant;

typedef enum { PANGO_DIRECTION_LTR, PANGO_DIRECTION_RTL, PANGO_DIRECTION_WEAK_LTR = 4 } PangoDirection;

static const uint32_t PANGO_GLYPH_EMPTY = 0x0FFFFFFF;
static const uint32_t PANGO_GLYPH_UNKNOWN_FLAG = 0x10000000;

typedef struct { int x, y, width, height; } PangoRectangle;
typedef struct { const void *klass; unsigned start_index, end_index; } PangoAttribute;
typedef struct PangoList { void *data; struct PangoList *next; } PangoList;

typedef struct {
    uint32_t glyph;
    struct { int32_t width, x_offset, y_offset; } geometry;
    struct { unsigned is_cluster_start : 1, is_color : 1; } attr;
} PangoGlyphInfo;

typedef struct {
    unsigned is_line_break : 1, is_mandatory_break : 1, is_char_break : 1, is_white : 1, is_cursor_position : 1;
} PangoLogAttr;

typedef struct { int num_glyphs; PangoGlyphInfo *glyphs; int *log_clusters; } PangoGlyphString;

typedef struct {
    int offset, length, num_chars;
    struct { void *shape_engine, *lang_engine; PangoFont *font; uint8_t level, gravity, flags, script; } analysis;
} PangoItem;

typedef struct { PangoItem *item; PangoGlyphString *glyphs; } PangoGlyphItem;

typedef struct {
    PangoLayout *layout;
    int start_index, length;
    PangoList *runs;
    unsigned is_paragraph_start : 1, resolved_dir : 3;
} PangoLayoutLine;

void *g_object_ref(void *object);
void g_object_unref(void *object);
const char *const *g_get_language_names(void);

PangoFontMap *pango_cairo_font_map_new(void);
PangoContext *pango_font_map_create_context(PangoFontMap *map);
void pango_cairo_context_set_font_options(PangoContext *context, const cairo_font_options_t *options);
void pango_context_set_round_glyph_positions(PangoContext *context, int round);
void pango_context_set_base_dir(PangoContext *context, PangoDirection direction);
PangoFont *pango_context_load_font(PangoContext *context, const PangoFontDescription *description);

void pango_font_get_glyph_extents(PangoFont *font, uint32_t glyph, PangoRectangle *ink, PangoRectangle *logical);
PangoFontDescription *pango_font_describe(PangoFont *font);
cairo_scaled_font_t *pango_cairo_font_get_scaled_font(PangoFont *font);

PangoFontDescription *pango_font_description_new(void);
void pango_font_description_free(PangoFontDescription *description);
const char *pango_font_description_get_family(const PangoFontDescription *description);
void pango_font_description_set_family(PangoFontDescription *description, const char *family);
void pango_font_description_set_absolute_size(PangoFontDescription *description, double size);
void pango_font_description_set_weight(PangoFontDescription *description, int weight);
void pango_font_description_set_stretch(PangoFontDescription *description, int stretch);
void pango_font_description_set_style(PangoFontDescription *description, PangoStyle style);
void pango_font_description_set_variant(PangoFontDescription *description, PangoVariant variant);

PangoAttrList *pango_attr_list_new(void);
void pango_attr_list_unref(PangoAttrList *list);
void pango_attr_list_insert(PangoAttrList *list, PangoAttribute *attribute);
PangoAttribute *pango_attr_font_desc_new(const PangoFontDescription *description);
PangoAttribute *pango_attr_font_features_new(const char *features);
struct _PangoLanguage *pango_language_from_string(const char *language);
void pango_context_set_language(PangoContext *context, struct _PangoLanguage *language);
PangoAttribute *pango_attr_language_new(struct _PangoLanguage *language);
PangoAttribute *pango_attr_shape_new(const PangoRectangle *ink, const PangoRectangle *logical);

PangoLayout *pango_layout_new(PangoContext *context);
void pango_layout_set_text(PangoLayout *layout, const void *text, int length);
void pango_layout_set_auto_dir(PangoLayout *layout, int is_automatic);
void pango_layout_set_attributes(PangoLayout *layout, PangoAttrList *attributes);
void pango_layout_set_font_description(PangoLayout *layout, const PangoFontDescription *description);
PangoLayoutLine *pango_layout_get_line_readonly(PangoLayout *layout, int line);
const PangoLogAttr *pango_layout_get_log_attrs_readonly(PangoLayout *layout, int *count);
