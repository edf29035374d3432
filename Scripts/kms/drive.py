"""Boots the guest that `run` has laid out in this folder, and fails unless each input changes its screen."""
import json
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

WIDTH, HEIGHT = 1280, 800


class Guest:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        self.qemu = subprocess.Popen(
            [
                "qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-m", "2G",
                "-machine", "q35,i8042=off", "-nodefaults", "-display", "none", "-serial", "stdio", "-no-reboot",
                "-kernel", str(next(Path("kernel/boot").glob("vmlinuz-*"))), "-initrd", "initrd.cpio",
                "-append", "console=ttyS0 quiet panic=-1",
                "-device", f"virtio-gpu-pci,xres={WIDTH},yres={HEIGHT}", "-device", "virtio-keyboard-pci,id=keyboard",
                "-virtfs", "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap",
                "-chardev", f"socket,id=control,fd={theirs.fileno()}", "-mon", "control,mode=control",
            ],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace", pass_fds=[theirs.fileno()])
        self.control = ours.makefile("rw")
        self.ask("qmp_capabilities")

    def ask(self, command: str, **arguments: Any) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.control, flush=True)
        answer = next(line for line in map(json.loads, self.control) if "return" in line or "error" in line)
        assert "error" not in answer, answer

    def wait(self) -> None:
        for line in self.qemu.stdout:
            if "guest: done" in line:
                return
            print(line, end="")
        raise SystemExit("the guest has stopped")

    def run(self, command: str) -> None:
        print(command, file=self.qemu.stdin, flush=True)
        self.wait()

    def tap(self, x: int, y: int) -> None:
        self.run(f"echo {x * 1000 // WIDTH} {y * 1000 // HEIGHT} >/run/taps")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.ask("send-key", keys=[{"type": "qcode", "data": part} for part in key.split("+")])
            time.sleep(0.3)

    def look(self, area: tuple[int, int, int, int]) -> bytes:
        """The pixels of a rectangle, by its left, top, right and bottom."""
        self.ask("screendump", filename="screen.ppm")
        pixels = Path("screen.ppm").read_bytes()[-WIDTH * HEIGHT * 3 :]
        return b"".join(pixels[(y * WIDTH + area[0]) * 3 : (y * WIDTH + area[2]) * 3] for y in range(area[1], area[3]))

    def step(self, name: str, area: tuple[int, int, int, int], action: Callable[[], None]) -> None:
        """Takes a picture once `action` has changed an area, and that is still again and not one colour."""
        before = last = self.look(area)
        action()
        for _ in range(150):
            time.sleep(2)
            previous, last = last, self.look(area)
            if before != last == previous and len(set(last)) > 3:
                break
        else:
            self.ask("screendump", filename="failure.png", format="png")
            self.run("cat /run/log")
            raise SystemExit(f"{name}: the screen has not changed; see {Path('failure.png').resolve()}")
        self.ask("screendump", filename=name + ".png", format="png")
        print(Path(name + ".png").resolve(), flush=True)


def start(guest: Guest, variables: str) -> None:
    guest.run(f'{variables} "$SHEEN" gallery --page controls --fullscreen >/run/log 2>&1 & echo $! >/run/id')


guest = Guest()
try:
    guest.wait()
    guest.run("mkfifo /run/taps; python3 /run/touch.py <>/run/taps &")
    guest.run("until grep -q Touch /proc/bus/input/devices; do sleep 1; done")
    sidebar, switch, name, foot = (0, 0, 190, 320), (640, 40, 730, 100), (240, 430, 700, 468), (0, 600, 1280, 800)
    guest.step("1-started", sidebar, lambda: start(guest, "SHEEN_HIDE_POINTER=1"))
    guest.step("2-touched", switch, lambda: guest.tap(670, 64))
    guest.step("3-typed", name, lambda: (guest.tap(600, 449), time.sleep(3), guest.press("spc", "shift+k", "m", "s")))
    guest.run("cd /sys/bus/virtio/drivers/virtio_input && echo virtio* >unbind")
    guest.step("4-no-keyboard", foot, lambda: guest.tap(600, 493))
    guest.run("kill $(cat /run/id); while [ -e /proc/$(cat /run/id)/exe ]; do sleep 1; done; cat /run/log")
    guest.step("5-turned", (960, 0, 1280, 190), lambda: start(guest, "SHEEN_HIDE_POINTER=1 SHEEN_ROTATION=90"))
finally:
    guest.qemu.kill()
