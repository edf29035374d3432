import SheenControls
import SheenTesting
import Testing

/// Apps spell one control in many ways, old and new, and each must pick an initialiser that keeps the label.
@MainActor struct SpellingTests {
    private func labels(_ role: String, @ViewBuilder of content: @escaping () -> some View) -> String {
        TestHost(content: content).views.filter { $0.role == role }.map { $0.label ?? "-" }.joined()
    }

    @Test func sliders() {
        let value = Binding<Float>.constant(1)
        let found = labels("slider") {
            Slider(value: value, in: 0...10, step: 1) { _ in }
            Slider(value: value) {
                Text("a")
            } onEditingChanged: { _ in
            }
            Slider(value: value, in: 0...2, onEditingChanged: { _ in }, label: { Text("b") })
            Slider(value: value, minimumValueLabel: Text("0"), maximumValueLabel: Text("1")) { Text("c") }
            Slider(value: value) {
                Text("d")
            } minimumValueLabel: {
                Text("0")
            } maximumValueLabel: {
                Text("1")
            }
        }
        #expect(found == "-abcd")
    }

    @Test func steppers() {
        let found = labels("stepper") {
            Stepper(value: .constant(1.5), in: 0...2, step: 0.5) { Text("a") }
            Stepper {
                Text("b")
            } onIncrement: {
            } onDecrement: {
            }
            Stepper(onIncrement: {}, onDecrement: nil) { Text("c") }
            Stepper("d") {
            } onDecrement: {
            }
            Stepper("e", value: .constant(1), in: 1...3) { _ in }
            Stepper("f", value: Binding<Double>.constant(1), format: .number)
        }
        #expect(found == "abcdef")
    }

    @Test func buttonsAndPickers() {
        let title = "c"
        let buttons = labels("button") {
            Button(action: {}) { Text("a") }
            Button(role: .cancel) {
            } label: {
                Text("b")
            }
            Button(title, action: {})
            Button("d", systemImage: "trash", role: .destructive) {}
        }
        let pickers = labels("picker") {
            Picker(selection: .constant(0), label: Text("a")) { Text("0").tag(0) }
            Picker(selection: .constant(0)) {
                Text("0").tag(0)
            } label: {
                Text("b")
            }
            DatePicker(title, selection: .constant(.now), in: ...Date.now, displayedComponents: [.date])
        }
        #expect(buttons == "abcd")
        #expect(pickers == "abc")
    }

    @Test func shareLinks() {
        let (title, address) = ("c", URL(filePath: "/a"))
        let found = labels("button") {
            ShareLink("a", item: address, subject: Text("Subject"))
            ShareLink(Text("b"), item: title, preview: SharePreview("Title", image: Image(systemName: "star")))
            ShareLink(title, items: [address]) { SharePreview($0.path) }
            ShareLink(item: title) { Text("d") }
            ShareLink(item: title, preview: SharePreview("Title")) { Text("e") }
            ShareLink(items: [title]) { Text("f") }
        }
        #expect(found == "abcdef")
    }
}
