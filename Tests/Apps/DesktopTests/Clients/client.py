"""What the scripts share. Each runs on a display and a session bus of its own, and gets a program's path."""
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi
from gi.repository import GLib


def eventually(question: Callable[[], Any], what: str) -> Any:
    """Serves the bus until `question` gives something true."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if answer := question():
            return answer
        time.sleep(0.03)
    raise AssertionError(f"never: {what}")


def walk(node: Any) -> Iterator[Any]:
    """The node and those below it, but for the far rows of a long list."""
    yield node
    for index in range(min(node.childCount, 40)):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child)


def has(node: Any, state: str) -> bool:
    return node.getState().contains(getattr(pyatspi, "STATE_" + state.upper()))


def act(node: Any, name: str = "click") -> None:
    actions = node.queryAction()
    names = [actions.getName(index) for index in range(actions.nActions)]
    assert actions.doAction(names.index(name))


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True, timeout=60)


class App:
    """A program in a window that has the keyboard, and the events that it has sent."""

    def __init__(self, command: list[str], title: str) -> None:
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        os.set_blocking(self.process.stdout.fileno(), False)
        self.events: list[tuple[str, str, int, Any]] = []
        pyatspi.Registry.registerEventListener(self.hear, "object", "window")
        xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus")
        desktop = pyatspi.Registry.getDesktop(0)
        self.root = eventually(lambda: next((app for app in desktop if app and app.childCount), None), "on the bus")

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()

    def hear(self, event: Any) -> None:
        try:
            self.events.append((str(event.type), event.source.name, event.detail1, event.any_data))
        except GLib.Error:
            pass  # Its source has gone already.

    def hears(self, kind: str, name: str, *details: Any) -> None:
        wanted = (kind, name, *details)
        eventually(lambda: any(event[: len(wanted)] == wanted for event in self.events), f"{wanted} is heard")

    def find(self, role: str, name: str) -> Any:
        def look() -> Any:
            return [node for node in walk(self.root) if node.getRoleName() == role and node.name == name]

        return eventually(look, f"there is a {role} '{name}'")[0]

    def prints(self, line: str) -> None:
        eventually(lambda: line.encode() + b"\n" in iter(self.process.stdout.readline, b""), f"'{line}' is printed")
