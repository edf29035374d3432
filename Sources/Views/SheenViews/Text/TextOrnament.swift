/// Something that belongs to one run of a text, and that the shaper knows nothing of.
package struct TextOrnament {
    package enum Kind {
        case link(URL)
        case background(RGBA)
        case image(ImageElement)
        case custom(CustomTextAttributes)
        /// `height` is above the baseline, as a fraction of the font size. With no colour it has the run's style.
        case line(height: CGFloat, dashes: [CGFloat], color: RGBA?)
    }

    package let run: Int
    package let kind: Kind

    /// The ornaments of a span, other than its image.
    static func kinds(of span: TextSpan, in environment: EnvironmentValues) -> [Kind] {
        var kinds: [Kind] = []
        if let link = span.link { kinds.append(.link(link)) }
        if let custom = span.attributes.custom { kinds.append(.custom(custom)) }
        if let color = span.background { kinds.append(.background(color.rgba(in: environment))) }
        func add(_ line: Text.LineStyle?, height: CGFloat) {
            guard let line, let pattern = line.pattern, !line.isPlain else { return }
            kinds.append(.line(height: height, dashes: pattern.dashes, color: line.color?.rgba(in: environment)))
        }
        add(span.attributes.underline, height: -0.14)
        add(span.attributes.strikethrough, height: 0.28)
        return kinds
    }

    var link: URL? { if case .link(let url) = kind { url } else { nil } }

    var isBehindText: Bool { if case .background = kind { true } else { false } }

    /// The boxes that the run covers.
    @MainActor func rects(in layout: any TextLayout) -> [CGRect] {
        let start = layout.text.runs[..<run].reduce(0) { $0 + $1.string.utf8.count }
        return layout.rects(covering: start..<start + layout.text.runs[run].string.utf8.count)
    }

    @MainActor func draw(in layout: any TextLayout, paint: Paint) -> [DisplayItem] {
        let source = layout.text.runs[run]
        return rects(in: layout).compactMap { rect in
            let descent = layout.size.height - layout.lastBaseline
            let baseline = (rect.minY <= 0 ? layout.firstBaseline : rect.maxY - descent) - source.baselineOffset
            switch kind {
            case .link, .custom:
                return nil
            case .background(let color):
                return DisplayItem(filling: .rect(rect), with: .color(color))
            case .image(var image):
                // An image that has been cut off leaves only an ellipsis of another width.
                guard let room = source.attachment, !layout.isTruncated || abs(rect.width - room.width) < 1 else {
                    return nil
                }
                image.resizingMode = .stretch
                return image.draw(in: room.size).map {
                    DisplayItem($0.node, at: CGPoint(x: rect.minX, y: baseline + room.minY))
                }
            case .line(let height, let dashes, let color):
                let (y, width) = (baseline - height * source.font.size, source.font.size / 16)
                let line = Outline(elements: [.move(CGPoint(x: rect.minX, y: y)), .line(CGPoint(x: rect.maxX, y: y))])
                let pen = Pen(width: width, dash: dashes.map { $0 * width })
                return DisplayItem(DisplayNode(.shape(.outline(line), .stroke(pen), color.map(Paint.color) ?? paint)))
            }
        }
    }
}

extension TextOrnament: CustomMatching {
    @MainActor package func matches(_ other: TextOrnament) -> Bool {
        guard run == other.run else { return false }
        return switch (kind, other.kind) {
        case (.link(let a), .link(let b)): a == b
        case (.custom(let a), .custom(let b)): a == b
        case (.background(let a), .background(let b)): a == b
        case (.image(let a), .image(let b)): a.impact(replacing: b) == .none
        case (.line(let height, let dashes, let color), .line(let otherHeight, let otherDashes, let otherColor)):
            (height, dashes, color) == (otherHeight, otherDashes, otherColor)
        default: false
        }
    }
}
