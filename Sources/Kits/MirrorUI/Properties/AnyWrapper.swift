import SheenViews

/// A ``MirrorUI`` of any type.
protocol AnyWrapper: AnyObject {
    var name: String? { get }
    var bounds: Bounds { get }
    /// The form of the value, for reading.
    var form: ValueForm { get }
    /// The change back to the default; `nil` if the value is that already.
    @MainActor var reset: Change? { get }

    /// A reference whose writes can be undone.
    @MainActor func ref(recordingIn history: EditHistory) -> any AnyRef
    /// The change that `edit` makes to a copy of the value; `nil` if it writes nothing.
    func change(_ edit: (ValueForm) throws -> Void) rethrows -> Change?
}

extension MirrorUI: AnyWrapper {
    var form: ValueForm { PropertyRef(get: { self.wrappedValue }, set: { _ in }).form }

    @MainActor var reset: Change? { valuesMatch(wrappedValue, defaultValue) ? nil : change(to: defaultValue) }

    @MainActor func ref(recordingIn history: EditHistory) -> any AnyRef {
        PropertyRef<T>(
            get: { self.wrappedValue },
            set: { value in
                // A mapping's view may write from a task of its own.
                let edit = HandedOver((wrapper: self, value: value))
                MainThread.run { history.edit(edit.value.wrapper, to: edit.value.value) }
            })
    }

    func change(_ edit: (ValueForm) throws -> Void) rethrows -> Change? {
        var copy: T?
        try edit(PropertyRef<T>(get: { copy ?? self.wrappedValue }, set: { copy = .some($0) }).form)
        return copy.map(change(to:))
    }

    /// A write that has not happened yet.
    package func change(to value: T) -> Change {
        let old = wrappedValue
        return Change(target: self, apply: { self.wrappedValue = value }, revert: { self.wrappedValue = old })
    }
}
