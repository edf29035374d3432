"""Reads and works the gallery's controls as a screen reader does."""
import sys

from client import App, act, eventually, has, pyatspi, walk, xdotool

with App([sys.argv[1], "gallery", "--page", "controls"], "Sheen") as app:
    toggle = app.find("check box", "Shadows")
    assert has(toggle, "checked") and has(toggle, "focusable") and has(toggle, "showing")
    act(toggle)
    app.hears("object:state-changed:checked", "Shadows", 0)

    slider = app.find("slider", "Level").queryValue()
    assert (slider.minimumValue, slider.currentValue, slider.maximumValue) == (0, 0.6, 1)
    slider.currentValue = 0.25
    assert slider.currentValue == 0.25
    app.hears("object:property-change:accessible-value", "Level")

    stepper = app.find("spin button", "Bounces: 3")
    act(stepper, "increment")
    app.hears("object:property-change:accessible-name", "Bounces: 4")
    stepper.queryValue().currentValue = 99
    assert stepper.queryValue().currentValue == 9

    act(app.find("radio button", "High"))
    picker = app.find("combo box", "Quality")
    assert picker.queryText().getText(0, -1) == "High"
    act(picker)
    app.hears("object:state-changed:focused", "High", 1)
    act(app.find("radio menu item", "Low"))
    eventually(lambda: has(app.find("radio button", "Low"), "checked"), "the segment follows the menu")

    name = app.find("entry", "Name")
    assert name.queryComponent().grabFocus()
    app.hears("object:state-changed:focused", "Name", 1)
    name.queryEditableText().setTextContents("Nörd 🌈 light")
    text = name.queryText()
    assert (text.characterCount, text.caretOffset) == (12, 12)
    assert text.getStringAtOffset(8, pyatspi.TEXT_GRANULARITY_WORD) == ("light", 7, 12)
    # Changes within one frame are told as one.
    eventually(lambda: any("light" in str(event[3]) for event in app.events), "the new text is heard")
    xdotool("type", "s")
    app.hears("object:text-changed:insert", "Name", 12, "s")
    name.queryEditableText().deleteText(0, 7)
    app.hears("object:text-changed:delete", "Name", 0, "Nörd 🌈 ")

    xdotool("key", "Tab")
    app.hears("object:state-changed:focused", "Password", 1)
    xdotool("type", "hunter")
    password = app.find("password text", "Password").queryText()
    eventually(lambda: password.getText(0, -1) == "••••••", "the password is hidden")
    typed = [event[3] for event in app.events if event[:2] == ("object:text-changed:insert", "Password")]
    assert set("".join(typed)) <= {"•"}

    box = toggle.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    xdotool("mousemove", str(box.x + box.width - 20), str(box.y + box.height // 2), "click", "1")
    app.hears("object:state-changed:checked", "Shadows", 1)

    act(app.find("push button", "Long list"))
    rows = eventually(lambda: [node for node in walk(app.root) if node.childCount == 100_000], "all rows count")[0]
    far = rows.getChildAtIndex(76_543)
    assert "posinset:76544" in far.getAttributes() and not has(far, "showing")
    assert far.queryComponent().scrollTo(pyatspi.SCROLL_ANYWHERE)
    eventually(lambda: far.name.startswith("Swatch 76,544") and has(far, "showing"), "the row is built")
