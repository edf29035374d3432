import ShaderView

/// Each way of using a shader in a view, under the same controls.
struct ShadersPage: View {
    private static let library: ShaderLibrary = .bundle(.module)

    @State private var stopwatch: Stopwatch = Stopwatch()
    @State private var strength: Double = 0.5

    var body: some View {
        VStack(spacing: 18) {
            TimelineView(.animation(paused: stopwatch.isPaused)) { context in
                let time = stopwatch.reading(at: context.date)
                VStack(spacing: 18) {
                    banner(at: time)
                    HStack(spacing: 18) { cards(at: time) }.frame(height: 210)
                }
            }
            controls
        }
        .padding(22)
    }

    private func banner(at time: Double) -> some View {
        let input = SilkInput(time: 0)
        (input.phase, input.folds) = (Float(time), Float(strength))
        return ShaderView(fragmentShaderName: "silk", shaderInput: input, library: Self.library)
            .overlay(alignment: .bottomLeading) {
                VStack(alignment: .leading, spacing: 4) {
                    Text("SwiftUI and Metal, on Linux").font(.largeTitle.bold())
                    Text("A ShaderView, drawn by a fragment function in a .metal file").opacity(0.85)
                }
                .foregroundStyle(.white)
                .padding(24)
            }
            .clipShape(.rect(cornerRadius: 20))
    }

    @ViewBuilder private func cards(at time: Double) -> some View {
        Card(title: "Colour effect", code: "colorEffect") {
            Image(systemName: "heart.fill").font(.system(size: 92))
                .colorEffect(Self.library.foil(.boundingRect, .float(time), .float(strength)))
        }
        Card(title: "Distortion", code: "distortionEffect") {
            Badge(text: "Wave", colors: [.teal, .blue])
                .distortionEffect(
                    Self.library.flag(.float(time), .float(strength * 12)),
                    maxSampleOffset: CGSize(width: 12, height: 12))
        }
        Card(title: "Layer effect", code: "layerEffect") {
            Badge(text: "Lens", colors: [.orange, .pink])
                .layerEffect(Self.library.lens(.boundingRect, .float(time), .float(strength)), maxSampleOffset: .zero)
        }
        Card(title: "Fill", code: "fill") {
            Circle().fill(Self.library.pearl(.boundingRect, .float(time), .float(strength), .color(.purple))).frame(
                width: 112)
        }
    }

    private var controls: some View {
        HStack(spacing: 14) {
            Button(stopwatch.isPaused ? "Play" : "Pause", systemImage: stopwatch.isPaused ? "play.fill" : "pause.fill")
            {
                stopwatch.isPaused.toggle()
            }
            .buttonStyle(.borderedProminent)
            Text("Speed").padding(.leading, 10)
            Slider(value: $stopwatch.speed, in: 0...3) { Text("Speed") }
            Text("Strength").padding(.leading, 10)
            Slider(value: $strength) { Text("Strength") }
            Button("Flip") { withAnimation(.bouncy) { strength = strength < 0.5 ? 1 : 0.1 } }.buttonStyle(.bordered)
        }
        .font(.subheadline)
    }
}

/// Matches `SilkInput` in `Effects.metal`.
private final class SilkInput: ShaderInput {
    var phase: Float = 0
    var folds: Float = 0

    override func metalData() -> Data { [phase, folds].withUnsafeBytes { Data($0) } }
}

/// Time that can be paused and sped up without a jump.
private struct Stopwatch {
    private var lastChange: Date = Date()
    private var readingThen: Double = 0

    var speed: Double = 1 { willSet { lap() } }
    var isPaused: Bool = false { willSet { lap() } }

    func reading(at date: Date) -> Double {
        readingThen + (isPaused ? 0 : max(0, date.timeIntervalSince(lastChange)) * speed)
    }

    private mutating func lap() {
        let now = Date()
        (readingThen, lastChange) = (reading(at: now), now)
    }
}

private struct Card<Content: View>: View {
    let title: String
    let code: String
    @ViewBuilder let content: Content

    var body: some View {
        VStack(spacing: 2) {
            content.frame(maxWidth: .infinity, maxHeight: .infinity)
            Text(title).font(.subheadline.weight(.semibold))
            Text(".\(code)").font(.caption.monospaced()).foregroundStyle(.secondary)
        }
        .padding(.vertical, 14)
        .background(Color.gray.opacity(0.1), in: .rect(cornerRadius: 16))
    }
}

private struct Badge: View {
    let text: String
    let colors: [Color]

    var body: some View {
        Text(text).font(.system(size: 36, weight: .heavy)).foregroundStyle(.white)
            .frame(width: 140, height: 96)
            .background(
                .linearGradient(colors: colors, startPoint: .topLeading, endPoint: .bottomTrailing),
                in: .rect(cornerRadius: 14))
    }
}
