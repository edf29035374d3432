import SheenControls

/// Shows the title and the buttons of a navigation controller's top screen.
open class UINavigationBar: _Bar<UINavigationBarAppearance> {
    /// The font and colour of a small title.
    open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { lookDidChange() } }
    /// The font and colour of a large title.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { lookDidChange() } }
    /// Whether titles are large, unless an item says otherwise.
    open var prefersLargeTitles: Bool = false { didSet { restack() } }
    // Setting one warns: the back button keeps its chevron.
    open var backIndicatorImage: UIImage? {
        didSet { standardAppearance.setBackIndicatorImage(backIndicatorImage, transitionMaskImage: nil) }
    }
    open var backIndicatorTransitionMaskImage: UIImage?
    /// One for each screen, from the root on.
    open internal(set) var items: [UINavigationItem]? { didSet { restack() } }

    weak var controller: UINavigationController?

    private static let rowHeight: CGFloat = 44
    private static let largeTitleHeight: CGFloat = 52

    /// What it shows.
    open var topItem: UINavigationItem? { items?.last }
    /// That of the screen before.
    open var backItem: UINavigationItem? { items?.dropLast().last }

    /// An empty image makes the bar clear. Others are not drawn.
    open func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) { backgroundImage = image }

    override var base: ControlAppearance.Bar {
        var bar = ControlAppearance.Bar()
        bar.title = (titleTextAttributes ?? [:]).lettering
        bar.largeTitle = (largeTitleTextAttributes ?? [:]).lettering
        return bar
    }

    /// The height over the last of some screens. One that leaves its title's size open takes that of the one before.
    func height(over items: [UINavigationItem]) -> CGFloat {
        let mode: UINavigationItem.LargeTitleDisplayMode? = items.last { $0.largeTitleDisplayMode != .automatic }?
            .largeTitleDisplayMode
        return Self.rowHeight + (prefersLargeTitles && mode != .never ? Self.largeTitleHeight : 0)
    }

    private func restack() {
        faceDidChange()
        tree.parent?.setNeedsLayout()
    }

    /// The bar's frame leaves the status bar out, and its background reaches under that.
    override func makeFace() -> AnyView? {
        guard let item = topItem else { return nil }
        item.bar = self
        let look: ControlAppearance.Bar = look
        let isScrolled: Bool = controller?.topViewController?.isScrolled == true
        let hasLargeTitle: Bool = height(over: items ?? []) > Self.rowHeight
        let title = Text(verbatim: item.title ?? "").lineLimit(1)
        let row = HStack(spacing: 16) {
            if !item.hidesBackButton, item.leftBarButtonItems == nil || item.leftItemsSupplementBackButton {
                backButton
            }
            buttons(item.leftBarButtonItems ?? [])
            Spacer(minLength: 0)
            buttons((item.rightBarButtonItems ?? []).reversed())
        }
        let bar = VStack(alignment: .leading, spacing: 0) {
            row.frame(height: Self.rowHeight).background {
                if let view = item.titleView {
                    Lent(view: view).fixedSize()
                } else if !hasLargeTitle, item.title != nil {
                    title.lettered(look.title).font(.headline).semantics(Semantics(role: .heading)).padding(
                        .horizontal, 70)
                }
            }
            if hasLargeTitle {
                title.lettered(look.largeTitle).font(.largeTitle.bold()).semantics(Semantics(role: .heading)).frame(
                    height: Self.largeTitleHeight)
            }
        }
        return AnyView(
            bar.padding(.horizontal, 16).padding(
                UIEdgeInsets(left: safeAreaInsets.left, right: safeAreaInsets.right).edgeInsets
            )
            .buttonStyle(.borderless).tint(look.tint)
            .background { background(isFilled: isScrolled, lineAt: .bottom).padding(.top, -layoutFrame.minY) })
    }

    private func buttons(_ items: [UIBarButtonItem]) -> some View {
        let faces: [(id: ObjectIdentifier, view: AnyView)] = items.map { (ObjectIdentifier($0), $0.face(in: self)) }
        return ForEach(faces, id: \.id) { $0.view }
    }

    @ViewBuilder private var backButton: some View {
        if let back = backItem {
            let title: String? =
                back.backButtonDisplayMode == .minimal || look.hidesBackTitle ? "" : back.titleForBackButton
            Button(action: { [weak controller] in controller?.popViewController(animated: true) }) {
                HStack(spacing: 1) {
                    Glyph(.chevronLeft, size: 20, lineWidth: 2.6)
                    title.map { Text(verbatim: $0) } ?? Text("Back")
                }
                .frame(height: Self.rowHeight)
            }
            .accessibilityIdentifier("Back").padding(.leading, -11)
        }
    }
}
