// The object itself: its type, its place in the tree, its states and its relations.
#include "accessible.h"

typedef AtkObjectClass SheenAccessibleClass;
G_DEFINE_TYPE(SheenAccessible, sheen_accessible, ATK_TYPE_OBJECT)

static int child_count(AtkObject *object) {
    return SELF(object)->owner ? sheen_delegate.child_count(SELF(object)->owner) : 0;
}

static AtkObject *child(AtkObject *object, int index) {
    return SELF(object)->owner ? retained(sheen_delegate.child(SELF(object)->owner, index)) : NULL;
}

static int index_in_parent(AtkObject *object) {
    return SELF(object)->owner ? sheen_delegate.index_in_parent(SELF(object)->owner) : -1;
}

static AtkStateSet *states(AtkObject *object) {
    AtkStateSet *set = atk_state_set_new();
    for (int state = 0; state < ATK_STATE_LAST_DEFINED; state++) {
        if (SELF(object)->states >> state & 1) atk_state_set_add_state(set, state);
    }
    return set;
}

static AtkAttributeSet *attributes(AtkObject *object) {
    AtkAttributeSet *set = NULL;
    for (char **pair = SELF(object)->attributes; pair && pair[0]; pair += 2) {
        AtkAttribute *attribute = g_new(AtkAttribute, 1);
        *attribute = (AtkAttribute){g_strdup(pair[0]), g_strdup(pair[1])};
        set = g_slist_prepend(set, attribute);
    }
    return set;
}

static AtkRelationSet *relations(AtkObject *object) {
    static const char *const names[] = {"labelled-by", "label-for", "member-of"};
    AtkRelationSet *set = atk_relation_set_new();
    for (size_t kind = 0; kind < G_N_ELEMENTS(names) && SELF(object)->owner; kind++) {
        SheenAccessible *target;
        for (int index = 0; (target = sheen_delegate.related(SELF(object)->owner, names[kind], index)); index++) {
            atk_relation_set_add_relation_by_type(set, atk_relation_type_for_name(names[kind]), &target->base);
        }
    }
    return set;
}

static void finalize(GObject *object) {
    g_strfreev(SELF(object)->attributes);
    g_strfreev(SELF(object)->actions);
    g_free(SELF(object)->value_text);
    g_free(SELF(object)->text);
    G_OBJECT_CLASS(sheen_accessible_parent_class)->finalize(object);
}

static void sheen_accessible_init(SheenAccessible *object) { object->text = g_strdup(""); }

static void sheen_accessible_class_init(SheenAccessibleClass *methods) {
    G_OBJECT_CLASS(methods)->finalize = finalize;
    methods->get_n_children = child_count;
    methods->ref_child = child;
    methods->get_index_in_parent = index_in_parent;
    methods->ref_state_set = states;
    methods->get_attributes = attributes;
    methods->ref_relation_set = relations;
}

static void add_interface(GType type, GType interface, void *fill) {
    g_type_add_interface_static(type, interface, &(GInterfaceInfo){(GInterfaceInitFunc)fill, NULL, NULL});
}

// Clients learn what an object can do from its type, so each combination of interfaces is a type.
static GType type_with(int interfaces) {
    g_autofree char *name = g_strdup_printf("SheenAccessible%d", interfaces);
    GType type = g_type_from_name(name);
    if (type) return type;
    type = g_type_register_static_simple(sheen_accessible_get_type(), name, sizeof(SheenAccessibleClass), NULL,
                                         sizeof(SheenAccessible), NULL, 0);
    add_interface(type, ATK_TYPE_COMPONENT, sheen_fill_component);
    add_interface(type, ATK_TYPE_ACTION, sheen_fill_action);
    if (interfaces & SheenHasValue) add_interface(type, ATK_TYPE_VALUE, sheen_fill_value);
    if (interfaces & SheenHasText) add_interface(type, ATK_TYPE_TEXT, sheen_fill_text);
    if (interfaces & SheenHasEditing) add_interface(type, ATK_TYPE_EDITABLE_TEXT, sheen_fill_editable_text);
    if (interfaces & SheenHasSelection) add_interface(type, ATK_TYPE_SELECTION, sheen_fill_selection);
    if (interfaces & SheenIsWindow) add_interface(type, ATK_TYPE_WINDOW, NULL);
    return type;
}

SheenAccessible *sheen_accessible_new(void *owner, int interfaces, SheenAccessible *parent) {
    SheenAccessible *object = g_object_new(type_with(interfaces), NULL);
    object->owner = owner;
    object->base.accessible_parent = retained(parent);
    return object;
}

void sheen_accessible_release(SheenAccessible *object) {
    object->owner = NULL;
    object->states = (guint64)1 << ATK_STATE_DEFUNCT;
    atk_object_notify_state_change(&object->base, ATK_STATE_DEFUNCT, TRUE);
    g_object_unref(object);
}

void sheen_accessible_publish(SheenAccessible *object) { object->is_published = true; }

static void set_string(SheenAccessible *object, char **field, const char *text, const char *property) {
    if (g_strcmp0(*field, text) == 0) return;
    g_free(*field);
    *field = g_strdup(text);
    if (object->is_published) g_object_notify(G_OBJECT(object), property);
}

void sheen_accessible_set_basics(SheenAccessible *object, const char *role, const char *name, const char *description,
                                 const char *identifier) {
    const AtkRole old = object->base.role;
    object->base.role = atk_role_for_name(role);
    if (object->is_published && object->base.role != old) g_object_notify(G_OBJECT(object), "accessible-role");
    set_string(object, &object->base.name, name, "accessible-name");
    set_string(object, &object->base.description, description, "accessible-description");
    atk_object_set_accessible_id(&object->base, identifier);
}

void sheen_accessible_set_states(SheenAccessible *object, SheenStrings names) {
    const guint64 old = object->states;
    object->states = 0;
    for (; *names; names++) object->states |= (guint64)1 << atk_state_type_for_name(*names);
    for (int state = 0; state < ATK_STATE_LAST_DEFINED && object->is_published; state++) {
        if (!((old ^ object->states) >> state & 1)) continue;
        const bool is_on = object->states >> state & 1;
        if (state == ATK_STATE_ACTIVE && ATK_IS_WINDOW(object)) {
            g_signal_emit_by_name(object, is_on ? "activate" : "deactivate");
        }
        atk_object_notify_state_change(&object->base, state, is_on);
    }
}

void sheen_accessible_set_attributes(SheenAccessible *object, SheenStrings attributes) {
    g_strfreev(object->attributes);
    object->attributes = g_strdupv((char **)attributes);
}

void sheen_accessible_child_did_change(SheenAccessible *parent, SheenAccessible *child, int index, bool is_added) {
    g_signal_emit_by_name(parent, is_added ? "children-changed::add" : "children-changed::remove", index, child);
}
