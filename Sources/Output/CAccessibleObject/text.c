// The interfaces of text, and the events that tell of an edit.
#include "accessible.h"

// A negative end is that of the text.
static SheenSpan clamped(void *object, int start, int end) {
    const int length = SELF(object)->length;
    start = CLAMP(start, 0, length);
    return (SheenSpan){start, end < 0 ? length : CLAMP(end, start, length)};
}

static char *text(AtkText *object, int start, int end) {
    const SheenSpan span = clamped(object, start, end);
    return g_utf8_substring(SELF(object)->text, span.start, span.end);
}

static int length(AtkText *object) { return SELF(object)->length; }

static gunichar character(AtkText *object, int offset) {
    return g_utf8_get_char(g_utf8_offset_to_pointer(SELF(object)->text, clamped(object, offset, -1).start));
}

static char *unit(AtkText *object, int offset, SheenUnit unit, int *start, int *end) {
    SheenSpan span = {0, 0};
    if (SELF(object)->owner) {
        span = sheen_delegate.unit_at(SELF(object)->owner, clamped(object, offset, -1).start, unit);
    }
    *start = span.start;
    *end = span.end;
    return text(object, span.start, span.end);
}

static char *string_at(AtkText *object, int offset, AtkTextGranularity granularity, int *start, int *end) {
    const SheenUnit kind = granularity == ATK_TEXT_GRANULARITY_CHAR   ? SheenUnitCharacter
                           : granularity == ATK_TEXT_GRANULARITY_WORD ? SheenUnitWord
                           : granularity == ATK_TEXT_GRANULARITY_LINE ? SheenUnitLine
                                                                      : SheenUnitParagraph;
    return unit(object, offset, kind, start, end);
}

static char *text_at(AtkText *object, int offset, AtkTextBoundary boundary, int *start, int *end) {
    const SheenUnit kind = boundary == ATK_TEXT_BOUNDARY_CHAR         ? SheenUnitCharacter
                           : boundary <= ATK_TEXT_BOUNDARY_WORD_END   ? SheenUnitWord
                           : boundary >= ATK_TEXT_BOUNDARY_LINE_START ? SheenUnitLine
                                                                      : SheenUnitParagraph;
    return unit(object, offset, kind, start, end);
}

static int caret(AtkText *object) { return SELF(object)->caret; }

static int selection_count(AtkText *object) { return SELF(object)->anchor != SELF(object)->caret; }

static char *selection(AtkText *object, int index, int *start, int *end) {
    *start = MIN(SELF(object)->anchor, SELF(object)->caret);
    *end = MAX(SELF(object)->anchor, SELF(object)->caret);
    return text(object, *start, *end);
}

static gboolean add_selection(AtkText *object, int start, int end) {
    return perform(object, (SheenRequest){SheenVerbSelect, clamped(object, start, end)});
}

static gboolean set_selection(AtkText *object, int index, int start, int end) {
    return add_selection(object, start, end);
}

static gboolean set_caret(AtkText *object, int offset) {
    return add_selection(object, offset < 0 ? length(object) : offset, offset);
}

static gboolean remove_selection(AtkText *object, int index) { return set_caret(object, caret(object)); }

static void character_extents(AtkText *object, int offset, int *x, int *y, int *width, int *height,
                              AtkCoordType space) {
    get_bounds(object, clamped(object, offset, -1).start, x, y, width, height, space);
}

static int offset_at(AtkText *object, int x, int y, AtkCoordType space) {
    return SELF(object)->owner ? sheen_delegate.offset_at(SELF(object)->owner, x, y, space == ATK_XY_SCREEN) : -1;
}

static AtkAttributeSet *run_attributes(AtkText *object, int offset, int *start, int *end) {
    *start = 0;
    *end = length(object);
    return NULL;
}

void sheen_fill_text(AtkTextIface *methods) {
    methods->get_text = text;
    methods->get_character_count = length;
    methods->get_character_at_offset = character;
    methods->get_string_at_offset = string_at;
    methods->get_text_at_offset = text_at;
    methods->get_caret_offset = caret;
    methods->set_caret_offset = set_caret;
    methods->get_n_selections = selection_count;
    methods->get_selection = selection;
    methods->add_selection = add_selection;
    methods->set_selection = set_selection;
    methods->remove_selection = remove_selection;
    methods->get_character_extents = character_extents;
    methods->get_offset_at_point = offset_at;
    methods->get_run_attributes = run_attributes;
}

static void edit(AtkEditableText *object, SheenVerb verb, int start, int end, const char *text) {
    perform(object, (SheenRequest){verb, clamped(object, start, end), text});
}

static void set_contents(AtkEditableText *object, const char *text) { edit(object, SheenVerbReplace, 0, -1, text); }

static void insert(AtkEditableText *object, const char *text, int size, int *position) {
    g_autofree char *part = size < 0 ? g_strdup(text) : g_strndup(text, size);
    edit(object, SheenVerbReplace, *position < 0 ? SELF(object)->length : *position, *position, part);
    *position = SELF(object)->caret;
}

static void delete(AtkEditableText *object, int start, int end) { edit(object, SheenVerbReplace, start, end, ""); }
static void copy(AtkEditableText *object, int start, int end) { edit(object, SheenVerbCopy, start, end, NULL); }
static void cut(AtkEditableText *object, int start, int end) { edit(object, SheenVerbCut, start, end, NULL); }
static void paste(AtkEditableText *object, int position) { edit(object, SheenVerbPaste, position, position, NULL); }

void sheen_fill_editable_text(AtkEditableTextIface *methods) {
    methods->set_text_contents = set_contents;
    methods->insert_text = insert;
    methods->delete_text = delete;
    methods->copy_text = copy;
    methods->cut_text = cut;
    methods->paste_text = paste;
}

// An edit is what lies between the start and the end that the two texts share. The caret tells where, among equal
// characters, it was: it follows what has been typed, and stands where something has been deleted.
static void tell_edit(SheenAccessible *object, const char *old_text) {
    long old_length, new_length;
    g_autofree gunichar *old = g_utf8_to_ucs4_fast(old_text, -1, &old_length);
    g_autofree gunichar *new = g_utf8_to_ucs4_fast(object->text, -1, &new_length);
    int head = 0, tail = 0;
    while (tail < MIN(old_length, new_length - object->caret) && old[old_length - tail - 1] == new[new_length - tail - 1]) {
        tail++;
    }
    while (head < MIN(old_length, new_length) - tail && old[head] == new[head]) head++;
    g_autofree char *removed = g_utf8_substring(old_text, head, old_length - tail);
    g_autofree char *inserted = g_utf8_substring(object->text, head, new_length - tail);
    if (*removed) g_signal_emit_by_name(object, "text-remove", head, (int)old_length - tail - head, removed);
    if (*inserted) g_signal_emit_by_name(object, "text-insert", head, (int)new_length - tail - head, inserted);
}

void sheen_accessible_set_text(SheenAccessible *object, const char *text, int anchor, int caret) {
    g_autofree char *old = object->text;
    const bool has_moved = caret != object->caret;
    const bool has_reselected =
        (has_moved || anchor != object->anchor) && (anchor != caret || object->anchor != object->caret);
    object->text = g_strdup(text);
    object->length = g_utf8_strlen(text, -1);
    object->anchor = MIN(anchor, object->length);
    object->caret = MIN(caret, object->length);
    if (!object->is_published) return;
    if (!g_str_equal(old, text)) tell_edit(object, old);
    if (has_moved) g_signal_emit_by_name(object, "text-caret-moved", object->caret);
    if (has_reselected) g_signal_emit_by_name(object, "text-selection-changed");
}
