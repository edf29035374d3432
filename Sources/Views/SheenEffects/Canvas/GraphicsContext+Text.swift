extension GraphicsContext {
    /// A text with the canvas's environment applied.
    public struct ResolvedText {
        /// What fills the parts that have no style of their own.
        public var shading: Shading = .foreground

        fileprivate let text: StyledText
        /// One for each run; `nil` stands for the foreground style.
        fileprivate let styles: [ResolvedStyle?]
        fileprivate let canvas: Box

        /// The size that the text takes within a limit.
        public func measure(in size: CGSize) -> CGSize { layout(in: size)?.size ?? .zero }

        /// The distance from the top to the first line's baseline.
        public func firstBaseline(in size: CGSize) -> CGFloat { layout(in: size)?.firstBaseline ?? 0 }

        /// The distance from the top to the last line's baseline.
        public func lastBaseline(in size: CGSize) -> CGFloat { layout(in: size)?.lastBaseline ?? 0 }

        fileprivate func layout(in size: CGSize) -> (any TextLayout)? {
            MainThread.assume { [text, canvas] in canvas.graph.services.textShaper?.layout(text, within: size) }
        }
    }

    /// Prepares a text for measuring and drawing.
    public func resolve(_ text: Text) -> ResolvedText {
        let surroundings = HandedOver(environment)
        let (styled, styles) = MainThread.assume {
            let element = text.element(in: surroundings.value)
            return (element.text, element.styles)
        }
        let foreground = ForegroundStyle()._resolveStyle(in: environment)
        return ResolvedText(text: styled, styles: styles.map { $0 == foreground ? nil : $0 }, canvas: stage.box)
    }

    /// Draws a text from the top left of a rectangle, wrapped and truncated to fit.
    public func draw(_ text: ResolvedText, in rect: CGRect) {
        draw(text, within: rect.size, at: rect.origin, anchor: .topLeading)
    }

    /// Draws a text with its `anchor` at a point.
    public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(text, within: CGSize(width: CGFloat.infinity, height: .infinity), at: point, anchor: anchor)
    }

    /// Draws a text from the top left of a rectangle, wrapped and truncated to fit.
    public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

    /// Draws a text with its `anchor` at a point.
    public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(text), at: point, anchor: anchor)
    }

    private func draw(_ text: ResolvedText, within limit: CGSize, at point: CGPoint, anchor: UnitPoint) {
        guard let layout = text.layout(in: limit) else { return }
        let bounds = CGRect(origin: .zero, size: layout.size)
        let item = text.shading.draw(in: environment, bounds: bounds) { paint in
            DisplayItem(DisplayNode(.text(layout, paints: text.styles.map { $0?.paint(in: bounds) ?? paint })))
        }
        let origin = CGRect(size: layout.size, with: anchor, at: point).origin
        record { item.transformed(by: CGAffineTransform(translationX: origin.x, y: origin.y)) }
    }
}

extension CGRect {
    init(size: CGSize, with anchor: UnitPoint, at point: CGPoint) {
        let inner = anchor.point(in: size)
        self.init(origin: CGPoint(x: point.x - inner.x, y: point.y - inner.y), size: size)
    }
}
