// Screen readers still use some of what ATK has deprecated.
#define ATK_DISABLE_DEPRECATION_WARNINGS
#include "CAccessibleObject.h"
#include <atk/atk.h>

struct SheenAccessible {
    AtkObject base;
    // NULL once the object is defunct.
    void *owner;
    bool is_published;
    guint64 states;
    char **attributes, **actions;
    double value, lower, upper, step;
    char *value_text, *text;
    int length, anchor, caret;
};

#define SELF(object) ((SheenAccessible *)(object))

extern SheenAccessibleDelegate sheen_delegate;

static inline bool perform(void *object, SheenRequest request) {
    return SELF(object)->owner && sheen_delegate.perform(SELF(object)->owner, request);
}

static inline void get_bounds(void *object, int offset, int *x, int *y, int *width, int *height, AtkCoordType space) {
    SheenRect rect = {-1, -1, -1, -1};
    if (SELF(object)->owner) rect = sheen_delegate.bounds(SELF(object)->owner, offset, space == ATK_XY_SCREEN);
    AtkObject *parent = ATK_OBJECT(object)->accessible_parent;
    if (space == ATK_XY_PARENT && parent && SELF(parent)->owner) {
        const SheenRect outer = sheen_delegate.bounds(SELF(parent)->owner, -1, false);
        rect.x -= outer.x;
        rect.y -= outer.y;
    }
    *x = rect.x;
    *y = rect.y;
    *width = rect.width;
    *height = rect.height;
}

static inline AtkObject *retained(SheenAccessible *object) { return object ? g_object_ref(&object->base) : NULL; }

void sheen_fill_component(AtkComponentIface *methods);
void sheen_fill_action(AtkActionIface *methods);
void sheen_fill_value(AtkValueIface *methods);
void sheen_fill_selection(AtkSelectionIface *methods);
void sheen_fill_text(AtkTextIface *methods);
void sheen_fill_editable_text(AtkEditableTextIface *methods);
