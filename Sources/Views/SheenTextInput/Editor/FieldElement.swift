import SheenViews

/// Measures and draws a field.
struct FieldElement: Element {
    static let cornerRadius: CGFloat = 5.5
    private static let caretWidth: CGFloat = 2

    let editor: FieldEditor
    let semantics: Semantics?
    private let appearance: FieldAppearance
    private let string: String

    init(_ editor: FieldEditor, semantics: Semantics) {
        self.editor = editor
        self.semantics = semantics
        appearance = editor.appearance
        string = editor.shown.string
    }

    var features: ElementFeatures { .mirrors }

    func impact(replacing old: FieldElement) -> Impact {
        appearance != old.appearance || (string != old.string && appearance.kind != .page) ? .layout : .display
    }

    func didUpdate(_ box: ElementBox<Self>) {
        editor.box = box
    }

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { editor }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        CGRect(origin: .zero, size: size).contains(point) ? .hit : .miss
    }

    // MARK: Layout

    private func emptyLine(_ box: Box) -> (any TextLayout)? {
        box.graph.services.textShaper?.layout(
            appearance.style, within: CGSize(width: CGFloat.infinity, height: .infinity))
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let (insets, spacing) = (appearance.insets, appearance.style.lineSpacing)
        let lineHeight = emptyLine(box)?.size.height ?? 0
        func textSize(width: CGFloat) -> CGSize {
            editor.layout(of: string.isEmpty ? appearance.placeholder : string, width: width)?.size ?? .zero
        }
        func height(ofLines count: Int) -> CGFloat { CGFloat(count) * (lineHeight + spacing) - spacing }
        let width =
            proposal.width ?? (textSize(width: .infinity).width + Self.caretWidth + 2 * insets.width).rounded(.up)
        var needed = lineHeight
        if appearance.kind == .page, let offered = proposal.height { return CGSize(width: width, height: offered) }
        if appearance.kind != .line {
            let most = appearance.kind == .page ? .infinity : height(ofLines: appearance.lines.upperBound)
            let room = (proposal.height ?? .infinity) - 2 * insets.height
            let wanted = textSize(width: max(width - 2 * insets.width, 0)).height
            needed = max(min(wanted, most, room), height(ofLines: appearance.lines.lowerBound))
        }
        return CGSize(width: width, height: (needed + 2 * insets.height).rounded(.up))
    }

    /// The only child is a label that serves as the placeholder.
    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let insets = appearance.insets
        let room = ProposedViewSize(width: max(size.width - 2 * insets.width, 0), height: nil)
        for child in box.subviews { child.place(at: CGPoint(x: insets.width, y: insets.height), proposal: room) }
    }

    func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>) -> CGFloat? {
        guard key.kind == .firstBaseline || key.kind == .lastBaseline, let line = emptyLine(box) else { return nil }
        let margin = appearance.kind == .line ? (dimensions.height - line.size.height) / 2 : appearance.insets.height
        return line.firstBaseline
            + (key.kind == .firstBaseline ? margin : dimensions.height - margin - line.size.height)
    }

    // MARK: Drawing

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let bounds = CGRect(origin: .zero, size: size)
        var items = border(around: bounds, pixel: box.graph.pixelLength)
        if let label = box.content { items.append(label) }
        if string.isEmpty, let layout = editor.layout(of: appearance.placeholder, width: editor.textFrame.width) {
            items += clipped(layout, to: bounds, box) { [text(of: $0, style: appearance.placeholderStyle)] }
        } else if let layout = editor.layout {
            let shown = editor.shown
            items += clipped(layout, to: bounds, box) { draw($0, of: layout, shown) }
        }
        if editor.isCaretLit, editor.model.selection.isEmpty, let caret = editor.caretRect {
            let pixel = box.graph.pixelLength
            let x = ((caret.minX - Self.caretWidth / 2) / pixel).rounded() * pixel
            let bar = CGRect(
                x: min(max(x, 0), size.width - Self.caretWidth), y: caret.minY, width: Self.caretWidth,
                height: caret.height)
            let visible = bar.intersection(bounds)
            if !visible.isEmpty {
                items.append(DisplayItem(filling: rounded(visible, radius: 1), with: .color(appearance.caretColor)))
            }
        }
        return box.group(items)
    }

    /// The paragraphs that are in view, scrolled, and cut off where they overflow.
    private func clipped(
        _ layout: FieldLayout, to bounds: CGRect, _ box: Box, draw: (FieldLayout.Paragraph) -> [DisplayItem]
    ) -> [DisplayItem] {
        let (origin, frame) = (editor.origin(of: layout), editor.textFrame)
        let visible = layout.paragraphs(from: -origin.y, to: bounds.height - origin.y)
        let item = DisplayItem(DisplayNode(.group(visible.flatMap(draw))), at: origin)
        guard layout.size.width > frame.width || layout.size.height > frame.height else { return [item] }
        let window =
            appearance.kind == .page ? bounds : appearance.kind == .line ? bounds.insetBy(dx: frame.minX, dy: 0) : frame
        return window.isEmpty ? [] : [box.applying(.clip(.rect(window), evenOdd: false), to: item)]
    }

    private func draw(_ paragraph: FieldLayout.Paragraph, of layout: FieldLayout, _ shown: ShownText) -> [DisplayItem] {
        let highlights = layout.rects(covering: shown.selection.range, in: paragraph).map {
            DisplayItem(filling: .rect($0), with: .color(appearance.selectionColor))
        }
        let underlines = layout.rects(covering: shown.markedRange, in: paragraph).map {
            DisplayItem(
                filling: .rect($0.divided(atDistance: 1.5, from: .maxYEdge).slice), with: .color(appearance.caretColor))
        }
        return highlights + [text(of: paragraph, style: appearance.foreground)] + underlines
    }

    private func text(of paragraph: FieldLayout.Paragraph, style: ResolvedStyle) -> DisplayItem {
        if appearance.isRedacted {
            return DisplayItem(DisplayNode(.group(paragraph.layout.redactionBars(in: style))), at: paragraph.origin)
        }
        let paint = style.paint(in: CGRect(origin: .zero, size: paragraph.layout.size))
        return DisplayItem(DisplayNode(.text(paragraph.layout, paints: [paint])), at: paragraph.origin)
    }

    private func border(around bounds: CGRect, pixel: CGFloat) -> [DisplayItem] {
        guard appearance.hasBorder, min(bounds.width, bounds.height) > pixel else { return [] }
        let edge = rounded(bounds.insetBy(dx: pixel / 2, dy: pixel / 2), radius: Self.cornerRadius - pixel / 2)
        return [
            DisplayItem(filling: rounded(bounds, radius: Self.cornerRadius), with: .color(appearance.fillColor)),
            DisplayItem(DisplayNode(.shape(edge, .stroke(Pen(width: pixel)), .color(appearance.borderColor)))),
        ]
    }

    private func rounded(_ rect: CGRect, radius: CGFloat) -> ShapeGeometry {
        .roundedRect(rect, CornerRadii(radius).fitted(to: rect.size), isContinuous: false)
    }
}
