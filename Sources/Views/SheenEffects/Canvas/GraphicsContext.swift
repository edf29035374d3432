/// Draws into a canvas. A copy draws into the same place, with a transform, clips and filters of its own.
public struct GraphicsContext {
    /// How a clip applies.
    public struct ClipOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Keeps what lies outside, rather than inside.
        public static let inverse: ClipOptions = ClipOptions(rawValue: 1)
    }

    /// The opacity of what is drawn next.
    public var opacity: Double = 1
    /// How what is drawn next combines with what is there.
    public var blendMode: BlendMode = .normal
    /// From the space that drawing is given in to the canvas's.
    public var transform: CGAffineTransform = .identity
    /// The environment of the canvas.
    public let environment: EnvironmentValues

    let stage: CanvasStage
    let recording: Recording = Recording()
    private var scope: Recording.Scope?
    /// In the canvas's space.
    private var visibleArea: CGRect

    init(stage: CanvasStage, environment: EnvironmentValues) {
        self.stage = stage
        self.environment = environment
        visibleArea = CGRect(origin: .zero, size: stage.size)
    }

    // MARK: Transforms

    /// Scales what is drawn next.
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }

    /// Moves what is drawn next.
    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }

    /// Turns what is drawn next about the origin.
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

    /// Applies `matrix` to what is drawn next, before the current transform.
    public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

    // MARK: Clips, filters and layers

    /// The box around what the clips leave, in the current space.
    public var clipBoundingRect: CGRect { visibleArea.applying(transform.inverted()) }

    /// Limits what is drawn next to a path.
    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
        let (region, evenOdd) = (path.region, style.isEOFilled)
        guard !options.contains(.inverse) else {
            let hole = DisplayItem(DisplayNode(.shape(region, .fill(evenOdd: evenOdd), .color(.black))))
            return push(isClip: true) { $0.under(.mask(hole, isInverted: true)) }
        }
        visibleArea = visibleArea.intersection(region.bounds.applying(transform).orNull)
        push(isClip: true) { $0.under(.clip(region, evenOdd: evenOdd)) }
    }

    /// Limits what is drawn next to where `content` draws.
    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        let layer = try recordLayer(content)
        push(isClip: true) {
            let mask = layer()?.under(.opacity(opacity)) ?? DisplayItem(DisplayNode(.group([])))
            return $0.under(.mask(mask, isInverted: options.contains(.inverse)))
        }
    }

    /// Applies a filter to each thing that is drawn next. The filter that was added last applies first.
    public mutating func addFilter(_ filter: Filter, options: FilterOptions = []) {
        guard let effect = filter.effect(environment, CGRect(origin: .zero, size: stage.size)) else { return }
        push(isClip: false) { filter.compose($0, $0.under(effect)) }
    }

    /// Draws what `content` draws as one picture, under the current opacity, blend mode and filters.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows { record(try recordLayer(content)) }

    func record(outline: DisplayNode.Content? = nil, _ picture: @escaping Recording.Picture) {
        guard opacity > 0 else { return }
        recording.marks.append(
            Recording.Mark(
                picture: picture, transform: transform, opacity: opacity, outline: outline, blendMode: blendMode,
                scope: scope)
        )
    }

    private mutating func push(isClip: Bool, effect: @escaping @MainActor (DisplayItem) -> DisplayItem) {
        scope = Recording.Scope(inside: scope, transform: transform, isClip: isClip, effect: effect)
    }

    private func recordLayer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> Recording.Picture {
        var layer = GraphicsContext(stage: stage, environment: environment)
        layer.visibleArea = clipBoundingRect.orNull
        try content(&layer)
        let recording = HandedOver(layer.recording)
        return { recording.value.displayItem.map { $0.node.traits.contains(.blends) ? $0.under(.isolate) : $0 } }
    }

    // MARK: Paths

    /// Fills a path.
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        let drawing = path.pen.map(ShapeDrawing.stroke) ?? .fill(evenOdd: style.isEOFilled)
        let shading: Shading = blendMode == .clear ? .color(.black) : shading
        let item = shading.draw(in: environment, bounds: path.geometry.bounds) {
            DisplayItem(DisplayNode(.shape(path.geometry, drawing, $0)))
        }
        record(outline: .shape(path.geometry, drawing, .color(.black))) { item }
    }

    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        fill(path.strokedPath(style), with: shading)
    }

    /// Draws a line along a path.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }
}
