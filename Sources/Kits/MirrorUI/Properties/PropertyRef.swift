import SheenViews

/// A reference to a value, through which a mapping's view reads and edits it.
public final class PropertyRef<T> {
    private let read: () -> T
    private let write: (T) -> Void

    package init(get: @escaping () -> T, set: @escaping (T) -> Void) {
        read = get
        write = set
    }

    /// A reference that holds its own value.
    public convenience init(value: T) {
        let storage = Observed(value)
        self.init(get: { storage.value }, set: { storage.value = $0 })
    }

    /// The value. Views that read it update when it is written.
    public var value: T {
        get { read() }
        set { write(newValue) }
    }

    /// A reference to something that is derived from the value.
    package func map<Part>(get: @escaping (T) -> Part, set: @escaping (inout T, Part) -> Void) -> PropertyRef<Part> {
        PropertyRef<Part>(get: { get(self.value) }, set: { set(&self.value, $0) })
    }

    package subscript<Part>(part: WritableKeyPath<T, Part>) -> PropertyRef<Part> {
        map(get: { $0[keyPath: part] }, set: { $0[keyPath: part] = $1 })
    }

    @MainActor package var binding: Binding<T> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

/// Another name for ``PropertyRef``.
public typealias Ref<T> = PropertyRef<T>

extension PropertyRef {
    /// A row may outlive its element by a moment, and then keeps `fallback` and writes nothing.
    package func element<Element>(_ index: Int, otherwise fallback: Element) -> PropertyRef<Element>
    where T == [Element] {
        map(get: { index < $0.count ? $0[index] : fallback }, set: { if index < $0.count { $0[index] = $1 } })
    }
}
