// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension ProgressView where CurrentValueLabel == EmptyView {
    /// A task of unknown length, with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource) where Label == Text {
        self.init(LocalizedStringKey(showing: title))
    }

    /// Progress towards `total`, with a translated title.
    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(_ title: LocalizedStringResource, value: Value?, total: Value = 1.0)
    where Label == Text {
        self.init(LocalizedStringKey(showing: title), value: value, total: total)
    }
}
