internal import COpenGLES

/// Index buffers in which each primitive of a draw ends with the vertex that it began with.
///
/// Metal takes a flat value from a primitive's first vertex, and OpenGL ES from its last.
final class RotatedIndices {
    /// A list of points, lines or triangles, with 32-bit indices.
    struct List {
        let store: DataStore
        let count: Int
        fileprivate var lastEpoch: Int
    }

    private struct Key: Hashable {
        var primitive: MTLPrimitiveType
        var first: Int
        var count: Int
        /// The index buffer's id and version, and the indices' offset and size.
        var source: [Int]
    }

    /// For how many command buffers a list that is not used is kept.
    private static let lifetime: Int = 16
    private static let restart: UInt32 = .max

    private var lists: [Key: List] = [:]

    func list(for call: DrawCall, in context: GLContext) -> List {
        let source: [Int]? = call.indices.map {
            [$0.buffer.id, context.object(for: $0.buffer).version, $0.offset, $0.size]
        }
        let key = Key(primitive: call.primitive, first: call.first, count: call.count, source: source ?? [])
        var list: List = lists[key] ?? makeList(for: call, in: context)
        list.lastEpoch = context.epoch
        lists[key] = list
        return list
    }

    func deleteUnused(in context: GLContext) {
        for (key, list) in lists where list.lastEpoch + Self.lifetime < context.epoch {
            list.store.delete()
            lists[key] = nil
            context.state.forgetBindings()
        }
    }

    private func makeList(for call: DrawCall, in context: GLContext) -> List {
        let runs = Self.vertices(of: call, in: context).split { call.primitive.isStrip && $0 == Self.restart }
        let indices: [UInt32] = runs.flatMap { Self.rotated(Array($0), as: call.primitive) }
        let store = DataStore()
        store.allocate(indices.count * 4)
        store.write(indices, count: indices.count * 4, at: 0)
        return List(store: store, count: indices.count, lastEpoch: context.epoch)
    }

    private static func vertices(of call: DrawCall, in context: GLContext) -> [UInt32] {
        guard let indices = call.indices else { return (call.first..<call.first + call.count).map(UInt32.init) }
        let start = UnsafeRawPointer(context.memory(of: indices.buffer, willChange: false) + indices.offset)
        return (0..<call.count).map { position in
            guard indices.type == .uint16 else { return start.load(fromByteOffset: position * 4, as: UInt32.self) }
            let index: UInt16 = start.load(fromByteOffset: position * 2, as: UInt16.self)
            return index == .max && call.primitive.isStrip ? restart : UInt32(index)
        }
    }

    private static func rotated(_ run: [UInt32], as primitive: MTLPrimitiveType) -> [UInt32] {
        let corners: Int = primitive.corners
        var result: [UInt32] = []
        for first in stride(from: 0, through: run.count - corners, by: primitive.isStrip ? 1 : corners) {
            // Every other triangle of a strip winds the other way.
            let isReversed: Bool = primitive.isStrip && !first.isMultiple(of: 2)
            for step in 1..<corners { result.append(run[first + (isReversed ? corners - step : step)]) }
            result.append(run[first])
        }
        return result
    }
}
