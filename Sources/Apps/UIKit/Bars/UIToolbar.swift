import SheenControls

/// A row of buttons.
open class UIToolbar: _Bar<UIToolbarAppearance> {
    /// Its buttons and spaces.
    open var items: [UIBarButtonItem]? { didSet { faceDidChange() } }

    private static let height: CGFloat = 44

    /// Sets the items, at once.
    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.height) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: tree.parent?.bounds.width ?? UIScreen.main.bounds.width, height: Self.height)
    }

    override var place: WritableKeyPath<ControlAppearance, ControlAppearance.Bar> { \.toolbar }

    override func makeFace() -> AnyView? {
        let faces: [AnyView] = (items ?? []).map { $0.face(in: self) }
        return AnyView(
            HStack(spacing: 10) { ForEach(faces.indices, id: \.self) { faces[$0] } }
                .buttonStyle(.borderless).padding(.horizontal, 16)
                .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
                .background { background(isFilled: true, lineAt: .top) })
    }
}
