import MetalCompiler
import ShaderRunner

/// A SwiftUI modifier that applies a stitchable function with the values that were chosen.
struct ModifierCode {
    let entry: EntryPoint
    let arguments: ShaderArguments

    var text: String {
        let used = Set(arguments.inputs.numbers.filter(isAutomatic).map(\.meaning))
        let isTimed = !used.isDisjoint(with: [.time, .frameIndex])
        var properties: [String] = []
        if used.contains(.progress) { properties.append("var progress: Double") }
        if used.contains(.pointer) { properties.append("var pointer: CGPoint") }
        if isTimed { properties.append("@State private var start: Date = Date()") }

        var body = effect(needsSize: !used.isDisjoint(with: [.size, .width, .height, .aspectRatio, .texelSize]))
        if isTimed {
            let lines = ["let time = timeline.date.timeIntervalSince(start)"] + body
            body = SwiftSyntax.block("TimelineView(.animation)", lines, parameters: "timeline")
        }
        let method = SwiftSyntax.block("func body(content: Content) -> some View", body)
        let members = properties + (properties.isEmpty ? [] : [""]) + method
        let type = SwiftSyntax.block("struct \(SwiftSyntax.typeName(entry.name))Effect: ViewModifier", members)
        return (["import SwiftUI", ""] + type + [""]).joined(separator: "\n")
    }

    private func isAutomatic(_ input: NumericInput) -> Bool {
        input.followsFrame && arguments.values[input.path] == nil
    }

    private func effect(needsSize: Bool) -> [String] {
        let reach = ", maxSampleOffset: .zero)"
        let (opening, closing): (String, String) =
            switch entry.stage {
            case .stitchable(.color): ("content.colorEffect(", ")")
            case .stitchable(.distortion): ("content.distortionEffect(", reach)
            case .stitchable(.layer): ("content.layerEffect(", reach)
            default: ("Rectangle().fill(", ")")
            }
        let isPlainName = entry.name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
        let function =
            isPlainName
            ? "ShaderLibrary.\(entry.name)" : "ShaderFunction(library: .default, name: \(entry.name.debugDescription))"
        let passed = passedArguments
        let lines = passed.enumerated().map { "\($1.code)\($0 < passed.count - 1 ? "," : "")  // \($1.name)" }
        let call =
            lines.isEmpty
            ? ["\(opening)\(function)()\(closing)"]
            : ["\(opening)\(function)("] + SwiftSyntax.indented(lines) + [")\(closing)"]

        if entry.stage == .stitchable(.fill) {
            let filled = needsSize ? SwiftSyntax.block("GeometryReader", call, parameters: "proxy") : call
            return SwiftSyntax.block("content.background", filled)
        }
        let captures = arguments.inputs.numbers.filter(isAutomatic).map(\.meaning)
        let copied = [(NumericInput.Meaning.progress, "progress"), (.pointer, "pointer")]
            .filter { captures.contains($0.0) }.map(\.1)
        let parameters = (copied.isEmpty ? "" : "[\(copied.joined(separator: ", "))] ") + "content, proxy"
        return needsSize ? SwiftSyntax.block("content.visualEffect", call, parameters: parameters) : call
    }

    private var passedArguments: [(name: String, code: String)] {
        entry.parameters.enumerated().flatMap { position, parameter -> [(name: String, code: String)] in
            let name = parameter.name.isEmpty ? "_\(position)" : parameter.name
            if case .texture = parameter.role { return [(name, ".image(Image(\"\(name)\"))")] }
            return arguments.inputs.numbers.filter { $0.path.prefix { $0 != "." && $0 != "[" } == name }
                .map { ($0.path, code(for: $0)) }
        }
    }

    private func code(for input: NumericInput) -> String {
        let count = input.type.scalarCount
        let constructor = count == 1 ? ".float" : ".float\(count)"
        if isAutomatic(input), !input.isList {
            if input.meaning == .bounds { return ".boundingRect" }
            return "\(constructor)(\(Self.expressions(for: input.meaning).prefix(count).joined(separator: ", ")))"
        }
        let numbers = arguments.values[input.path] ?? input.defaultValue
        let isColor = input.type.scalarKind == .half && count == 4
        if input.isList, isColor {
            let colors = stride(from: 0, to: numbers.count, by: 4).map { Self.color(Array(numbers[$0..<$0 + 4])) }
            return ".colorArray([\(colors.joined(separator: ", "))])"
        }
        if input.isList, input.type == .scalar(.float) { return ".floatArray([\(SwiftSyntax.list(numbers))])" }
        if input.isList {
            let bytes = DataType.array(input.type, count: numbers.count / max(count, 1)).packed(numbers)
            return ".data(Data(\(bytes)))"
        }
        return isColor ? ".color(\(Self.color(numbers)))" : "\(constructor)(\(SwiftSyntax.list(numbers)))"
    }

    private static func expressions(for meaning: NumericInput.Meaning) -> [String] {
        switch meaning {
        case .time: ["time"]
        case .timeStep: ["1.0 / 60"]
        case .frameIndex: ["(time * 60).rounded()"]
        case .height: ["proxy.size.height"]
        case .aspectRatio: ["proxy.size.width / proxy.size.height"]
        case .texelSize: ["1 / proxy.size.width", "1 / proxy.size.height"]
        case .pointer: ["pointer.x", "pointer.y", "0", "0"]
        case .progress: ["progress"]
        default: ["proxy.size.width", "proxy.size.height", "1"]
        }
    }

    /// SwiftUI premultiplies a colour, so that is undone here.
    private static func color(_ parts: [Double]) -> String {
        let straight = parts.prefix(3).map { parts[3] > 0 ? ($0 / parts[3] * 10_000).rounded() / 10_000 : $0 }
        let labelled = zip(["red", "green", "blue", "opacity"], straight + (parts[3] == 1 ? [] : [parts[3]]))
        return "Color(\(labelled.map { "\($0): \(SwiftSyntax.literal($1))" }.joined(separator: ", ")))"
    }
}
