/// Draws texts in its own way, by lines, runs or characters.
public protocol TextRenderer: Animatable {
    /// Draws one text.
    func draw(layout: Text.Layout, in context: inout GraphicsContext)
    /// The size of the text that the renderer is set on.
    func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize
    /// How far the drawing reaches outside the text. Nothing clips it here, so it need not be said.
    var displayPadding: EdgeInsets { get }
}

extension TextRenderer {
    public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }

    public var displayPadding: EdgeInsets { EdgeInsets() }
}

/// A text that a renderer can measure.
public struct TextProxy {
    fileprivate let box: Box

    /// The size that the text takes by itself.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        MainThread.assume { [box] in box.size(for: proposal) }
    }
}

private struct TextRendering<Renderer: TextRenderer>: ElementModifier, Element {
    var renderer: Renderer

    var motion: Renderer.AnimatableData {
        get { renderer.animatableData }
        set { renderer.animatableData = newValue }
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        box.wrapped.map { renderer.sizeThatFits(proposal: proposal, text: TextProxy(box: $0)) } ?? .zero
    }

    /// A text's glyphs are a node that bears the id of its box.
    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        var texts: [Int: ElementBox<TextElement>] = [:]
        for case let text as ElementBox<TextElement> in sequence(state: [box as Box], next: Self.nextBox) {
            texts[text.id] = text
        }
        return box.content?.replacing { node in
            guard case .text(let layout, _) = node.content, let text = texts[node.id],
                let environment = text.node?.environment
            else { return nil }
            var context = GraphicsContext(
                stage: CanvasStage(box: box, size: layout.size, symbols: []), environment: environment)
            renderer.draw(layout: Text.Layout(layout, of: text.element), in: &context)
            return context.recording.displayItem ?? DisplayItem(DisplayNode(.group([])))
        }
    }

    /// Unlike `descendants`, this also reaches views that are leaving, as in a transition.
    private static func nextBox(_ pending: inout [Box]) -> Box? {
        let next: Box? = pending.popLast()
        pending += next?.children ?? []
        return next
    }
}

extension View {
    /// Has a renderer draw the texts inside this view.
    public func textRenderer(_ renderer: some TextRenderer) -> some View { modifier(TextRendering(renderer: renderer)) }
}
