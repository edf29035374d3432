import CoreGraphics
import SheenDisplay
import Testing

@MainActor
struct EffectTests {
    private let overlapping: DisplayItem = group(box(0, 0, 30, 30, .red), box(20, 20, 30, 30, .blue))

    @Test func overlappingChildrenFadeAsOne() throws {
        let pixels = try render(overlapping.with(.opacity(0.5)))
        pixels.expect(10, 10, is: [128, 0, 0, 128])
        pixels.expect(25, 25, is: [0, 0, 128, 128])
        #expect(try lastFrame.offscreenPasses == 1)
    }

    @Test func separateChildrenAndRoundedClipsNeedNoLayer() throws {
        let row = group(box(0, 0, 32, 64, .red), box(32, 0, 32, 64, .blue))
        let pixels = try render(row.with(.opacity(0.5)).clipped(to: rounded(frame(0, 0, 64, 64), 20)))
        #expect(try lastFrame.offscreenPasses == 0)
        #expect(abs(pixels.ink * 255 / 128 - (4096 - (4 - .pi) * 400)) < 3)
    }

    @Test func aRotatedClipCutsAlongItsOwnEdges() throws {
        let pixels = try render(
            box(-20, -20, 100, 100, .red).clipped(to: .rect(frame(16, 16, 32, 32))).transformed(turn(45)))
        #expect(abs(pixels.ink - 1024) < 8)
        #expect(pixels.alpha(32, 12) == 255 && pixels.alpha(17, 17) == 0)
    }

    @Test func nestedRoundedClipsIntersect() throws {
        let circles = box(0, 0, 64, 64, .red).clipped(to: .ellipse(frame(0, 12, 40, 40))).clipped(
            to: .ellipse(frame(20, 12, 40, 40)))
        let lens: Double = 400 * (2 * .pi / 3 - 3.0.squareRoot() / 2)
        #expect(abs(try render(circles).ink - lens) < 3)
    }

    @Test(arguments: [false, true])
    func aMaskMultipliesByItsAlpha(isInverted: Bool) throws {
        let pixels = try render(
            overlapping.with(.mask(box(10, 10, 20, 20, RGBA.green.opacity(0.25)), isInverted: isInverted)))
        pixels.expect(25, 25, is: isInverted ? [0, 0, 191, 191] : [0, 0, 64, 64])
        pixels.expect(40, 40, is: isInverted ? [0, 0, 255, 255] : [0, 0, 0, 0])
    }

    /// The formulas of W3C's Compositing and Blending for a source of (0.8, 0.4, 0.2) over (0.2, 0.6, 1).
    nonisolated static let blends: [(BlendMode, [Int])] = [
        (.multiply, [41, 61, 51]), (.screen, [214, 194, 255]), (.overlay, [82, 133, 255]), (.darken, [51, 102, 51]),
        (.lighten, [204, 153, 255]), (.colorDodge, [255, 255, 255]), (.colorBurn, [0, 0, 255]),
        (.softLight, [89, 141, 255]),
        (.hardLight, [173, 122, 102]), (.difference, [153, 51, 204]), (.exclusion, [173, 133, 204]),
        (.hue, [236, 100, 32]),
        (.saturation, [72, 148, 225]), (.color, [211, 109, 58]), (.luminosity, [44, 146, 248]),
        (.plusLighter, [255, 255, 255]),
        (.plusDarker, [0, 0, 51]), (.sourceAtop, [204, 102, 51]), (.destinationOver, [51, 153, 255]),
    ]

    @Test(arguments: blends)
    func blendModesFollowTheSpecification(mode: BlendMode, color: [Int]) throws {
        let source = box(8, 8, 40, 16, RGBA(red: 0.8, green: 0.4, blue: 0.2)).with(.blend(mode))
        let pixels = try render(group(box(0, 0, 32, 32, RGBA(red: 0.2, green: 0.6, blue: 1)), source))
        pixels.expect(16, 16, is: color + [255])
        pixels.expect(40, 16, is: mode == .sourceAtop ? [0, 0, 0, 0] : [204, 102, 51, 255])
    }

    @Test func onlyIsolationKeepsABlendModeIn() throws {
        let punched = group(box(0, 0, 30, 30, .red), box(10, 10, 10, 10, .black).with(.blend(.destinationOut)))
        try render(punched.with(.isolate), over: .blue).expect(15, 15, is: [0, 0, 255, 255])
        try render(punched.with(.opacity(0.5)), over: .blue).expect(15, 15, is: [0, 0, 128, 128])
    }

    @Test func colourFiltersWorkOnStraightAlpha() throws {
        var swap = ColorTransform()
        (swap.red, swap.green, swap.bias) = (SIMD4(0, 0, 0, 0), SIMD4(1, 0, 0, 0), SIMD4(0, 0, 0.5, 0))
        let halves = group(box(0, 0, 9, 9, RGBA.red.opacity(0.5)), box(9, 0, 9, 9, RGBA.red.opacity(0.2)))
        try render(halves.with(.colorMatrix(swap))).expect(4, 4, is: [0, 128, 64, 128])
        let cut = try render(halves.with(.alphaThreshold(min: 0.4, max: 1, color: .blue)))
        cut.expect(4, 4, is: [0, 0, 255, 255])
        #expect(cut.ink == 81)
    }

    @Test(arguments: [1, 3, 7, 20, 90] as [CGFloat], [false, true])
    func aBlurIsAGaussian(radius: CGFloat, isOneShape: Bool) throws {
        let halves = group(box(-300, 20, 300, 300, .red), box(0, 20, 40, 300, .red))
        let pixels = try render(
            (isOneShape ? box(-300, 20, 340, 300, .red) : halves).with(.blur(radius: radius, isOpaque: false)))
        #expect(try (lastFrame.offscreenPasses == 0) == isOneShape)
        func share(_ pixel: Int, _ low: Double, _ high: Double) -> Double {
            let (center, sigma) = (Double(pixel) + 0.5, Double(radius))
            return gaussianShare(below: (high - center) / sigma) - gaussianShare(below: (low - center) / sigma)
        }
        #expect(pixels.distance { share($0, -300, 40) * share($1, 20, 320) } < 5)
    }

    @Test func anOpaqueBlurKeepsItsEdges() throws {
        let pixels = try render(
            group(box(5, 5, 25, 50, .red), box(30, 5, 25, 50, .blue)).with(.blur(radius: 6, isOpaque: true)))
        #expect(pixels.ink == 2500)
        pixels.expect(30, 54, is: [119, 0, 136, 255], within: 4)
    }

    @Test(
        arguments: [
            rounded(frame(14, 14, 36, 28), 9), .ellipse(frame(10, 10, 44, 44)), .ellipse(frame(8, 20, 48, 22)),
        ], [2, 6] as [CGFloat])
    func aShadowsFormulaAgreesWithABlur(shape: ShapeGeometry, radius: CGFloat) throws {
        let shadow = DisplayEffect.shadow(
            Shadow(color: .blue, radius: radius, offset: CGSize(width: 2, height: 3), placement: .alone))
        let formula = try render(filled(shape, .color(.red)).with(shadow))
        #expect(try lastFrame.offscreenPasses == 0)
        #expect(formula.distance(to: try render(filled(.outline(shape.outline), .color(.red)).with(shadow))) <= 8)
    }

    @Test(arguments: [1, 0.5])
    func aCardLooksAsIfDrawnOverItsWholeShadow(opacity: Double) throws {
        let card = filled(rounded(frame(10, 10, 100, 90), 12, isContinuous: true), .color(RGBA.red.opacity(opacity)))
        var shadow = Shadow(color: .black, radius: 5, offset: CGSize(width: 3, height: 9))
        let together = try render(card.with(.shadow(shadow)), side: 128)
        shadow.placement = .alone
        #expect(together.distance(to: try render(group(card.with(.shadow(shadow)), card), side: 128)) <= 1)
    }

    @Test func shadowsLieBehindOrInside() throws {
        func cast(_ placement: Shadow.Placement) throws -> Pixels {
            let shadow = Shadow(color: .green, radius: 0, offset: CGSize(width: 4, height: 4), placement: placement)
            return try render(overlapping.with(.shadow(shadow)))
        }
        let (behind, inside) = (try cast(.behind), try cast(.inside))
        behind.expect(52, 52, is: [0, 255, 0, 255])
        behind.expect(48, 48, is: [0, 0, 255, 255])
        inside.expect(2, 10, is: [0, 255, 0, 255])
        inside.expect(10, 10, is: [255, 0, 0, 255])
        #expect(inside.ink == 1700)
    }

    @Test func aLayerOutlastsAMove() throws {
        let blurred = overlapping.with(.blur(radius: 2, isOpaque: false))
        let before = try render(blurred.at(7, 7))
        let after = try render(blurred.at(8, 7))
        #expect(try lastFrame.offscreenPasses == 0)
        after.expect(8, 8, is: before[7, 8], within: 0)
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, 1e300, 1e30, 1e9, -5, 0, 1e-30])
    func wildValuesLeaveTheRestAlone(value: CGFloat) throws {
        let (number, size, point) = (Double(value), CGSize(width: value, height: value), CGPoint(x: value, y: value))
        let subject = group(
            overlapping, text("Ag"), filled(.outline(rounded(frame(0, 0, 9, 9), 2).outline), .color(.red)))
        var tilt = ProjectionTransform()
        tilt.m13 = value
        let effects: [DisplayEffect] = [
            .opacity(number), .blur(radius: value, isOpaque: false), .blur(radius: value, isOpaque: true),
            .transform(tilt),
            .transform(ProjectionTransform(CGAffineTransform(scaleX: value, y: value))),
            .shadow(Shadow(color: .red, radius: value, offset: .zero)),
            .clip(rounded(frame(0, 0, value, 9), value), evenOdd: false),
            .shadow(Shadow(color: .red, radius: 1, offset: size, placement: .inside)),
        ]
        let paints: [Paint] = [
            .color(RGBA(red: Float(value), green: 0, blue: 0, alpha: Float(value))),
            gradient(.linear(start: .zero, end: point), (.red, number), (.blue, 1)),
            .backdrop(blurRadius: value, saturation: number, tint: .red, opacity: number),
        ]
        var items: [DisplayItem] = effects.flatMap {
            [subject.with($0), subject.with(.blur(radius: 2, isOpaque: false)).with($0)]
        }
        items += paints.map { filled(rounded(frame(0, 0, 20, 20), value), $0) }
        items += [subject.at(value, 0), box(0, 0, value, value, .red)]
        items.append(item(.shape(.ellipse(frame(0, 0, 9, 20)), .stroke(Pen(width: value)), .color(.red))))
        for wild in items { try render(group(wild, box(60, 60, 4, 4, .green))).expect(62, 62, is: [0, 255, 0, 255]) }
    }
}
