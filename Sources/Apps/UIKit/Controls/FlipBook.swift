import QuartzCore
import SheenViews

/// Images that are shown in turn, each for the same time.
@MainActor
struct FlipBook {
    private let frames: [UIImage]
    private let start: Double = CACurrentMediaTime()
    /// 0 is for ever.
    private let repeatCount: Int
    let interval: Double

    init?(_ frames: [UIImage], duration: Double, repeatCount: Int) {
        guard !frames.isEmpty else { return nil }
        self.frames = frames
        self.repeatCount = repeatCount
        interval = duration > 0 && duration.isFinite ? duration / Double(frames.count) : 1.0 / 30
    }

    /// `nil` once it is over.
    func frame(at time: Double) -> UIImage? {
        let count: Int = Int(min(max(time - start, 0) / interval + 1e-6, 1e15))
        return repeatCount > 0 && count / frames.count >= repeatCount ? nil : frames[count % frames.count]
    }
}

/// Shows a flip book's frame, and asks for no more updates once it is over.
struct Flipping<Content: View>: View {
    @State private var isOver: Bool = false
    let book: FlipBook
    let content: (UIImage?) -> Content

    var body: some View {
        TimelineView(.animation(minimumInterval: book.interval, paused: isOver)) { _ in
            let frame: UIImage? = book.frame(at: CACurrentMediaTime())
            ZStack { content(frame) }.onChange(of: frame == nil, initial: true) { isOver = frame == nil }
        }
    }
}
