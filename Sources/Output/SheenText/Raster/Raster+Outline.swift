internal import CPango
import CoreGraphics

extension Raster {
    /// The coverage of a filled outline. `transform` leads to pixels, in which `clip` is given.
    package init?(outline: Outline, evenOdd: Bool, transform: CGAffineTransform, clip: CGRect) {
        let path = CairoPath(outline, transform: transform)
        self.init(covering: path.bounds(by: cairo_path_extents), clip: clip, isColor: false) { cairo in
            path.append(to: cairo)
            cairo_set_fill_rule(cairo, evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            cairo_fill(cairo)
        }
    }

    /// The coverage of a stroke. The pen is transformed with the outline.
    package init?(stroking outline: Outline, pen: Pen, transform: CGAffineTransform, clip: CGRect) {
        let scale: CGFloat = max(hypot(transform.a, transform.b), hypot(transform.c, transform.d))
        let width: CGFloat = pen.width * scale
        guard width > 0, width.isFinite else { return nil }
        // Cairo's stroker slows down and overflows with pens far larger than any screen.
        guard width < 10_000 else {
            self.init(outline: outline.stroked(pen), evenOdd: false, transform: transform, clip: clip)
            return
        }
        let dense: DensePolyline? =
            pen.dash.isEmpty ? DensePolyline(outline, transform: transform, penWidth: width) : nil
        let path = dense.map { CairoPath($0.whole, transform: .identity) } ?? CairoPath(outline, transform: transform)
        guard !path.isEmpty else { return nil }
        let spine: CGRect = path.bounds(by: cairo_path_extents)
        func selectPen(_ cairo: OpaquePointer?) {
            var matrix = cairo_matrix_t(
                xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: 0, y0: 0)
            cairo_set_matrix(cairo, &matrix)
            pen.select(in: cairo, shortestPeriod: (spine.width + spine.height) / scale / 20_000)
        }
        let reach: CGFloat = width * (pen.cap == .square ? 0.75 : 0.5)
        var bounds: CGRect = spine.insetBy(dx: -reach, dy: -reach)
        if pen.join == .miter, dense != nil {
            let furthest: CGFloat = reach * pen.miterLimit.confined(to: 1...1000)
            bounds = spine.insetBy(dx: -furthest, dy: -furthest)
        } else if pen.join == .miter {
            // How far a miter reaches is known only by stroking. Cairo gives the answer in the pen's space.
            let linear = CGAffineTransform(a: transform.a, b: transform.b, c: transform.c, d: transform.d, tx: 0, ty: 0)
            bounds = path.bounds(by: cairo_stroke_extents, after: selectPen).applying(linear)
        }
        self.init(covering: bounds, clip: clip, isColor: false) { cairo in
            // Parts that meet within a pixel have to add up to all of it.
            if dense != nil { cairo_set_operator(cairo, CAIRO_OPERATOR_ADD) }
            for part in dense?.parts.map({ CairoPath($0, transform: .identity) }) ?? [path] {
                cairo_identity_matrix(cairo)
                part.append(to: cairo)
                selectPen(cairo)
                cairo_stroke(cairo)
            }
        }
    }
}

extension Pen {
    /// A dash pattern that is malformed, or repeats too often to be seen, gives a solid line.
    fileprivate func select(in cairo: OpaquePointer?, shortestPeriod: CGFloat) {
        cairo_set_line_width(cairo, width)
        cairo_set_miter_limit(cairo, miterLimit.confined(to: 1...1000))
        cairo_set_line_cap(
            cairo, cap == .round ? CAIRO_LINE_CAP_ROUND : cap == .square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_BUTT)
        cairo_set_line_join(
            cairo,
            join == .round ? CAIRO_LINE_JOIN_ROUND : join == .bevel ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_MITER)
        // An odd number of lengths takes two rounds to repeat.
        let period: CGFloat = dash.reduce(0, +) * 2
        guard period > shortestPeriod, period.isFinite, dashPhase.isFinite, dash.allSatisfy({ $0 >= 0 }) else { return }
        let phase: CGFloat = dashPhase.truncatingRemainder(dividingBy: period)
        cairo_set_dash(cairo, dash.map(\.native), Int32(clamping: dash.count), phase < 0 ? phase + period : phase)
    }
}
