extension Lowering {
    /// Where an expression's object is. A temporary is its own place.
    func place(_ expression: Expression) throws -> Place {
        try enter()
        defer { leave() }
        switch expression.kind {
        case .variable(let variable):
            return try place(of: variable)
        case .member(let base, let index):
            return try member(index, of: place(base), base.type)
        case .swizzle(let base, let lanes):
            return try swizzle(lanes, of: place(base), base.type)
        case .index(let base, let index):
            let operands = try inOrder(2) { try $0 == 0 ? .pointer(place(base)) : value(index) }
            return try element(data(operands[1]), of: target(operands[0]), base.type)
        case .dereference(let pointer):
            return target(try value(pointer))
        case .assign, .update(_, _, _, _, false):
            return try mutate(expression, wantsResult: true)
        case .sequence(let first, let second):
            try discard(first)
            return try place(second)
        case .conditional(let condition, let first, let second) where expression.storage != nil:
            let pointer = ValueType.pointer(QualifiedType(type: expression.type))
            return target(
                try select(on: code(condition).cast(to: .int), [second, first], type: pointer) {
                    .pointer(try place($0))
                })
        default:
            return place(holding: try value(expression))
        }
    }

    func target(_ pointer: Value) -> Place { if case .pointer(let place) = pointer { place } else { .null } }

    func place(holding value: Value) -> Place {
        switch value {
        case .data(let code): .memory(Access(base: code))
        case .aggregate(let parts): .group(parts.map(place(holding:)))
        default: .cell(Cell([value], isMutable: false))
        }
    }

    // MARK: Parts

    /// Applies `step` to the place, or to each place that it may turn out to be.
    private func narrowing(_ place: Place, _ step: (Place) throws -> Place) throws -> Place {
        switch place {
        case .null: return .null
        case .choice(let selector, let options), .element(let options, let selector):
            if let known = selector.literal {
                return try narrowing(options[min(max(Int(known.integer), 0), options.count - 1)], step)
            }
            try spend(options.count)
            return .choice(selector, try options.map { try narrowing($0, step) })
        default: return try step(place)
        }
    }

    func member(_ index: Int, of place: Place, _ type: ValueType) throws -> Place {
        try narrowing(place) { place in
            switch place {
            case .memory(let access): .memory(Access(base: access.base, steps: access.steps + [.member(index)]))
            case .buffer(let address): .buffer(address.advanced(bytes: type.structure?.fields[index].offset ?? 0))
            case .group(let parts): parts[safe: index] ?? .null
            default: .null
            }
        }
    }

    private func swizzle(_ lanes: [Int], of place: Place, _ type: ValueType) throws -> Place {
        try narrowing(place) { place in
            switch place {
            case .memory(let access):
                return .memory(
                    Access(
                        base: access.base,
                        steps: access.steps + [lanes.count == 1 ? .index(.int(lanes[0])) : .swizzle(lanes)]))
            case .buffer(var address):
                let composed = address.lanes.map { outer in lanes.map { outer[$0] } } ?? lanes
                if composed.count == 1 {
                    return .buffer(address.advanced(bytes: composed[0] * (type.scalarKind?.size ?? 4)))
                }
                address.lanes = composed
                return .buffer(address)
            default:
                return .null
            }
        }
    }

    func element(_ position: Code, of place: Place, _ type: ValueType) throws -> Place {
        guard let (element, count) = type.elements else { return .null }
        var index = position
        if case .memory = place {} else if index.hasEffects { index = stable(index) }
        return try narrowing(place) { place in
            switch place {
            case .memory(let access):
                return .memory(Access(base: access.base, steps: access.steps + [.index(index)]))
            case .buffer(let address):
                guard address.lanes == nil else { throw unsupported("indexing a swizzle in a buffer") }
                // A last member of one element is C's way to say that more follow.
                return .buffer(
                    address.advanced(
                        by: count > 1 ? index.clamped(to: 0...Double(count - 1)) : index, stride: element.size))
            case .group(let parts):
                return .element(parts, index.cast(to: .int))
            default:
                return .null
            }
        }
    }

    // MARK: Pointers

    func advance(_ place: Place, by distance: Code, stride: Int) -> Place {
        let count = distance.hasEffects ? stable(distance) : distance
        switch place {
        case .buffer(let address):
            return .buffer(address.advanced(by: count, stride: stride))
        case .memory(let access):
            return .memory(advance(access, by: count.cast(to: .int)))
        case .element(let parts, let index):
            return .element(parts, index + count.cast(to: .int))
        case .choice(let selector, let options):
            return .choice(selector, options.map { advance($0, by: count, stride: stride) })
        default:
            return place
        }
    }

    private func advance(_ access: Access, by count: Code) -> Access {
        let coordinates = access.coordinates
        // A pointer to a lone object has nowhere else to go.
        guard let last = coordinates.last else { return access }
        let moved = last.index + count
        if coordinates.count == 1 || moved.bounds.map((0...Double(last.count - 1)).contains) == true {
            return Access(base: access.base, steps: access.steps.dropLast() + [.index(moved)])
        }
        var rest = stable(access.flatIndex + count)
        var steps: [Access.Step] = []
        for (_, length) in coordinates.dropFirst().reversed() {
            let quotient = stable(rest / .int(length))
            steps.insert(.index(rest - quotient * .int(length)), at: 0)
            rest = quotient
        }
        return Access(base: access.base, steps: access.container.steps + [.index(rest)] + steps)
    }

    /// A buffer is only bytes. Elsewhere a cast can do no more than view an object as its first part.
    func castPointer(_ place: Place, to type: ValueType) throws -> Place {
        switch place {
        case .choice(let selector, let options):
            return .choice(selector, try options.map { try castPointer($0, to: type) })
        case .memory(var access) where !type.isVoid:
            while module.name(of: access.code.type) != module.name(of: type),
                type != .atomic(.int) || access.code.type != .int
            {
                let held = access.code.type
                guard held.elements != nil || held.structure?.fields.isEmpty == false else {
                    throw unsupported("casting a pointer to a different type outside a buffer; use as_type")
                }
                access.steps.append(held.elements == nil ? .member(0) : .index(.int(0)))
            }
            return .memory(access)
        default:
            return place
        }
    }

    /// Compares or subtracts two pointers.
    func relate(_ operation: BinaryOperator, _ a: Place, _ b: Place, stride: Int, type: ValueType) throws -> Value {
        if case .choice(let selector, let options) = a {
            return try select(on: selector, options, type: type) {
                try relate(operation, $0, b, stride: stride, type: type)
            }
        }
        if case .choice(let selector, let options) = b {
            return try select(on: selector, options, type: type) {
                try relate(operation, a, $0, stride: stride, type: type)
            }
        }
        let (first, second) = (position(of: a, stride: stride), position(of: b, stride: stride))
        guard first.object == second.object else {
            return .data(.literal(Scalar(operation == .notEqual)).converted(to: type))
        }
        return .data(first.index.applying(operation, second.index).converted(to: type))
    }

    private func position(of place: Place, stride: Int) -> (object: String, index: Code) {
        switch place {
        case .buffer(let address):
            return ("b\(address.buffer.index)", address.index(inUnitsOf: 1).cast(to: .int) / .int(stride))
        case .element(let parts, let index): return (Place.group(parts).shape, index)
        case .memory(let access): return (Place.memory(access.container).shape, access.flatIndex)
        default: return (place.shape, .int(0))
        }
    }
}
