import MirrorUI
import SheenControls

/// Pause, rewind and the time scrubber, and how long a frame takes.
struct TransportBar: View {
    let playground: Playground

    var body: some View {
        let transport = playground.transport
        let isPlaying = transport.isPlaying.value
        HStack(spacing: 8) {
            if playground.shader.value != nil, transport.isNeeded {
                IconButton(isPlaying ? "Pause" : "Play", symbol: isPlaying ? "pause.fill" : "play.fill") {
                    transport.togglePlaying()
                }
                .keyboardShortcut(.space, modifiers: []).tint(Color.primary)
                IconButton("Rewind", symbol: "backward.end.fill", action: transport.rewind).tint(Color.primary)
                Scrubber(transport: transport)
            } else {
                Spacer()
            }
            FrameFigures(projector: playground.projector)
        }
        .monospacedDigit().frame(height: 52)
    }
}

private struct Scrubber: View {
    let transport: Transport

    var body: some View {
        let length = transport.length.value
        let time = Binding(get: { min(transport.time.value, length) }, set: { transport.time.value = $0 })
        Slider(value: time, in: 0...length, label: { Text("Time") }, onEditingChanged: { transport.isScrubbing = $0 })
        Text(String(format: "%.1f s", time.wrappedValue)).font(.footnote).frame(width: 56, alignment: .trailing)
    }
}

private struct FrameFigures: View {
    let projector: Projector

    var body: some View {
        if let size = projector.shownSize.value, let time = projector.frameTime.value {
            Note("\(size.width) × \(size.height)  ·  \(String(format: "%.1f", time * 1000)) ms")
                .lineLimit(1).frame(width: 164, alignment: .trailing)
        }
    }
}
