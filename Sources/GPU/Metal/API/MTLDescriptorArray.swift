/// The one implementation of Metal's descriptor arrays, in which every index holds a descriptor from the start.
public final class _MTLDescriptorArray<Element: NSObject & NSCopying> {
    var elements: [Int: Element] = [:]
    private let makeDefault: () -> Element

    init(default makeDefault: @escaping () -> Element) {
        self.makeDefault = makeDefault
    }

    /// The descriptor at an index. Assigning stores a copy, and `nil` restores its defaults.
    public subscript(index: Int) -> Element! {
        get {
            if let element = elements[index] { return element }
            let element = makeDefault()
            elements[index] = element
            return element
        }
        set { elements[index] = newValue?.duplicate }
    }
}
