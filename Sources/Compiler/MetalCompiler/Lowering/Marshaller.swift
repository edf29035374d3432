/// Turns a call's arguments into GLSL's.
///
/// A pointer to a local becomes an `inout` parameter for the object, or for the array around it, plus its indices.
/// GLSL copies such parameters, so pointers that may overlap share one, and then alias as they do in C++.
final class Marshaller {
    /// What the caller passes.
    private(set) var codes: [Code] = []
    private(set) var parameters: [(slot: Slot, isInout: Bool)] = []
    /// The arguments, as the callee sees them.
    private(set) var values: [Value] = []
    private(set) var shape: String = ""

    /// The caller's objects and cells, and what stands for each in the callee.
    private var objects: [(outer: Access, inner: Slot)] = []
    private var cells: [(outer: Cell, inner: Cell, type: ValueType, count: Int)] = []
    /// For each variable that overlapping pointers lead into, how many leading steps they share.
    private var sharedDepths: [Slot: Int] = [:]
    private var sharedObjects: [Slot: Int] = [:]
    private unowned let lowering: Lowering

    init(_ arguments: [Value], for variables: [Variable], in lowering: Lowering) throws {
        self.lowering = lowering
        if variables.contains(where: { $0.type.holdsHandles }) { findOverlaps(in: arguments) }
        values = try zip(arguments, variables).map {
            try pass($0, $1.type, hint: $1.name, as: $1.isWritten ? .copy : .constant)
        }
    }

    private enum Mode {
        case constant, copy, reference
    }

    private func findOverlaps(in arguments: [Value]) {
        var paths: [Slot: [[Int]]] = [:]
        var seen: Set<Cell> = []
        var pending = arguments
        let collector = Rewriter(
            access: { access in
                let members = access.steps.lazy.map { if case .member(let index) = $0 { index } else { -1 } }.prefix {
                    $0 >= 0
                }
                if let slot = access.base.slot, !slot.isGlobal, !slot.isImmutable {
                    paths[slot, default: []].append(Array(members))
                }
                return access
            },
            cell: { cell in
                if seen.insert(cell).inserted { pending += cell.alternatives }
                return cell
            })
        while let value = pending.popLast() { _ = collector.rewrite(value) }
        for (slot, uses) in paths where uses.count > 1 {
            let sorted = uses.sorted { $0.lexicographicallyPrecedes($1) }
            guard zip(sorted, sorted.dropFirst()).contains(where: { $1.starts(with: $0) }) else { continue }
            sharedDepths[slot] = zip(sorted[0], sorted[sorted.count - 1]).prefix { $0 == $1 }.count
        }
    }

    private func pass(_ code: Code, _ type: ValueType? = nil, hint: String, as mode: Mode) -> Code {
        let slot = Slot(hint, type ?? code.type.withKind(code.scalarKind.carrier))
        slot.isImmutable = mode == .constant
        codes.append(code)
        parameters.append((slot, mode == .reference))
        shape += mode == .reference ? "&" : mode == .copy ? "v" : "k"
        return slot.code
    }

    private func pass(_ value: Value, _ type: ValueType, hint: String, as mode: Mode) throws -> Value {
        try lowering.enter()
        defer { lowering.leave() }
        switch value {
        case .data(let code):
            return .data(pass(code, type, hint: hint, as: mode))
        case .aggregate(let parts):
            return .aggregate(
                try zip(parts, type.parts).enumerated().map {
                    try pass($1.0, $1.1, hint: Lowering.hint(hint, part: $0, of: type), as: mode)
                })
        case .pointer(let place):
            let target = type.target ?? QualifiedType(type: .void)
            return .pointer(
                try pass(
                    place, target, isPointer: type.isPointer, hint: hint,
                    indices: mode == .reference ? .reference : .constant))
        case .resource, .none:
            shape += value.shape
            return Rewriter(code: { self.pass($0, hint: hint + "_choice", as: .constant) }).rewrite(value)
        }
    }

    private func pass(_ place: Place, _ target: QualifiedType, isPointer: Bool, hint: String, indices: Mode) throws
        -> Place
    {
        func passIndex(_ code: Code) -> Code { pass(code, hint: hint + "_index", as: indices) }
        func passAll(_ places: [Place], _ types: [ValueType], isPointer: Bool) throws -> [Place] {
            shape += "("
            defer { shape += ")" }
            return try zip(places, types).map {
                try pass(
                    $0, QualifiedType(type: $1, isConst: target.isReadOnly), isPointer: isPointer, hint: hint,
                    indices: indices)
            }
        }
        switch place {
        case .null:
            shape += place.shape
            return place
        case .buffer(var address):
            if address.terms.count > 1 {
                address.terms =
                    Address(buffer: address.buffer, terms: address.terms).flattened(unit: address.granule).terms
            }
            shape += Place.buffer(address).shape
            return Rewriter(code: passIndex).rewrite(Place.buffer(address))
        case .memory(let access):
            let (root, rest) = passObject(access, isReadOnly: target.isReadOnly, isPointer: isPointer, hint: hint)
            shape += rest.map(\.shape).joined()
            return .memory(Access(base: root, steps: Rewriter(code: passIndex).rewrite(rest)))
        case .cell(let cell):
            if let index = cells.firstIndex(where: { $0.outer === cell }) {
                shape += "c\(index)"
                return .cell(cells[index].inner)
            }
            let inner = Cell([], isMutable: cell.isMutable && !target.isReadOnly, isGlobal: true)
            let mode: Mode = inner.isMutable ? .reference : .constant
            cells.append((cell, inner, target.type, cell.alternatives.count))
            shape += "<"
            if cell.alternatives.count > 1, let selector = cell.selector {
                inner.selector = pass(selector.code, hint: hint + "_choice", as: .constant).slot
            }
            inner.alternatives = try cell.alternatives.map { try pass($0, target.type, hint: hint, as: mode) }
            shape += ">"
            return .cell(inner)
        case .group(let parts):
            return .group(try passAll(parts, target.type.parts, isPointer: false))
        case .element(let parts, let index):
            return .element(try passAll(parts, parts.map { _ in target.type }, isPointer: false), passIndex(index))
        case .choice(let selector, let options):
            return .choice(
                passIndex(selector), try passAll(options, options.map { _ in target.type }, isPointer: isPointer))
        }
    }

    /// Passes as little as the callee can reach, and returns the steps that are left to take from there.
    private func passObject(_ given: Access, isReadOnly: Bool, isPointer: Bool, hint: String) -> (
        root: Code, rest: ArraySlice<Access.Step>
    ) {
        if let slot = given.base.slot, slot.isGlobal {
            shape += "g\(slot.hashValue)"
            return (given.base, given.steps[...])
        }
        let access = isReadOnly ? given : lowering.anchored(given)
        let shared = access.base.slot.flatMap { sharedDepths[$0] }
        let depth = shared ?? (isPointer ? access.container : access).steps.count
        if shared != nil, let slot = access.base.slot {
            if let index = sharedObjects[slot] {
                shape += "o\(index)"
                return (objects[index].inner.code, access.steps[depth...])
            }
            sharedObjects[slot] = objects.count
        }
        let outer = Access(base: access.base, steps: Array(access.steps[..<depth]))
        let isWritable = (shared != nil || !isReadOnly) && access.base.slot?.isImmutable == false
        let code = outer.code
        let root = pass(code, code.type, hint: hint, as: isWritable ? .reference : isReadOnly ? .constant : .copy)
        shape += lowering.module.name(of: code.type)
        if let slot = root.slot { objects.append((outer, slot)) }
        return (root, access.steps[depth...])
    }

    /// Lets the callee give the caller's cells new targets, of which globals will tell.
    func openCells() {
        for (_, inner, _, _) in cells where inner.isMutable {
            let given = inner.selector?.code ?? .int(0)
            lowering.addSelector(to: inner, hint: "target")
            if let selector = inner.selector { lowering.emit(.assign(selector.code, nil, given)) }
        }
    }

    /// After the call, makes the caller's cells hold what the callee left in them.
    func closeCells(of callee: Marshaller, at site: Location) throws {
        for ((outer, _, type, count), inner) in zip(cells, callee.cells.map(\.inner))
        where inner.isMutable && inner.alternatives.count > min(count, 1) {
            guard let selector = inner.selector else { continue }
            try lowering.branch(on: selector.isElided ? .int(0) : selector.code, Array(inner.alternatives.indices)) {
                index in
                try lowering.store(
                    index < count
                        ? outer.alternatives[index] : adopt(inner.alternatives[index], from: callee, at: site),
                    in: outer, type)
            }
        }
    }

    /// Restates a result in the caller's terms. `callee` is the call for which the function was lowered.
    func adopt(_ result: Value, from callee: Marshaller, at site: Location) throws -> Value {
        var dangles = false
        let adopted = Rewriter(
            access: { access in
                guard let index = callee.objects.firstIndex(where: { $0.inner === access.base.slot }) else {
                    dangles = dangles || access.base.slot?.isGlobal != true
                    return access
                }
                return Access(
                    base: self.objects[index].outer.base, steps: self.objects[index].outer.steps + access.steps)
            },
            cell: { cell in
                let index = callee.cells.firstIndex { $0.inner === cell }
                dangles = dangles || index == nil
                return index.map { self.cells[$0].outer } ?? cell
            }
        ).rewrite(result)
        guard !dangles else {
            throw Problem("the function returns a pointer or reference to one of its own variables", at: site)
        }
        return adopted
    }
}
