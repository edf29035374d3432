import Foundation

/// A line on standard error that shows how far some work has come. It stays away unless that is a terminal.
package struct ProgressBar {
    private let unit: String
    private let isShown: Bool = isatty(STDERR_FILENO) != 0
    private let start: ContinuousClock.Instant = .now
    private var lastShown: ContinuousClock.Instant?

    package init(counting unit: String) {
        self.unit = unit
    }

    package mutating func show(done: Int, of total: Int) {
        guard done > 0, done <= total else { return }
        let now = ContinuousClock.now
        guard isShown, done == total || lastShown.map({ now - $0 > .milliseconds(100) }) ?? true else { return }
        lastShown = now
        let width = 30
        let filled = width * done / total
        let left = ((now - start) / done * (total - done)).components.seconds
        let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: width - filled)
        replaceLine(with: "[\(bar)] \(done) of \(total) \(unit), \(left) s left")
    }

    package func erase() {
        if lastShown != nil { replaceLine(with: "") }
    }

    private func replaceLine(with text: String) {
        try? FileHandle.standardError.write(contentsOf: Data("\r\(text)\u{1B}[K".utf8))
    }
}
