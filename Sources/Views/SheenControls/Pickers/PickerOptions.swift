/// One view of a picker's content.
struct PickerOption: Identifiable {
    let view: Subview
    let isSelected: Bool
    /// `nil` for a view, such as a heading or a divider, that stands for no value.
    let select: (() -> Void)?

    var id: Subview.ID { view.id }
}

/// A picker's content and selection, with their types erased.
@MainActor
struct PickerOptions {
    private let content: AnyView
    private let option: (Subview) -> PickerOption

    init<Value: Hashable>(_ content: some View, _ selection: Binding<Value>) {
        self.content = AnyView(content)
        option = { view in
            guard !view.isDivider, let tag = view.box.tag(as: Value.self) else {
                return PickerOption(view: view, isSelected: false, select: nil)
            }
            return PickerOption(view: view, isSelected: tag == selection.wrappedValue) {
                if tag != selection.wrappedValue { selection.wrappedValue = tag }
            }
        }
    }

    /// Makes the options anew, in the environment of the place where this is called.
    func read<Result: View>(@ViewBuilder _ transform: @escaping ([PickerOption]) -> Result) -> some View {
        SubviewReader(content) { [option] in transform($0.map(option)) }
    }
}

extension [PickerOption] {
    var selected: PickerOption? { first(where: \.isSelected) }
    var selectedIndex: Int? { firstIndex(where: \.isSelected) }
    var choosable: [PickerOption] { filter { $0.select != nil } }

    /// Arrow keys move the selection.
    @MainActor var arrowBehavior: InteractionBehavior {
        InteractionBehavior { [options = choosable] key in
            guard let step = key.progression, !options.isEmpty else { return false }
            options[(options.selectedIndex.map { $0 + step } ?? 0).clamped(to: 0...options.count - 1)].select?()
            return true
        }
    }
}
