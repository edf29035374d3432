/// How a flight is drawn.
enum FlightLook {
    case slide, fade
    /// The upper screen grows out of a view on the lower one.
    case zoom(source: Box)
    case shader(PreparedTransition)

    var curve: UnitCurve {
        switch self {
        case .slide, .zoom: .glide
        case .fade, .shader: .linear
        }
    }

    /// The time that a share of the way takes.
    func duration(over distance: Double) -> Double {
        switch self {
        case .slide, .zoom: 0.5 * distance.squareRoot()
        case .fade: 0.25 * distance
        case .shader(let transition): transition.duration * distance
        }
    }
}

extension Flight {
    /// How far the upper screen has covered the lower.
    private var coverage: Double { isPop ? 1 - progress : progress }

    @MainActor func display(from: DisplayItem?, to: DisplayItem?, size: CGSize, in box: Box) -> DisplayItem? {
        let bounds = CGRect(origin: .zero, size: size)
        let (lower, upper) = isPop ? (to, from) : (from, to)
        let layers: [DisplayItem?]
        switch look {
        case .shader(let transition):
            return box.item(transition.frame(at: progress, from: from, to: to, size: size))
        case .fade:
            layers = [lower, upper.map { $0.under(.opacity(coverage)) }]
        case .slide:
            let sign = box.trailingSign
            let edge = sign * box.snapped(size.width * (1 - coverage))
            layers = [
                lower?.shifted(by: -sign * box.snapped(0.3 * size.width * coverage)), dimming(bounds, by: 0.1),
                edgeShadow(beside: bounds, isMirrored: sign < 0).shifted(by: edge), upper?.shifted(by: edge),
            ]
        case .zoom(let source):
            layers = [
                lower, dimming(bounds, by: 0.2), upper.map { zoomed($0, from: source.frame(in: box), to: bounds) },
            ]
        }
        return box.group(layers.compactMap { $0 })?.under(.clip(.rect(bounds), evenOdd: false))
    }

    private func dimming(_ bounds: CGRect, by amount: Double) -> DisplayItem {
        DisplayItem(filling: bounds, with: .color(RGBA.black.opacity(amount * coverage)))
    }

    private func edgeShadow(beside screen: CGRect, isMirrored: Bool) -> DisplayItem {
        let (near, far): (CGFloat, CGFloat) = isMirrored ? (screen.maxX, screen.maxX + 16) : (0, -16)
        let strip = CGRect(x: min(near, far), y: 0, width: 16, height: screen.height)
        let stops = [0, 0.5, 1].map { (location: Double) in
            GradientPaint.Stop(color: RGBA.black.opacity(0.1 * coverage * location * location), location: location)
        }
        let fade = GradientPaint(.linear(start: CGPoint(x: far, y: 0), end: CGPoint(x: near, y: 0)), stops: stops)
        return DisplayItem(filling: strip, with: .gradient(fade))
    }

    private func zoomed(_ screen: DisplayItem, from source: CGRect, to bounds: CGRect) -> DisplayItem {
        var frame = source
        frame.animatableData.interpolate(towards: bounds.animatableData, amount: coverage)
        let scale = max(frame.width / max(bounds.width, 1), frame.height / max(bounds.height, 1))
        let left = frame.midX - scale * bounds.width / 2
        let transform = CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: left, ty: frame.minY)
        let radius = min(24 * (1 - coverage).squareRoot(), frame.width / 2, frame.height / 2)
        return screen.under(.transform(ProjectionTransform(transform)))
            .under(.clip(.roundedRect(frame, CornerRadii(radius), isContinuous: true), evenOdd: false))
            .under(.opacity(min(1, 3 * coverage)))
    }
}

extension DisplayItem {
    fileprivate init(filling rect: CGRect, with paint: Paint) {
        self.init(DisplayNode(.shape(.rect(rect), .fill(evenOdd: false), paint)))
    }

    fileprivate func shifted(by x: CGFloat) -> DisplayItem {
        DisplayItem(node, at: CGPoint(x: offset.x + x, y: offset.y))
    }
}
