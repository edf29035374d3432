import MetalCompiler
import ShaderBinding
import SheenSupport

/// Works out what an input means and which values suit it. What the source states wins over what names suggest.
struct InputGuesser {
    private let isStitchable: Bool
    private let names: MeaningGuesser
    private var hasPointer: Bool = false
    private var colorCount: Int = 0

    private static let palette: [[Double]] = [
        [0.2, 0.45, 1], [1, 0.35, 0.45], [1, 0.8, 0.25], [0.2, 0.85, 0.6],
    ]

    init(_ entry: EntryPoint) {
        isStitchable = entry.isStitchable
        names = MeaningGuesser(entry, isTransition: NameWords(entry.name).contains(anyOf: ["transition"]))
    }

    mutating func input(
        _ path: String, type: DataType, isList: Bool, hints: DeclarationHints, at location: NumericInput.Location
    ) -> NumericInput {
        var input = NumericInput(
            path: path, type: type, isList: isList, meaning: .plain, range: 0...1, defaultValue: [],
            comment: hints.comment, location: location)
        let name = NameWords(input.name)
        let comment = CommentHints(hints.comment)
        var (element, count) = (type, isList && isStitchable ? 4 : 1)
        while case .array(let inner, let length) = element { (element, count) = (inner, count * length) }
        let width = element.scalarCount

        input.meaning = meaning(of: name, type: element, hints: hints, comment: comment)
        if input.followsFrame, count > 1 { input.meaning = .plain }
        hasPointer = hasPointer || input.meaning == .pointer

        let isRelative = !isStitchable || comment.mentions("relative", "uv", "normali", "fraction")
        let isAbsolute = comment.mentions("user-space", "user space", "in points", "in pixels")
        let usual = UsualValue(name, type: element, inPoints: isAbsolute || !isRelative, aroundPointer: hasPointer)
        let usualRange = input.meaning == .plain ? usual.range : 0...1
        if let stated = comment.defaultValue ?? hints.defaultValue, !stated.isEmpty {
            let one = stated.count == 3 && width == 4 && input.meaning == .color ? stated + [1] : stated
            let total = isList ? (one.count + width - 1) / width * width : width * count
            input.defaultValue = (0..<total).map { one[$0 % one.count] }
        } else {
            let guess = comment.range.map {
                $0.contains(usual.value) ? usual.value : $0.lowerBound / 2 + $0.upperBound / 2
            }
            for index in 0..<count {
                // Elements differ, so that a list of stops or weights shows something.
                let share = Double(index + 1) / Double(count)
                input.defaultValue += madeUpValue(
                    of: element, meaning: input.meaning, scalar: (guess ?? usual.value) * share)
            }
        }
        input.range = comment.range ?? Self.widened(usualRange, toHold: input.defaultValue)
        return input
    }

    private mutating func madeUpValue(of type: DataType, meaning: NumericInput.Meaning, scalar: Double) -> [Double] {
        if case .matrix(_, let columns, let rows) = type {
            return (0..<columns * rows).map { $0 / rows == $0 % rows ? 1 : 0 }
        }
        if meaning == .color {
            colorCount += 1
            return Array((Self.palette[(colorCount - 1) % Self.palette.count] + [1]).prefix(type.scalarCount))
        }
        let isWhole = type.scalarKind != .float && type.scalarKind != .half
        return Array(repeating: meaning == .toggle ? 0 : isWhole ? scalar.rounded() : scalar, count: type.scalarCount)
    }

    private static func widened(_ range: ClosedRange<Double>, toHold values: [Double]) -> ClosedRange<Double> {
        values.filter { $0.isFinite && !range.contains($0) }.reduce(range) {
            min($0.lowerBound, $1 * 2)...max($0.upperBound, $1 * 2)
        }
    }

    private func meaning(of name: NameWords, type: DataType, hints: DeclarationHints, comment: CommentHints)
        -> NumericInput.Meaning
    {
        let meaning: ParameterMeaning = names.meaning(
            of: name, type: type, hints: hints, inPoints: !comment.mentions("normali", "uv"))
        let isReal: Bool = type == .scalar(.float) || type == .scalar(.half)
        if isReal, comment.mentions("the progress"), meaning != .timeStep, meaning != .frameIndex { return .progress }
        // Whoever states a range for a size or a width wants to tune it.
        return comment.range != nil && [.size, .width, .height, .aspectRatio].contains(meaning) ? .plain : meaning
    }
}
