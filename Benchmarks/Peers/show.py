"""Shows a scene with the Qt or the Slint of PyPI. Usage: show.py qt FILE.qml, or show.py slint SCENE."""

import sys
import time
from datetime import timedelta
from pathlib import Path

WARM_UP: int = 30


def show_with_qt(path: str) -> None:
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine

    application = QGuiApplication()
    engine = QQmlApplicationEngine(path)
    if engine.rootObjects():
        application.exec()


def show_with_slint(scene: str) -> None:
    """Slint draws no more often than the display refreshes, so a frame is timed by the processor's clock."""
    import slint

    window = getattr(slint.load_file(Path(__file__).with_name("scenes.slint")), scene.capitalize())()
    timer = slint.Timer()
    start: float = 0

    def step() -> None:
        nonlocal start
        if window.frame == WARM_UP:
            start = time.process_time()
        if window.frame < WARM_UP + 150:
            window.frame += 1
            return
        timer.stop()
        print("end", window.frame, (time.process_time() - start) * 1000 / 150, 0, flush=True)

    if scene == "list":
        timer.start(slint.TimerMode.Repeated, timedelta(milliseconds=20), step)
    window.run()


{"qt": show_with_qt, "slint": show_with_slint}[sys.argv[1]](sys.argv[2])
