package struct TextElement: Element {
    package struct Storage {
        fileprivate var responder: TextResponder?
        /// The layout with no limits, and the box's layout version that it belongs to.
        fileprivate var natural: (layout: any TextLayout, version: Int)?
    }

    package private(set) var look: TextLook
    /// The characters of a text whose look is shared.
    package let plainString: String?

    init(_ text: Text, in environment: EnvironmentValues) {
        if let string = text.plainString(in: environment) {
            look = .shared(for: text.attributes, in: environment)
            plainString = look.values.paragraph.cased(string)
        } else {
            var values = TextLook.Values(text.spans(in: environment), in: environment)
            values.spokenString = text.spokenString(in: environment)
            look = TextLook(values)
            plainString = nil
        }
    }

    package var text: StyledText {
        var text = look.values.text
        if let plainString { text.runs[0].string = plainString }
        return isRedacted ? text.redacted : text
    }

    package var styles: [ResolvedStyle] { look.values.styles }
    package var ornaments: [TextOrnament] { look.values.ornaments }
    var selectionColor: RGBA? { look.values.selectionColor }
    var openLink: (@MainActor (URL) -> Void)? { look.values.openLink }
    package var isRedacted: Bool { look.values.paragraph.isRedacted }

    package func makeStorage() -> Storage { Storage() }

    package func impact(replacing old: TextElement) -> Impact {
        plainString == old.plainString ? look.impact(replacing: old.look) : .layout
    }

    package var motion: AnimatableVector {
        get { styles.numbers }
        set {
            var values = look.values
            values.styles.numbers = newValue
            look = TextLook(values)
        }
    }

    package func canAnimate(from old: TextElement) -> Bool { styles.hasSameForm(as: old.styles) }

    package var semantics: Semantics? {
        guard !isRedacted else { return nil }
        let label: String = look.values.spokenString ?? text.runs.filter { $0.attachment == nil }.map(\.string).joined()
        return Semantics(role: .text, label: label)
    }

    /// The lines that are drawn.
    package func shownLayout(_ box: ElementBox<Self>) -> (any TextLayout)? {
        layout(for: box.proposal ?? .unspecified, box)
    }

    package func responder(_ box: ElementBox<Self>) -> (any Responder)? {
        guard selectionColor != nil || openLink != nil else { return nil }
        if box.storage.responder == nil { box.storage.responder = TextResponder(box: box) }
        return box.storage.responder
    }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        guard let layout = layout(for: proposal, box) else { return .zero }
        var size = layout.size
        if let reservedLines = look.values.paragraph.reservedLines, reservedLines > layout.lineCount {
            size.height +=
                CGFloat(reservedLines - layout.lineCount)
                * (layout.caretRect(at: 0).height + look.largestFont.leading + look.values.text.lineSpacing)
        }
        let pixel = box.graph.pixelLength
        func roundedUp(_ length: CGFloat) -> CGFloat { (length / pixel - 1e-3).rounded(.up) * pixel }
        return CGSize(width: min(roundedUp(size.width), proposal.width ?? .infinity), height: roundedUp(size.height))
    }

    package func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>)
        -> CGFloat?
    {
        switch key.kind {
        case .firstBaseline: layout(for: dimensions.proposal, box).map { box.rounded($0.firstBaseline) }
        case .lastBaseline: layout(for: dimensions.proposal, box).map { box.rounded($0.lastBaseline) }
        case .fraction, .custom: nil
        }
    }

    package func spacing(_ box: ElementBox<Self>) -> ViewSpacing {
        // A host with no layout has no pixels, and rounds as a phone does.
        let graph: Graph = box.graph
        return look.spacing(pixel: graph.hasLayout ? graph.pixelLength : 1 / 3)
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard let layout = shownLayout(box) else { return nil }
        let bounds = CGRect(origin: .zero, size: layout.size)
        if isRedacted { return box.group(layout.redactionBars(in: styles[0])) }
        let paints = styles.map { $0.paint(in: bounds) }
        let glyphs = box.item(.text(layout, paints: paints))
        let letters = styles.first?.finish(glyphs) ?? glyphs
        guard !ornaments.isEmpty || box.storage.responder != nil else { return letters }
        func drawOrnaments(behind: Bool) -> [DisplayItem] {
            ornaments.filter { $0.isBehindText == behind }.flatMap { $0.draw(in: layout, paint: paints[$0.run]) }
        }
        let selection = layout.rects(covering: box.storage.responder?.selection.range ?? 0..<0).map {
            DisplayItem(filling: .rect($0), with: .color(selectionColor ?? .clear))
        }
        return box.group(drawOrnaments(behind: true) + selection + [letters] + drawOrnaments(behind: false))
    }

    package func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        CGRect(origin: .zero, size: size).contains(point) ? .hit : .miss
    }

    /// Most text fits as it is, and is then shaped only once, whatever it is offered.
    func layout(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> (any TextLayout)? {
        guard let shaper = box.graph.services.textShaper else { return nil }
        let unlimited = CGSize(width: CGFloat.infinity, height: .infinity)
        let known = box.storage.natural.flatMap { $0.version == box.layoutVersion ? $0.layout : nil }
        let natural = known ?? shaper.layout(text, within: unlimited)
        box.storage.natural = (natural, box.layoutVersion)
        let fitting = look.values.paragraph.fitting
        let limit = proposal.replacingUnspecifiedDimensions(by: unlimited)
        let fits =
            natural.size.width <= limit.width + 1e-3 && (natural.lineCount == 1 || natural.size.height <= limit.height)
        return fits && fitting.minimumScale >= 1 ? natural : fitting.layout(text, within: limit, shaper: shaper)
    }
}

extension Box {
    fileprivate func rounded(_ length: CGFloat) -> CGFloat {
        (length / graph.pixelLength).rounded() * graph.pixelLength
    }
}
