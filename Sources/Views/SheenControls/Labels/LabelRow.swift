/// An icon beside its title.
struct LabelRow<Icon: View>: View {
    @Environment(\.labelMeasures) private var measures: LabelMeasures
    let icon: Icon
    let title: LabelStyleConfiguration.Title
    /// The style's own, for when the app sets none.
    let spacing: CGFloat

    var body: some View {
        HStack(spacing: measures.spacing ?? spacing) {
            if let width = measures.iconWidth { icon.frame(width: width) } else { icon }
            TitleStack { title }
        }
        .contentShape(Rectangle())
    }
}

private struct LabelMeasures: EnvironmentKey, Equatable {
    static let defaultValue: LabelMeasures = LabelMeasures()

    var spacing: CGFloat?
    var iconWidth: CGFloat?
}

extension EnvironmentValues {
    fileprivate var labelMeasures: LabelMeasures {
        get { self[LabelMeasures.self] }
        set { self[LabelMeasures.self] = newValue }
    }

    /// The gap between a label's icon and its title, if one is set.
    public var labelIconToTitleSpacing: CGFloat? { labelMeasures.spacing }

    /// The width that a label keeps for its icon, if one is set.
    public var labelReservedIconWidth: CGFloat? { labelMeasures.iconWidth }
}

extension View {
    /// Sets the gap between a label's icon and its title.
    public func labelIconToTitleSpacing(_ value: CGFloat) -> some View { environment(\.labelMeasures.spacing, value) }

    /// Sets the width that a label keeps for its icon.
    public func labelReservedIconWidth(_ value: CGFloat) -> some View { environment(\.labelMeasures.iconWidth, value) }
}
