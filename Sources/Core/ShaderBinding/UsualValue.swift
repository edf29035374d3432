import MetalCompiler
import SheenSupport

/// The value and the range that a number of some name tends to have in shaders.
package struct UsualValue {
    package let value: Double
    package let range: ClosedRange<Double>

    private init(_ value: Double, _ range: ClosedRange<Double>) {
        self.value = value
        self.range = range
    }

    /// Lengths are `inPoints`, or else fractions of the picture. A radius `aroundPointer` is that of a lens.
    package init(_ name: NameWords, type: DataType, inPoints: Bool, aroundPointer: Bool) {
        let isWhole = type.scalarKind != .float && type.scalarKind != .half
        if inPoints, aroundPointer, name.contains(anyOf: ["radius"]) {
            self.init(100, 0...300)
            return
        }
        let tables = isWhole ? [Self.counts] : [inPoints ? Self.points : Self.fractions, Self.counts, Self.factors]
        // The last word is the noun, so it has the first say.
        let matches = name.words.reversed().lazy.flatMap { word in
            tables.joined().filter { $0.words.contains(word) }.map(\.usual)
        }
        self = matches.first ?? (isWhole ? UsualValue(4, 0...16) : UsualValue(0.5, 0...1))
    }

    private typealias Row = (words: [String], usual: UsualValue)

    private static let points: [Row] = [
        (["size", "radius", "length", "distance", "spacing", "wavelength", "blur"], UsualValue(20, 1...100)),
        (["width", "height", "thickness"], UsualValue(4, 0...40)),
        (["offset", "shift", "displacement"], UsualValue(8, -40...40)),
        (["amplitude"], UsualValue(10, 0...50)),
    ]
    private static let fractions: [Row] = [
        (["radius"], UsualValue(0.5, 0...1)),
        (["size", "length", "distance", "width", "height"], UsualValue(0.3, 0...1)),
        (["thickness", "spacing", "amplitude", "blur"], UsualValue(0.05, 0...0.5)),
        (["offset", "shift", "displacement"], UsualValue(0.05, -0.5...0.5)),
    ]
    private static let counts: [Row] = [
        (["count", "number", "num", "squares", "cells", "tiles", "rows", "columns", "bars"], UsualValue(12, 1...50)),
        (["segments", "sides", "levels", "waves", "octaves", "layers"], UsualValue(6, 1...16)),
        (["steps", "samples", "iterations"], UsualValue(16, 1...64)),
        (["mode", "type", "index", "kind", "style"], UsualValue(0, 0...8)),
    ]
    private static let factors: [Row] = [
        (["speed", "velocity", "rate"], UsualValue(1, 0...10)),
        (["frequency", "freq", "density"], UsualValue(10, 0...50)),
        (["strength", "intensity", "gain", "brightness", "exposure", "power"], UsualValue(1, 0...4)),
        (["saturation", "contrast", "gamma"], UsualValue(1.5, 0...3)),
        (["scale"], UsualValue(1, 0.1...10)),
        (["zoom", "magnification"], UsualValue(2, 0.5...8)),
        (["duration", "period"], UsualValue(2, 0.1...10)),
        (["angle", "rotation", "phase", "theta"], UsualValue(0.6, 0...(2 * Double.pi))),
        (["degrees"], UsualValue(30, 0...360)),
        (["opacity", "alpha"], UsualValue(1, 0...1)),
        (["direction", "dir", "tilt"], UsualValue(0.5, -1...1)),
        (["seed"], UsualValue(13, 0...100)),
    ]
}
