/// A few words next to a view, which take no input. As a responder, it shows them when the mouse rests.
@MainActor
final class Hint: Responder {
    let graph: Graph
    fileprivate let popup: Popup
    fileprivate let isShown: Cell<Bool> = Cell(false)
    private var alarm: FrameClock.Alarm?

    init(graph: Graph) {
        self.graph = graph
        popup = Popup(graph: graph)
    }

    func show(for duration: Double) {
        isShown.value = true
        alarm?.cancel()
        alarm = graph.clock.after(duration) { [self] in hide() }
    }

    fileprivate func hide() {
        alarm?.cancel()
        isShown.value = false
    }

    func hover(at point: CGPoint?, in box: Box) {
        guard let point else { return hide() }
        guard !isShown.untracked else { return }
        alarm?.cancel()
        alarm = graph.clock.after(0.7) { [self] in
            let pointer = point.applying(box.transform())
            popup.placement = .at(CGPoint(x: pointer.x, y: pointer.y + 12))
            show(for: .infinity)
        }
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        hide()
        return []
    }
}

private struct HintLayer: View {
    let hint: Hint
    let text: Text

    var body: some View {
        WindowOverlay {
            if hint.isShown.value {
                Container(PopupLayout(popup: hint.popup)) {
                    text.font(.footnote).padding(.horizontal, 9).padding(.vertical, 5)
                        .floatingCard(cornerRadius: 7, elevation: 5)
                }
                .allowsHitTesting(false)
                .detachedFromAnchorStyling()
                .transition(.opacity.animation(.easeOut(duration: 0.15)))
            }
        }
    }
}

private struct HelpModifier: ViewModifier {
    @Retained(Hint.init) private var hint: Hint
    let text: Text

    func body(content: Content) -> some View {
        content.responding(with: hint).hint(hint, saying: text).semantics { [text] in $0.hint = text.string(in: $1) }
    }
}

extension View {
    func hint(_ hint: Hint, saying text: Text) -> some View {
        referenced(by: hint.popup.anchor).background { HintLayer(hint: hint, text: text) }.onDisappear { hint.hide() }
    }

    /// Shows a tooltip when the mouse rests on the view.
    public func help(_ text: Text) -> some View { modifier(HelpModifier(text: text)) }

    /// Shows a translated tooltip when the mouse rests on the view.
    public func help(_ textKey: LocalizedStringKey) -> some View { help(Text(textKey)) }

    /// Shows a tooltip when the mouse rests on the view.
    @_disfavoredOverload
    public func help(_ text: some StringProtocol) -> some View { help(Text(text)) }
}
