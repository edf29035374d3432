/// The element of a collection that has an id. Where the collection is in a `State`, a body that reads it depends on
/// that element alone. Once the element is gone it keeps its last value, and takes no writes.
final class RowLocation<Elements: MutableCollection & RandomAccessCollection, ID: Hashable>: Location, WatchedPart {
    /// How far an element is followed before it counts as changed. Looking further for every row would be quadratic.
    private static var reach: Int { 16 }

    private let base: any Location<Elements>
    private let keyPath: KeyPath<Elements.Element, ID>
    private let id: ID
    /// Where it was last found.
    private var index: Elements.Index
    private var lastValue: Elements.Element
    /// What bodies last read.
    private var shownValue: Elements.Element?

    init(
        at index: Elements.Index, of elements: Elements, in base: any Location<Elements>,
        id: KeyPath<Elements.Element, ID>
    ) {
        self.base = base
        self.index = index
        keyPath = id
        lastValue = elements[index]
        self.id = lastValue[keyPath: id]
    }

    var value: Elements.Element {
        let row = HandedOver(self)
        if MainThread.isCurrent, MainThread.assume({ row.value.readForBody() }) { return lastValue }
        return element(in: base.value)
    }

    @MainActor var watched: (value: Elements.Element, signal: Signal)? {
        base.watched.map { (element(in: $0.value), $0.signal) }
    }

    @MainActor var isUnchanged: Bool {
        guard let shownValue, let elements = base.watched?.value, let found = findNearby(in: elements) else {
            return false
        }
        index = found
        return valuesMatch(shownValue, elements[found])
    }

    func write(_ value: Elements.Element, transaction: Transaction) {
        var elements: Elements = base.value
        guard let found = find(in: elements) else { return }
        elements[found] = value
        base.write(elements, transaction: transaction)
    }

    /// A view that finds `other` the same keeps this one, which so takes the newer index. Only that tells equal ids apart.
    func isSamePlace(as other: AnyObject) -> Bool {
        guard let other = other as? RowLocation, other !== self else { return other === self }
        let row = HandedOver(self)
        guard id == other.id, keyPath == other.keyPath, base.isSamePlace(as: other.base),
            MainThread.isCurrent, MainThread.assume({ row.value.base.watched != nil })
        else { return false }
        index = other.index
        return true
    }

    /// Updates `lastValue` for the body that is running, if there is one and it can depend on this element alone.
    @MainActor private func readForBody() -> Bool {
        guard let node = Node.reader, let (element, signal) = watched else { return false }
        shownValue = element
        signal.read(self, for: node)
        return true
    }

    private func element(in elements: Elements) -> Elements.Element {
        if let found = find(in: elements) { lastValue = elements[found] }
        return lastValue
    }

    private func find(in elements: Elements) -> Elements.Index? {
        findNearby(in: elements) ?? elements.firstIndex { $0[keyPath: keyPath] == id }
    }

    private func findNearby(in elements: Elements) -> Elements.Index? {
        guard !elements.isEmpty else { return nil }
        let last: Elements.Index = elements.index(before: elements.endIndex)
        let start: Elements.Index = min(max(index, elements.startIndex), last)
        if elements[start][keyPath: keyPath] == id { return start }
        for distance in 1...Self.reach {
            if let later = elements.index(start, offsetBy: distance, limitedBy: last),
                elements[later][keyPath: keyPath] == id
            {
                return later
            }
            if let earlier = elements.index(start, offsetBy: -distance, limitedBy: elements.startIndex),
                elements[earlier][keyPath: keyPath] == id
            {
                return earlier
            }
        }
        return nil
    }
}
