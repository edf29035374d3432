// The interfaces of controls: geometry, actions, values and selected children.
#include "accessible.h"

static void extents(AtkComponent *object, int *x, int *y, int *width, int *height, AtkCoordType space) {
    get_bounds(object, -1, x, y, width, height, space);
}

static AtkObject *child_at(AtkComponent *object, int x, int y, AtkCoordType space) {
    void *owner = SELF(object)->owner;
    return owner ? retained(sheen_delegate.child_at(owner, x, y, space == ATK_XY_SCREEN)) : NULL;
}

static gboolean grab_focus(AtkComponent *object) { return perform(object, (SheenRequest){SheenVerbFocus}); }

static gboolean scroll_to(AtkComponent *object, AtkScrollType type) {
    return perform(object, (SheenRequest){SheenVerbReveal});
}

void sheen_fill_component(AtkComponentIface *methods) {
    methods->get_extents = extents;
    methods->ref_accessible_at_point = child_at;
    methods->grab_focus = grab_focus;
    methods->scroll_to = scroll_to;
}

static int action_count(AtkAction *object) { return SELF(object)->actions ? g_strv_length(SELF(object)->actions) : 0; }

static const char *action_name(AtkAction *object, int index) {
    return index >= 0 && index < action_count(object) ? SELF(object)->actions[index] : NULL;
}

static gboolean act(AtkAction *object, int index) {
    return perform(object, (SheenRequest){SheenVerbAct, {index, index}});
}

void sheen_fill_action(AtkActionIface *methods) {
    methods->get_n_actions = action_count;
    methods->get_name = action_name;
    methods->get_localized_name = action_name;
    methods->do_action = act;
}

void sheen_accessible_set_actions(SheenAccessible *object, SheenStrings names) {
    g_strfreev(object->actions);
    object->actions = g_strdupv((char **)names);
}

static void value_and_text(AtkValue *object, double *value, char **text) {
    *value = SELF(object)->value;
    if (text) *text = g_strdup(SELF(object)->value_text);
}

static AtkRange *range(AtkValue *object) { return atk_range_new(SELF(object)->lower, SELF(object)->upper, NULL); }

static double increment(AtkValue *object) { return SELF(object)->step; }

static void set_value(AtkValue *object, double value) {
    perform(object, (SheenRequest){SheenVerbSetValue, .value = value});
}

void sheen_fill_value(AtkValueIface *methods) {
    methods->get_value_and_text = value_and_text;
    methods->get_range = range;
    methods->get_increment = increment;
    methods->set_value = set_value;
}

void sheen_accessible_set_value(SheenAccessible *object, double value, double lower, double upper, double step,
                                const char *text) {
    const bool has_changed = object->value != value;
    object->value = value;
    object->lower = lower;
    object->upper = upper;
    object->step = step;
    g_free(object->value_text);
    object->value_text = g_strdup(text);
    if (has_changed && object->is_published) g_object_notify(G_OBJECT(object), "accessible-value");
}

static SheenAccessible *selected(AtkSelection *object, int index) {
    return SELF(object)->owner ? sheen_delegate.related(SELF(object)->owner, "selected", index) : NULL;
}

static AtkObject *selected_child(AtkSelection *object, int index) { return retained(selected(object, index)); }

static int selected_count(AtkSelection *object) {
    int count = 0;
    while (selected(object, count)) count++;
    return count;
}

static gboolean is_child_selected(AtkSelection *object, int index) {
    SheenAccessible *child;
    for (int place = 0; (child = selected(object, place)); place++) {
        if (atk_object_get_index_in_parent(&child->base) == index) return TRUE;
    }
    return FALSE;
}

static gboolean select_child(AtkSelection *object, int index) {
    return perform(object, (SheenRequest){SheenVerbChooseChild, {index, index}});
}

void sheen_fill_selection(AtkSelectionIface *methods) {
    methods->ref_selection = selected_child;
    methods->get_selection_count = selected_count;
    methods->is_child_selected = is_child_selected;
    methods->add_selection = select_child;
}
