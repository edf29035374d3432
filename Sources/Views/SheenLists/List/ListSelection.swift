import SheenControls

/// A list's selection, with the type of its values erased.
@MainActor
package struct ListSelection {
    enum Source<Value: Hashable> {
        case single(Binding<Value?>)
        case multiple(Binding<Set<Value>>)

        @MainActor var current: ListSelection {
            switch self {
            case .single(let binding):
                ListSelection(Set([binding.wrappedValue].compactMap(\.self)), isMultiple: false) {
                    binding.wrappedValue = $0.first
                }
            case .multiple(let binding):
                ListSelection(binding.wrappedValue, isMultiple: true) { binding.wrappedValue = $0 }
            }
        }
    }

    package let values: Set<AnyHashable>
    package let isMultiple: Bool
    package let write: (Set<AnyHashable>) -> Void
    /// Whether a value is of the selection's type.
    package let accepts: (AnyHashable) -> Bool
    private let ownTag: (Box) -> AnyHashable?

    private init<Value: Hashable>(_ values: Set<Value>, isMultiple: Bool, write: @escaping (Set<Value>) -> Void) {
        self.values = Set(values.map { AnyHashable($0) })
        self.isMultiple = isMultiple
        self.write = { write(Set($0.compactMap { $0.base as? Value })) }
        accepts = { $0.base is Value }
        ownTag = { $0.tag(as: Value.self).map { AnyHashable($0) } }
    }

    /// The value that selects a row: its tag, or else its link's value, or else its id.
    func tag(of row: Box) -> AnyHashable? {
        guard let model = row.rowModel, model.role == .row, model.options.isSelectable else { return nil }
        if row[trait: TagKey.self] == nil, let value = row[trait: ListRowLinkKey.self]?.value, accepts(value) {
            return value
        }
        return ownTag(row)
    }
}

/// Reports the selection of the first list in a subtree that has one.
package enum ListSelectionKey: PreferenceKey {
    package typealias Value = ListSelection?

    package static func reduce(value: inout ListSelection?, nextValue: () -> ListSelection?) {
        value = value ?? nextValue()
    }
}
