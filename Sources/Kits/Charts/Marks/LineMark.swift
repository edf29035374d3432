/// One point of a line. Points are joined in the order in which they come.
public struct LineMark {
    let spec: MarkSpec

    /// A point of the line that its style, symbol and line style make it part of.
    public init<X, Y>(x: __shared PlottableValue<X>, y: __shared PlottableValue<Y>) {
        spec = MarkSpec(kind: .line, x: .value(x.field), y: .value(y.field))
    }

    /// A point of the line for `series`.
    public init<X, Y, Series>(x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<Series>) {
        spec = MarkSpec(kind: .line, x: .of(x), y: .of(y), series: series.field.datum)
    }
}

extension LineMark: _PrimitiveChartContent {
    public func _collect(into collector: _MarkCollector) { collector.add(spec) }
}
