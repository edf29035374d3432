private struct GeometryObserver<Value: Equatable>: ViewModifier {
    @Retained({ _ in GeometrySource() }) private var source: GeometrySource
    let transform: (GeometryProxy) -> Value
    let action: (Value, Value) -> Void

    func body(content: Content) -> some View {
        content.reportingGeometry(to: source).onChange(of: source.proxy.map(transform)) { old, new in
            if let new { action(old ?? new, new) }
        }
    }
}

extension View {
    /// Calls `action` with the old and new value of something computed from the view's geometry, also at first.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some View {
        modifier(GeometryObserver(transform: transform, action: action))
    }

    /// Calls `action` with each value of something computed from the view's geometry.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (_ newValue: Value) -> Void
    ) -> some View {
        onGeometryChange(for: type, of: transform) { _, new in action(new) }
    }
}
