extension Text {
    /// A text as it has been laid out: lines, of runs, of single characters.
    public struct Layout: RandomAccessCollection {
        /// The box that some characters take on their line.
        public struct TypographicBounds: Equatable, Sendable {
            /// The left end of the baseline.
            public var origin: CGPoint = .zero
            /// The width.
            public var width: CGFloat = 0
            /// The height above the baseline.
            public var ascent: CGFloat = 0
            /// The depth below the baseline.
            public var descent: CGFloat = 0
            /// Always zero: it is counted in the ascent and the descent.
            public var leading: CGFloat = 0

            /// An empty box at the origin.
            public init() {}

            /// The whole box.
            public var rect: CGRect {
                CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent)
            }
        }

        /// How characters are drawn.
        public struct DrawingOptions: OptionSet, Sendable {
            public let rawValue: UInt32

            public init(rawValue: UInt32) { self.rawValue = rawValue }

            /// Asks for smooth motion in steps of less than a pixel. It changes nothing here.
            public static let disablesSubpixelQuantization: Self = Self(rawValue: 1)
        }

        /// One line.
        public struct Line: RandomAccessCollection {
            let runs: [Run]

            public var startIndex: Int { 0 }
            public var endIndex: Int { runs.count }
            public subscript(index: Int) -> Run { runs[index] }

            /// The box around the line.
            public var typographicBounds: TypographicBounds { runs.flatMap(\.letters).bounds }
            /// The left end of the baseline.
            public var origin: CGPoint { typographicBounds.origin }
        }

        /// The characters of a line that look the same.
        public struct Run: RandomAccessCollection {
            let letters: [Letter]
            let look: Look

            public var startIndex: Int { 0 }
            public var endIndex: Int { letters.count }
            public subscript(index: Int) -> RunSlice { self[index..<index + 1] }
            public subscript(bounds: Range<Int>) -> RunSlice { RunSlice(run: self, indices: bounds) }

            /// The run's mark of some type.
            public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? { look.marks?[key] }

            /// The box around the run.
            public var typographicBounds: TypographicBounds { letters.bounds }
        }

        /// Some characters of a run.
        public struct RunSlice: RandomAccessCollection {
            /// The whole run.
            public var run: Run
            /// The characters' places in it.
            public var indices: Range<Int>

            /// Indices outside the run are dropped.
            public init(run: Run, indices: Range<Int>) {
                (self.run, self.indices) = (run, indices.clamped(to: run.indices))
            }

            public var startIndex: Int { indices.lowerBound }
            public var endIndex: Int { indices.upperBound }
            public subscript(index: Int) -> RunSlice { run[index] }
            public subscript(bounds: Range<Int>) -> RunSlice { run[bounds] }

            /// The run's mark of some type.
            public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? { run[key] }

            /// The box around the characters.
            public var typographicBounds: TypographicBounds { run.letters[indices].bounds }
        }

        struct Letter {
            let character: Character
            let rect: CGRect
            let baseline: CGFloat
        }

        /// What the letters of a run share.
        struct Look {
            let source: StyledText.Run
            let style: ResolvedStyle
            let marks: CustomTextAttributes?
            /// That of the whole text, in which a gradient is laid out.
            let size: CGSize
        }

        private let lines: [Line]
        /// Whether some of the text has been cut.
        public let isTruncated: Bool

        public var startIndex: Int { 0 }
        public var endIndex: Int { lines.count }
        public subscript(index: Int) -> Line { lines[index] }

        @MainActor init(_ layout: any TextLayout, of element: TextElement) {
            var (offset, rows): (Int, [CGFloat: [Run]]) = (0, [:])
            let (descent, top) = (layout.size.height - layout.lastBaseline, layout.caretRect(at: 0).minY)
            for (index, source) in layout.text.runs.enumerated() {
                let letters: [Letter] = source.string.compactMap { character in
                    let start: Int = exchange(&offset, with: offset + character.utf8.count)
                    guard !character.isNewline, let rect = layout.rects(covering: start..<offset).first else {
                        return nil
                    }
                    return Letter(
                        character: character, rect: rect,
                        baseline: rect.minY <= top ? layout.firstBaseline : rect.maxY - descent)
                }
                let look = Look(
                    source: source, style: element.styles[index], marks: element.marks(ofRun: index), size: layout.size)
                for (baseline, row) in Dictionary(grouping: letters, by: \.baseline) {
                    rows[baseline, default: []].append(Run(letters: row, look: look))
                }
            }
            (lines, isTruncated) = (rows.sorted { $0.key < $1.key }.map { Line(runs: $0.value) }, layout.isTruncated)
        }
    }
}

extension Collection<Text.Layout.Letter> {
    fileprivate var bounds: Text.Layout.TypographicBounds {
        var bounds = Text.Layout.TypographicBounds()
        guard let first else { return bounds }
        let rect: CGRect = reduce(first.rect) { $0.union($1.rect) }
        (bounds.origin, bounds.width) = (CGPoint(x: rect.minX, y: first.baseline), rect.width)
        (bounds.ascent, bounds.descent) = (first.baseline - rect.minY, rect.maxY - first.baseline)
        return bounds
    }
}

extension TextElement {
    fileprivate func marks(ofRun run: Int) -> CustomTextAttributes? {
        for ornament in ornaments where ornament.run == run {
            if case .custom(let marks) = ornament.kind { return marks }
        }
        return nil
    }
}

extension GraphicsContext {
    /// Draws a line of text where it was laid out.
    public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = []) {
        for run in line { draw(run) }
    }

    /// Draws a run of text where it was laid out.
    public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = []) { draw(run[run.indices]) }

    /// Draws some characters where they were laid out. They are shaped on their own.
    public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = []) {
        let (look, origin, canvas) = (slice.run.look, slice.typographicBounds.origin, stage.box)
        var piece: StyledText.Run = look.source
        piece.string = String(slice.run.letters[slice.indices].map(\.character))
        record { [piece] in
            let unlimited = CGSize(width: CGFloat.infinity, height: .infinity)
            guard let layout = canvas.graph.services.textShaper?.layout(StyledText(runs: [piece]), within: unlimited)
            else { return nil }
            let corner = CGPoint(x: origin.x, y: origin.y - layout.firstBaseline)
            let paint: Paint = look.style.paint(
                in: CGRect(origin: CGPoint(x: -corner.x, y: -corner.y), size: look.size))
            return look.style.finish(DisplayItem(DisplayNode(.text(layout, paints: [paint])), at: corner))
        }
    }
}
