#include "CDesktop.h"
#include <gio/gio.h>

static GDBusConnection *bus;

bool sheen_bus_connect(void) {
    g_autofree char *address = g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    // The shared connection would end the program when the bus goes away.
    const GDBusConnectionFlags flags =
        G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION;
    if (address) bus = g_dbus_connection_new_for_address_sync(address, flags, NULL, NULL, NULL);
    return bus != NULL;
}

static void hear_accessibility(GObject *source, GAsyncResult *result, void *found) {
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(bus, result, NULL);
    if (reply) ((void (*)(void))found)();
}

void sheen_bus_find_accessibility(void (*found)(void)) {
    g_dbus_connection_call(bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL, NULL,
                           G_DBUS_CALL_FLAGS_NONE, -1, NULL, hear_accessibility, found);
}

// MARK: Opening links, as the Desktop Entry Specification has it

static const char application[] = "org.freedesktop.Application";

// NULL for an identifier that can be no name on the bus.
static char *path_of(const char *identifier) {
    if (!g_application_id_is_valid(identifier)) return NULL;
    return g_strdelimit(g_strdelimit(g_strconcat("/", identifier, NULL), ".", '/'), "-", '_');
}

bool sheen_bus_forward(const char *identifier, SheenStringList uris) {
    g_autofree char *path = path_of(identifier);
    if (!path) return false;
    g_autoptr(GVariant) reply =
        g_dbus_connection_call_sync(bus, identifier, path, application, "Open", g_variant_new("(^asa{sv})", uris, NULL),
                                    NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, 5000, NULL, NULL);
    return reply != NULL;
}

static void hear_open(GDBusConnection *connection, const char *sender, const char *path, const char *interface,
                      const char *method, GVariant *arguments, GDBusMethodInvocation *invocation, void *open) {
    g_autofree const char **uris = NULL;
    g_variant_get_child(arguments, 0, "^a&s", &uris);
    ((void (*)(SheenStringList))open)(uris);
    g_dbus_method_invocation_return_value(invocation, NULL);
}

void sheen_bus_listen(const char *identifier, void (*open)(SheenStringList uris)) {
    static const GDBusInterfaceVTable methods = {hear_open};
    g_autofree char *path = path_of(identifier);
    if (!path) return;
    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(
        "<node><interface name='org.freedesktop.Application'><method name='Open'>"
        "<arg type='as'/><arg type='a{sv}'/></method></interface></node>", NULL);
    g_dbus_connection_register_object(bus, path, node->interfaces[0], &methods, open, NULL, NULL);
    g_bus_own_name_on_connection(bus, identifier, G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL, NULL);
}

// MARK: The portal's file chooser

static const char portal[] = "org.freedesktop.portal.Desktop";

typedef struct {
    void *context;
    void (*finish)(void *context, SheenStringList uris);
    guint subscription, watch;
} Choice;

static void end_choice(Choice *choice, SheenStringList uris) {
    if (!choice->finish) return;
    g_dbus_connection_signal_unsubscribe(bus, choice->subscription);
    if (choice->watch) g_bus_unwatch_name(choice->watch);
    choice->finish(choice->context, uris);
    choice->finish = NULL;
    g_rc_box_release(choice);
}

static void hear_response(GDBusConnection *connection, const char *sender, const char *path, const char *interface,
                          const char *signal, GVariant *arguments, void *choice) {
    if (!g_variant_is_of_type(arguments, G_VARIANT_TYPE("(ua{sv})"))) return end_choice(choice, NULL);
    guint32 status;
    g_autoptr(GVariant) results = NULL;
    g_autofree const char **uris = NULL;
    g_variant_get(arguments, "(u@a{sv})", &status, &results);
    if (status == 0) g_variant_lookup(results, "uris", "^a&s", &uris);
    end_choice(choice, uris ? uris : (const char *[]){NULL});
}

static void hear_portal_vanish(GDBusConnection *connection, const char *name, void *choice) {
    end_choice(choice, NULL);
}

static void hear_request(GObject *source, GAsyncResult *result, void *data) {
    Choice *choice = data;
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(bus, result, NULL);
    if (!reply) end_choice(choice, NULL);
    if (choice->finish) {
        choice->watch = g_bus_watch_name_on_connection(bus, portal, 0, NULL, hear_portal_vanish, choice, NULL);
    }
    g_rc_box_release(choice);
}

static GVariant *options_of(SheenFileRequest request, const char *token) {
    g_auto(GVariantDict) options = G_VARIANT_DICT_INIT(NULL);
    g_variant_dict_insert(&options, "handle_token", "s", token);
    g_variant_dict_insert(&options, "multiple", "b", request.allows_several);
    g_variant_dict_insert(&options, "directory", "b", request.wants_folder);
    if (request.confirmation) g_variant_dict_insert(&options, "accept_label", "s", request.confirmation);
    if (request.folder) g_variant_dict_insert(&options, "current_folder", "^ay", request.folder);
    if (request.name) g_variant_dict_insert(&options, "current_name", "s", request.name);
    if (request.patterns[0]) {
        GVariantBuilder rules = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(us)"));
        for (SheenStringList rule = request.patterns; *rule; rule++) {
            g_variant_builder_add(&rules, "(us)", strchr(*rule, '/') != NULL, *rule);
        }
        GVariant *filters = g_variant_new_parsed("[('Supported files', %@a(us))]", g_variant_builder_end(&rules));
        g_variant_dict_insert_value(&options, "filters", filters);
    }
    return g_variant_dict_end(&options);
}

void sheen_bus_choose_files(SheenFileRequest request, void *context, void (*finish)(void *, SheenStringList)) {
    static int count;
    // The answer may come before the call returns, so its path is worked out beforehand.
    g_autofree char *token = g_strdup_printf("sheen%d", ++count);
    g_autofree char *sender = g_strdelimit(g_strdup(g_dbus_connection_get_unique_name(bus) + 1), ".", '_');
    g_autofree char *path = g_strdup_printf("/org/freedesktop/portal/desktop/request/%s/%s", sender, token);
    Choice *choice = g_rc_box_new0(Choice);
    choice->context = context;
    choice->finish = finish;
    choice->subscription = g_dbus_connection_signal_subscribe(
        bus, portal, "org.freedesktop.portal.Request", "Response", path, NULL, 0, hear_response, choice, NULL);
    g_dbus_connection_call(bus, portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
                           request.name ? "SaveFile" : "OpenFile",
                           g_variant_new("(ss@a{sv})", request.parent, request.title, options_of(request, token)), NULL,
                           G_DBUS_CALL_FLAGS_NONE, -1, NULL, hear_request, g_rc_box_acquire(choice));
}
