/// A control that is on or off.
public struct Toggle<Label: View>: View {
    @Environment(\.controlContext) private var context: ControlContext
    package let sources: [Binding<Bool>]
    package let label: Label
    private var isKnownMixed: Bool = false

    /// A toggle with any label.
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        sources = [isOn]
        self.label = label()
    }

    /// One toggle for several values. It is mixed while they differ.
    public init<Sources: RandomAccessCollection>(
        sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>, @ViewBuilder label: () -> Label
    ) {
        self.sources = sources.map { $0[keyPath: isOn] }
        self.label = label()
    }

    package var isOn: Binding<Bool> {
        if sources.count == 1 { return sources[0] }
        return Binding { [sources] in
            !sources.isEmpty && sources.allSatisfy(\.wrappedValue)
        } set: { [sources] value in
            for source in sources { source.wrappedValue = value }
        }
    }

    public var body: some View {
        let isOn = isOn
        let isMixed = isKnownMixed || (!isOn.wrappedValue && sources.contains(where: \.wrappedValue))
        Group {
            if context == .menu {
                MenuItem(isChecked: isOn.wrappedValue, action: { isOn.wrappedValue.toggle() }, label: { label })
            } else {
                Styled(ToggleStyleConfiguration(label: _StyledPart(label), isOn: isOn, isMixed: isMixed)) {
                    AutomaticToggle(configuration: $0)
                }
                .onShortcut { isOn.wrappedValue.toggle() }
            }
        }
        .control(
            .toggle, value: isMixed ? "mixed" : isOn.wrappedValue ? "on" : "off", isSelected: isOn.wrappedValue,
            states: isMixed ? .mixed : [], actions: [SemanticAction(.activate) { isOn.wrappedValue.toggle() }]
        )
        .described(by: label)
    }
}

extension Toggle where Label == Text {
    /// A toggle with a translated title.
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(titleKey) }
    }

    /// A toggle with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(title) }
    }

    /// One toggle for several values, with a translated title.
    public init<Sources: RandomAccessCollection>(
        _ titleKey: LocalizedStringKey, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Text(titleKey) }
    }

    /// One toggle for several values, with a title.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: some StringProtocol, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Text(title) }
    }
}

extension Toggle where Label == SheenControls.Label<Text, Image> {
    /// A toggle with a translated title and a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
    }

    /// A toggle with a title and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
    }

    /// A toggle with a translated title and an image resource.
    public init(_ titleKey: LocalizedStringKey, image: ImageResource, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(titleKey, image: image) }
    }

    /// A toggle with a title and an image resource.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: ImageResource, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Label(title, image: image) }
    }

    /// A toggle of several values, with a translated title and an image resource.
    public init<Sources: RandomAccessCollection>(
        _ titleKey: LocalizedStringKey, image: ImageResource, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Label(titleKey, image: image) }
    }

    /// A toggle of several values, with a title and an image resource.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: some StringProtocol, image: ImageResource, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Label(title, image: image) }
    }

    /// A toggle of several values, with a translated title and a symbol.
    public init<Sources: RandomAccessCollection>(
        _ titleKey: LocalizedStringKey, systemImage: String, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Label(titleKey, systemImage: systemImage) }
    }

    /// A toggle of several values, with a title and a symbol.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: some StringProtocol, systemImage: String, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(sources: sources, isOn: isOn) { Label(title, systemImage: systemImage) }
    }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
    /// The toggle that a style is given, in the next style out.
    public init(_ configuration: ToggleStyleConfiguration) {
        self.init(isOn: configuration.$isOn) { configuration.label }
        isKnownMixed = configuration.isMixed
    }
}
