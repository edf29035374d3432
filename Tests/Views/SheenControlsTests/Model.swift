import SheenControls
import SheenTesting

/// A value that a test and the views under test share.
@MainActor @Observable
final class Model<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }

    var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

/// Builds its content in a body, so that it follows the models that it reads.
struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

extension TestHost {
    convenience init(width: CGFloat = 400, height: CGFloat = 600, @ViewBuilder content: @escaping () -> some View) {
        self.init(Live(content: content), size: CGSize(width: width, height: height))
    }

    func press(keys: KeyEquivalent...) {
        for key in keys { press(key) }
    }

    /// Clicks a view, and lets what that starts come to rest.
    func choose(_ label: String) throws {
        try tap(label)
        settle()
    }

    var focusedLabel: String? { views.first(where: \.isFocused)?.label }
}
