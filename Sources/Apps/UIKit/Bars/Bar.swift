import SheenViews

/// What navigation bars and tab bars share. A change to a proxy shows in all the app's bars at once.
open class _Bar<Appearance: UIBarAppearance>: UIView {
    /// The colour of the bar while content lies under it.
    open var barTintColor: UIColor? { didSet { lookDidChange() } }
    /// Whether a bar with no colour is a material, rather than the window's colour.
    open var isTranslucent: Bool = true { didSet { lookDidChange() } }
    /// Any image takes away the line along the bar's edge.
    open var shadowImage: UIImage? { didSet { lookDidChange() } }
    /// An empty image makes the bar clear. Others are not drawn.
    open var backgroundImage: UIImage? { didSet { lookDidChange() } }
    /// The look of the bar while content lies under it.
    open var standardAppearance: Appearance = Appearance.make(()) { didSet { lookDidChange() } }
    /// The look of the bar at all times, in place of the standard one.
    open var scrollEdgeAppearance: Appearance? { didSet { lookDidChange() } }
    // The looks of a phone's bar on its side, which have no meaning on Linux.
    open var compactAppearance: Appearance?
    open var compactScrollEdgeAppearance: Appearance?

    open override var backgroundColor: UIColor? { didSet { lookDidChange() } }

    open override var isHidden: Bool {
        didSet {
            if traits.isProxy { lookDidChange() }
            tree.parent?.setNeedsLayout()
        }
    }

    open override func tintColorDidChange() { if traits.isProxy { lookDidChange() } }

    private var hasOwnLook: Bool = false

    var place: WritableKeyPath<ControlAppearance, ControlAppearance.Bar> { \.navigationBar }
    /// What only one kind of bar has.
    var base: ControlAppearance.Bar { ControlAppearance.Bar() }

    /// The bar's own look once any of that has been set, and until then the proxy's.
    var look: ControlAppearance.Bar {
        guard hasOwnLook else { return ControlAppearance.current.untracked[keyPath: place] }
        var bar: ControlAppearance.Bar = base
        let plain: Color? = backgroundImage?.size == .zero ? .clear : isTranslucent ? nil : .system("systemBackground")
        bar.background = backgroundColor.color ?? barTintColor.color ?? plain
        bar.tint = traits.tint.color
        (scrollEdgeAppearance ?? standardAppearance).apply(to: &bar)
        bar.isAlwaysFilled = backgroundColor != nil || scrollEdgeAppearance != nil
        bar.isHidden = isHidden
        bar.hasLine = bar.hasLine && shadowImage == nil
        return bar
    }

    func lookDidChange() {
        hasOwnLook = true
        faceDidChange()
        publish { $0[keyPath: place] = look }
    }

    override func adopt(proxy: UIView) {}

    func background(isFilled: Bool, lineAt edge: Alignment) -> some View {
        let look: ControlAppearance.Bar = look
        let isShown: Bool = isFilled || look.isAlwaysFilled
        return Rectangle().fill(look.background.map(AnyShapeStyle.init) ?? AnyShapeStyle(.bar))
            .overlay(alignment: edge) { if look.hasLine, look.background != .clear { Divider() } }
            .opacity(isShown ? 1 : 0).animation(.easeOut(duration: 0.15), value: isShown)
    }

    open override func safeAreaInsetsDidChange() { faceDidChange() }
}

/// The heights that a bar can have.
public enum UIBarMetrics: Sendable {
    case `default`
}
