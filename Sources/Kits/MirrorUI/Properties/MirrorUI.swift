/// Gives a property a control in a ``MirrorView``. Any thread may use it, and views that read it stay up to date.
///
///     class Settings {
///         @MirrorUI(range: 0...20) var damage = 5.3
///     }
@propertyWrapper
public final class MirrorUI<T> {
    private struct State {
        var value: T
        var name: String?
        var didSet: (T) -> Void = { _ in }
        var min: T?
        var max: T?
        /// Set with the bounds, which is where `T` is known to be comparable.
        var isInOrder: (T, T) -> Bool = { _, _ in true }

        /// NaN is in no order, so it becomes a bound. Of bounds that cross, the upper wins.
        func clamp(_ value: T) -> T {
            var result = value
            if let min, !isInOrder(min, result) { result = min }
            if let max, !isInOrder(result, max) { result = max }
            return result
        }
    }

    private let state: Observed<State>
    private let initialValue: T

    /// `name` takes the place of the label that is made from the property's name.
    public init(wrappedValue: T, name: String? = nil) {
        initialValue = wrappedValue
        state = Observed(State(value: wrappedValue, name: name))
    }

    /// The value. Every write is clamped to the bounds.
    public var wrappedValue: T {
        get { state.value.value }
        set {
            let written = state.update { state in
                state.value = state.clamp(newValue)
                return state
            }
            written.didSet(written.value)
        }
    }

    /// How a class reaches the value, which lets `sheen preview` find the objects that are in view.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, T>,
        storage path: ReferenceWritableKeyPath<Owner, MirrorUI<T>>
    ) -> T {
        get {
            MirrorUIReads.note(owner)
            return owner[keyPath: path].wrappedValue
        }
        set { owner[keyPath: path].wrappedValue = newValue }
    }

    /// The wrapper itself, as in `$lives.max = 99`.
    public var projectedValue: MirrorUI<T> { self }

    /// The control's label; `nil` makes one from the property's name.
    public var name: String? {
        get { state.value.name }
        set { state.update { $0.name = newValue } }
    }

    /// Called after each write, from a control or from code, with the clamped value.
    public var didSet: (T) -> Void {
        get { state.value.didSet }
        set { state.update { $0.didSet = newValue } }
    }

    var defaultValue: T { state.value.clamp(initialValue) }

    var bounds: Bounds { Bounds(lower: state.value.min, upper: state.value.max) }
}

extension MirrorUI where T: Comparable {
    /// A property with a least value, a greatest value, or both.
    @_disfavoredOverload
    public convenience init(wrappedValue: T, name: String? = nil, min: T? = nil, max: T? = nil) {
        self.init(wrappedValue: wrappedValue, name: name)
        setBounds(min, max)
    }

    /// A property that stays within a range.
    public convenience init(wrappedValue: T, name: String? = nil, range: ClosedRange<T>) {
        self.init(wrappedValue: wrappedValue, name: name, min: range.lowerBound, max: range.upperBound)
    }

    /// The least value.
    public var min: T? {
        get { state.value.min }
        set { setBounds(newValue, max) }
    }

    /// The greatest value.
    public var max: T? {
        get { state.value.max }
        set { setBounds(min, newValue) }
    }

    /// Both bounds; `nil` unless both are set and in order.
    public var range: ClosedRange<T>? {
        get {
            guard let min, let max, min <= max else { return nil }
            return min...max
        }
        set { setBounds(newValue?.lowerBound, newValue?.upperBound) }
    }

    private func setBounds(_ min: T?, _ max: T?) {
        // NaN, which is not equal to itself, bounds nothing.
        let (min, max) = (min == min ? min : nil, max == max ? max : nil)
        let clamped = state.update { state -> T? in
            (state.min, state.max, state.isInOrder) = (min, max, { $0 <= $1 })
            let value = state.clamp(state.value)
            return value == state.value ? nil : value
        }
        if let clamped { wrappedValue = clamped }
    }
}
