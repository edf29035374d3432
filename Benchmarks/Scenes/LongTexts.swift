import SwiftUI

/// Sentences of 50 bytes, no two alike.
private func sentences(byteCount: Int, separator: String) -> String {
    (0..<byteCount / 50).map { "The quick brown fox jumps over a lazy dog \(1_000_000 + $0)" }.joined(
        separator: separator)
}

struct LongText: View {
    private let text: String

    init(byteCount: Int, separator: String) {
        text = sentences(byteCount: byteCount, separator: separator)
    }

    var body: some View {
        ScrollView { Text(text).frame(maxWidth: .infinity, alignment: .leading) }
    }
}

/// An editor whose first line is empty. After 60 keys it prints the processors' milliseconds for each of the last 50.
struct LongEditor: View {
    @State private var text: String
    @State private var keyCount: Int = 0
    @State private var workAtStart: Double = 0
    @FocusState private var isFocused: Bool

    init(byteCount: Int) {
        text = "\n" + sentences(byteCount: byteCount, separator: "\n")
    }

    var body: some View {
        TextEditor(text: $text)
            .focused($isFocused)
            .onAppear { isFocused = true }
            .onChange(of: text) {
                keyCount += 1
                if keyCount == 10 { workAtStart = processorMilliseconds() }
                if keyCount == 60 { report("typed", (processorMilliseconds() - workAtStart) / 50) }
            }
    }
}
