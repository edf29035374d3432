/// Writes a module as text. It decides nothing but names, parentheses and layout.
struct Printer {
    private static let prefixPrecedence: Int = 11
    private static let postfixPrecedence: Int = 12
    private static let deepestIndentation: Int = 24

    private let module: Module
    private var locals: Namer = Namer()
    private var called: Set<String> = []
    private var text: String = ""
    private var indentation: Int = 0

    static func print(_ module: Module, version: TranslationOptions.Version) -> String {
        var printer = Printer(module: module)
        for global in module.globals where !global.slot.isElided {
            printer.text += global.qualifier.isEmpty ? "" : global.qualifier + " "
            printer.write(.declare(global.slot, global.value))
            printer.text += ";\n"
        }
        let globals = printer.text
        let routines = module.routines.map { printer.print($0) }
        Truncation.define(printer.called, in: module)
        WideIntegers.define(printer.called, in: module)
        let extensions: String = module.extensions.sorted().map { "#extension \($0) : require\n" }.joined()
        let header = "#version \(version.rawValue) es\n\(extensions)precision highp float;\nprecision highp int;\n"
        let sections =
            [header] + module.structs + [module.interface.map { $0 + "\n" }.joined(), globals] + module.helpers
            + routines
        return sections.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    private mutating func print(_ routine: Routine) -> String {
        (locals, text) = (module.namer, "")
        let parameters = routine.parameters.map {
            ($0.isInout ? "inout " : "") + module.declaration(of: name(of: $0.slot), $0.slot.type)
        }
        text += "\(module.name(of: routine.result)) \(routine.name)(\(parameters.joined(separator: ", "))) "
        writeBlock(routine.body)
        return text + "\n"
    }

    private mutating func name(of slot: Slot) -> String {
        let name = slot.name ?? locals.name(for: slot.hint)
        slot.name = name
        return name
    }

    // MARK: Statements

    private mutating func startLine() {
        text += String(repeating: "    ", count: min(indentation, Self.deepestIndentation))
    }

    private mutating func writeLines(_ lines: [Line]) {
        indentation += 1
        for line in lines where !line.isElided {
            startLine()
            write(line)
            switch line {
            case .branch, .loop, .select: text += "\n"
            default: text += ";\n"
            }
        }
        indentation -= 1
    }

    private mutating func writeBlock(_ lines: [Line]) {
        text += "{\n"
        writeLines(lines)
        startLine()
        text += "}"
    }

    private mutating func write(_ line: Line) {
        switch line {
        case .evaluate(let code):
            write(code)
        case .declare(let slot, let value):
            text += (slot.isConstant ? "const " : "") + module.declaration(of: name(of: slot), slot.type)
            if let value { write(" = ", value) }
        case .assign(let target, let operation, let value):
            write(target)
            write(" \(operation?.rawValue ?? "")= ", value)
        case .branch(let condition, let first, let second):
            write("if (", condition, ") ")
            writeBlock(first)
            guard !second.isEmpty else { return }
            text += " else "
            if second.count == 1, case .branch = second[0] { write(second[0]) } else { writeBlock(second) }
        case .loop(let setup, let condition, let step, let body):
            writeLoopHead(setup, condition, step.filter { !$0.isElided })
            writeBlock(body)
        case .doWhile(let body, let condition):
            text += "do "
            writeBlock(body)
            write(" while (", condition, ")")
        case .select(let subject, let sections):
            write("switch (", subject, ") {\n")
            for section in sections {
                for label in section.labels {
                    startLine()
                    if let label { write("case ", .literal(label), ":\n") } else { text += "default:\n" }
                }
                writeLines(section.body)
            }
            startLine()
            text += "}"
        case .exit(let value):
            if let value { write("return ", value) } else { text += "return" }
        case .jump(let word):
            text += word
        }
    }

    private mutating func writeLoopHead(_ setup: Line?, _ condition: Code?, _ step: [Line]) {
        if setup == nil, step.isEmpty { return write("while (", condition ?? .literal(Scalar(true)), ") ") }
        text += "for ("
        if let setup { write(setup) }
        text += "; "
        if let condition { write(condition) }
        text += ";"
        for (index, line) in step.enumerated() {
            text += index == 0 ? " " : ", "
            write(line)
        }
        text += ") "
    }

    // MARK: Expressions

    private mutating func write(_ before: String, _ code: Code, _ after: String = "") {
        text += before
        write(code)
        text += after
    }

    /// Adds parentheses unless `code` binds at least as tightly as `floor`.
    private mutating func write(_ code: Code, atLeast floor: Int = 0) {
        guard precedence(of: code) >= floor else { return write("(", code, ")") }
        switch code.kind {
        case .literal(let value):
            text += Self.spelling(of: value)
        case .slot(let slot):
            text += name(of: slot)
        case .field(let base, let name):
            write(base, atLeast: Self.postfixPrecedence)
            text += "." + name
        case .index(let base, let index):
            write(base, atLeast: Self.postfixPrecedence)
            write("[", index, "]")
        // Metal's takes NaN to the lower limit, and NVIDIA's to the upper. Saturating is right, and quicker, as it is.
        case .call("clamp", let arguments)
        where code.scalarKind.isFloating && arguments.dropFirst().map(\.uniformValue) != [0, 1]:
            writeCall("min", [.call("max", arguments.dropLast(), code.type)] + arguments.suffix(1))
        case .call(let name, let arguments), .invoke(let name, let arguments):
            called.insert(name)
            writeCall(module.unguardedFractions.contains(ObjectIdentifier(code)) ? "fract" : name, arguments)
        case .construct(let parts):
            writeConstruction(of: code.type, parts)
        case .prefix(let symbol, let operand):
            text += symbol
            write(operand, atLeast: Self.postfixPrecedence)
        case .postfix(let symbol, let operand):
            write(operand, atLeast: Self.postfixPrecedence)
            text += symbol
        case .binary(let operation, let left, let right):
            // Few readers know how bitwise operators and shifts bind.
            let isObscure = operation.isBitwise || operation.isShift
            write(left, atLeast: isObscure ? Self.prefixPrecedence : operation.precedence)
            text += " \(operation.rawValue) "
            write(right, atLeast: isObscure ? Self.prefixPrecedence : operation.precedence + 1)
        case .ternary(let condition, let first, let second):
            write(condition, atLeast: 1)
            text += " ? "
            write(first, atLeast: 1)
            write(" : ", second)
        }
    }

    private func precedence(of code: Code) -> Int {
        switch code.kind {
        case .literal(let value): value.real.sign == .minus ? Self.prefixPrecedence : Self.postfixPrecedence
        case .prefix: Self.prefixPrecedence
        case .binary(let operation, _, _): operation.precedence
        case .ternary: 0
        default: Self.postfixPrecedence
        }
    }

    private mutating func writeCall(_ name: String, _ arguments: [Code], wrapper: String? = nil) {
        text += name + "("
        for (index, argument) in arguments.enumerated() {
            if index > 0 { text += ", " }
            if let wrapper { write(wrapper + "(", argument, ")") } else { write(argument) }
        }
        text += ")"
    }

    private mutating func writeConstruction(of type: ValueType, _ parts: [Code]) {
        var wrapper: String?
        if case .array(let element, _, _) = type, element.isArray { wrapper = module.elementName(element) }
        writeCall(module.name(of: type), parts.isEmpty ? [.literal(Scalar(false))] : parts, wrapper: wrapper)
    }

    private static func spelling(of value: Scalar) -> String {
        switch value.kind.carrier {
        case .bool: return value.isTrue ? "true" : "false"
        case .long, .ulong:
            return
                "uvec2(\(UInt32(truncatingIfNeeded: value.integer))u, \(UInt32(truncatingIfNeeded: value.integer >> 32))u)"
        case .uint: return "\(UInt32(truncatingIfNeeded: value.integer))u"
        case .int:
            return Int32(truncatingIfNeeded: value.integer) == .min
                ? "int(0x80000000u)" : "\(Int32(truncatingIfNeeded: value.integer))"
        default:
            let real = Float(value.real)
            return real.isFinite ? "\(real)" : "uintBitsToFloat(0x\(String(real.bitPattern, radix: 16))u)"
        }
    }
}

extension Line {
    var isElided: Bool {
        switch self {
        case .declare(let slot, _): slot.isElided
        case .assign(let target, _, _): target.slot?.isElided == true
        default: false
        }
    }
}
