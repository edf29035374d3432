struct SpecializationKey: Hashable {
    var function: Function
    /// What is known of the arguments while translating.
    var shape: String
}

/// A function, lowered for one shape of its arguments.
struct Specialization {
    var name: String
    var cost: Int
    var iterations: Double
    /// How it saw the arguments of its first call.
    var arguments: Marshaller
    /// A result that holds handles, in terms of its own parameters and of globals.
    var result: Value?
    var isCollective: Bool
}

extension Lowering {
    func call(_ declared: Function, _ given: [Value], at site: Location) throws -> Value {
        let function = try program.definition(of: declared)
        let type = function.result
        // Pointers that come back are stated in terms of the arguments, which must then stay as they are.
        let handsBack =
            type.holdsHandles
            || function.parameters.contains { $0.type.target.map { $0.type.holdsHandles && !$0.isReadOnly } == true }
        let arguments = try Marshaller(handsBack ? given.map(stable) : given, for: function.parameters, in: self)
        let key = SpecializationKey(function: function, shape: arguments.shape)
        let callee = try specializations[key] ?? specialize(function, arguments, at: site)
        specializations[key] = callee
        frame.cost += callee.cost
        countIterations(callee.iterations)
        try spend(1)
        var codes: [Code] = arguments.codes
        if callee.isCollective {
            // Threads that are masked off make the call too, so it stands alone, and its arguments do nothing.
            frame.isCollective = true
            codes = zip(codes, arguments.parameters).map { $1.isInout ? $0 : stable($0) }
        }
        let call = Code(.invoke(callee.name, codes), type.holdsHandles ? .void : type)
        var result = Value.none
        if call.type.isVoid {
            emit(.evaluate(call))
        } else {
            result = .data(handsBack || callee.isCollective ? stable(call) : call)
        }
        if let handles = callee.result {
            result = stable(try arguments.adopt(handles, from: callee.arguments, at: site))
        }
        try arguments.closeCells(of: callee.arguments, at: site)
        return result
    }

    private func specialize(_ function: Function, _ arguments: Marshaller, at site: Location) throws -> Specialization {
        guard function.problems.isEmpty else { throw Problems(all: function.problems) }
        if let start = callStack.firstIndex(of: function) {
            let cycle = (callStack[start...] + [function]).map(\.name).joined(separator: " -> ")
            throw Problem("recursion is not allowed in a shader: \(cycle)", at: site)
        }
        guard callStack.count < Limits.callDepth else {
            throw Problem.limit("the depth of calls", Limits.callDepth, at: site)
        }
        let (outer, outerLocation, type) = (frame, location, function.result)
        callStack.append(function)
        frame = Frame(resultType: type)
        defer {
            (frame, location) = (outer, outerLocation)
            callStack.removeLast()
        }
        let hint = String(function.name.prefix { $0 != "<" })
        arguments.openCells()
        if type.holdsHandles { frame.result = makeStorage(hint + "_result", type, isGlobal: true) }
        for (parameter, value) in zip(function.parameters, arguments.values) {
            if parameter.isWritten, parameter.type.holdsHandles {
                try bind(parameter, to: value)
            } else {
                frame.places[parameter] = place(holding: value)
            }
        }
        try lower(function.body ?? [])
        // C++ lets a function run off its end; GLSL does not.
        if frame.lines.last?.diverts != true, !type.isVoid, !type.holdsHandles {
            try lowerReturn(zero(type))
        }
        if case .exit(nil)? = frame.lines.last { frame.lines.removeLast() }
        let result = try frame.result.map { try load($0, type) }
        let name = module.namer.name(for: hint)
        module.routines.append(
            Routine(
                name: name, result: result == nil ? type : .void, parameters: arguments.parameters,
                body: frame.prologue + frame.lines))
        return Specialization(
            name: name, cost: frame.cost, iterations: frame.totalIterations, arguments: arguments, result: result,
            isCollective: frame.isCollective)
    }
}

/// Everything that is wrong with a function.
struct Problems: Error {
    var all: [Problem]
}
