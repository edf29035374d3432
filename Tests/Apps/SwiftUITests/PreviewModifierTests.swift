import SheenPreviews
import SheenTesting
import SwiftUI
import Testing

private struct Sample: PreviewModifier {
    static var timesMade = 0

    static func makeSharedContext() async throws -> String {
        timesMade += 1
        return "Sample"
    }

    func body(content: Content, context: String) -> some View {
        VStack {
            Text(context)
            content
        }
    }
}

private struct Footnoted: PreviewModifier {
    func body(content: Content, context: Void) -> some View {
        VStack {
            content
            Text("Note")
        }
    }
}

@MainActor
struct PreviewModifierTests {
    @Test func previewsShareOneContext() async throws {
        for name in ["First", "Second"] {
            let preview = Preview(traits: .modifier(Sample()), .modifier(Footnoted())) { Text(name) }
            let host = TestHost(AnyView(preview.body()))
            for _ in 0..<200 where host.texts.count < 3 {
                try await Task.sleep(for: .milliseconds(5))
                host.update()
            }
            #expect(host.texts == ["Sample", name, "Note"])
        }
        #expect(Sample.timesMade == 1)
    }
}
