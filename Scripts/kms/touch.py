"""A touch screen for the guest, which qemu lacks. It taps each "X Y", in thousandths of the screen, that it reads."""
import fcntl
import os
import struct
import sys
import time

SET_EVENT, SET_KEY, SET_AXIS, SET_PROPERTY, CREATE = 0x40045564, 0x40045565, 0x40045567, 0x4004556E, 0x5501
SYNC, KEY, ABSOLUTE, TOUCH, DIRECT = 0, 1, 3, 0x14A, 1
X, Y, SLOT, FINGER_X, FINGER_Y, FINGER = 0, 1, 0x2F, 0x35, 0x36, 0x39
LIMITS = {X: 1000, Y: 1000, SLOT: 1, FINGER_X: 1000, FINGER_Y: 1000, FINGER: 65535}

device = os.open("/dev/uinput", os.O_WRONLY)
for request, value in [(SET_EVENT, KEY), (SET_EVENT, ABSOLUTE), (SET_KEY, TOUCH), (SET_PROPERTY, DIRECT)]:
    fcntl.ioctl(device, request, value)
for axis in LIMITS:
    fcntl.ioctl(device, SET_AXIS, axis)
os.write(device, struct.pack("80s4Hi256i", b"Touch", 6, 1, 1, 1, 0, *[LIMITS.get(axis, 0) for axis in range(256)]))
fcntl.ioctl(device, CREATE)


def send(*events: tuple[int, int, int]) -> None:
    for event in (*events, (SYNC, 0, 0)):
        os.write(device, struct.pack("llHHi", 0, 0, *event))
    time.sleep(0.1)


for number, line in enumerate(sys.stdin, 1):
    x, y = map(int, line.split())
    send((ABSOLUTE, FINGER, number), (ABSOLUTE, FINGER_X, x), (ABSOLUTE, FINGER_Y, y), (KEY, TOUCH, 1))
    send((ABSOLUTE, FINGER, -1), (KEY, TOUCH, 0))
