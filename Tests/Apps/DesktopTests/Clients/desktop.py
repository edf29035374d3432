"""Works a list, an alert, a menu bar, a second window and the portal's file dialog."""
import sys

from client import App, GLib, act, eventually, has, walk, xdotool
from gi.repository import Gio

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
requests = []


def open_file(connection, sender, path, interface, method, arguments, invocation):
    _, title, options = arguments.unpack()
    requests.append((title, options["filters"][0][1]))
    handle = f"{path}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    invocation.return_value(GLib.Variant("(o)", (handle,)))
    answer = GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", ["file:///tmp/a%20b.png"])}))
    connection.emit_signal(sender, handle, "org.freedesktop.portal.Request", "Response", answer)


portal = Gio.DBusNodeInfo.new_for_xml(
    "<node><interface name='org.freedesktop.portal.FileChooser'><method name='OpenFile'><arg type='s'/><arg type='s'/>"
    "<arg type='a{sv}'/><arg type='o' direction='out'/></method></interface></node>")
bus.register_object("/org/freedesktop/portal/desktop", portal.interfaces[0], open_file)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0)

with App([sys.argv[1]], "Order") as app:
    dishes = app.find("list", "Dishes")
    assert dishes.childCount == 500
    assert dishes.querySelection().selectChild(299)
    dishes[299].queryComponent().grabFocus()
    xdotool("key", "Down")
    app.hears("object:state-changed:focused", "Dish 301", 1)
    assert dishes.querySelection().getSelectedChild(0).name == "Dish 301"

    send = app.find("push button", "Send")
    send.queryComponent().grabFocus()
    act(send)
    app.hears("object:state-changed:focused", "Send the order?", 1)
    assert has(app.find("alert", "Send the order?"), "modal")
    eventually(lambda: not any(node.name == "Spicy" for node in walk(app.root)), "the form is out of reach")
    act(app.find("push button", "Confirm"))
    app.hears("object:state-changed:showing", "Order sent", 1)
    app.hears("object:state-changed:focused", "Send", 1)

    xdotool("key", "ctrl+question", "ctrl+braceright")
    app.prints("ring")
    app.prints("wipe")
    xdotool("key", "F10")
    app.hears("object:state-changed:focused", "Quit", 1)
    xdotool("key", "Left")
    app.hears("object:state-changed:focused", "Ring", 1)
    xdotool("key", "Return")
    app.prints("ring")

    act(app.find("push button", "Import"))
    eventually(lambda: requests, "the portal is asked")
    assert requests == [("Open", [(1, "image/png"), (0, "*.png")])]
    app.prints("import /tmp/a b.png")

    act(app.find("push button", "Receipt"))
    act(app.find("push button", "Done"))
    eventually(lambda: app.root.childCount == 1, "dismiss closes the window")
