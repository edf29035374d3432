// What ATK asks of a toolkit as a whole, and the bridge from ATK to AT-SPI.
#include "accessible.h"
#include <atk-bridge.h>

SheenAccessibleDelegate sheen_delegate;

static SheenAccessible *root;
static AtkKeySnoopFunc key_listener;
static void *key_listener_data;

static AtkObject *get_root(void) { return &root->base; }
static const char *toolkit_name(void) { return "Sheen"; }
static const char *toolkit_version(void) { return ""; }

// The bridge listens for keys exactly while it has a client, and tells of its clients in no other way.
static guint add_key_listener(AtkKeySnoopFunc listener, void *data) {
    key_listener = listener;
    key_listener_data = data;
    sheen_delegate.listening_did_change(true);
    return 1;
}

static void remove_key_listener(guint id) {
    key_listener = NULL;
    sheen_delegate.listening_did_change(false);
}

bool sheen_accessibility_start(SheenAccessible *object, SheenAccessibleDelegate delegate) {
    root = object;
    sheen_delegate = delegate;
    AtkUtilClass *methods = g_type_class_ref(ATK_TYPE_UTIL);
    methods->get_root = get_root;
    methods->get_toolkit_name = toolkit_name;
    methods->get_toolkit_version = toolkit_version;
    methods->add_key_event_listener = add_key_listener;
    methods->remove_key_event_listener = remove_key_listener;
    return atk_bridge_adaptor_init(NULL, NULL) == 0;
}

bool sheen_accessibility_offer_key(bool is_down, uint32_t keysym, uint16_t keycode, uint32_t modifiers,
                                   const char *text) {
    AtkKeyEventStruct event = {
        .type = is_down ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
        .state = modifiers,
        .keyval = keysym,
        .length = strlen(text),
        .string = (char *)text,
        .keycode = keycode,
        .timestamp = g_get_monotonic_time() / 1000,
    };
    return key_listener && key_listener(&event, key_listener_data);
}
