import QtQuick

// Counts the frames that have been shown, and then reports as Sheen's scenes do.
Window {
    // When above 0, it stops at this frame, and not after three seconds.
    property int lastFrame: 0
    property int frame: 0
    property var times: []
    readonly property int warmUp: 30

    width: 1280
    height: 720
    visible: true

    onFrameSwapped: {
        if (!times)
            return
        if (frame >= warmUp)
            times.push(Date.now())
        const elapsed = times[times.length - 1] - times[0]
        if (lastFrame > 0 ? frame < lastFrame : frame <= 2 * warmUp || elapsed < 3000) {
            frame += 1
            update()
            return
        }
        const steps = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b)
        const at = share => steps[Math.floor(share * (steps.length - 1))]
        times = null
        console.log("end", frame, elapsed / steps.length, 0, at(0.5), at(0.99))
    }
}
