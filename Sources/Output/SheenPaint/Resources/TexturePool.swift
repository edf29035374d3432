import Metal

/// Render targets for reuse. One is free again as soon as nothing else holds it: the passes that read it are encoded
/// by then, and run before any that is encoded later.
struct TexturePool {
    private struct Entry {
        var texture: Texture
        var idleFrames: Int = 0
    }

    /// Sizes are rounded up to this, so that a layer that grows a little keeps its texture.
    private static let granule: Int = 32
    private static let idleLimit: Int = 4

    private var entries: [SIMD2<Int>: [Entry]] = [:]

    var count: Int { entries.values.reduce(0) { $0 + $1.count } }

    mutating func texture(width: Int, height: Int, isExact: Bool, on device: any MTLDevice) throws -> Texture {
        func side(_ length: Int) -> Int {
            isExact ? length : min((length + Self.granule - 1) / Self.granule * Self.granule, device.maximumTextureSize)
        }
        let size = SIMD2(side(width), side(height))
        if let free = Self.take(from: &entries[size, default: []]) { return free }
        let texture = try Texture(device: device, width: size.x, height: size.y)
        entries[size, default: []].append(Entry(texture: texture))
        return texture
    }

    mutating func endFrame() {
        for size in Array(entries.keys) {
            var sameSize = entries.removeValue(forKey: size) ?? []
            for index in sameSize.indices {
                let isFree = isKnownUniquelyReferenced(&sameSize[index].texture)
                sameSize[index].idleFrames = isFree ? sameSize[index].idleFrames + 1 : 0
            }
            sameSize.removeAll { $0.idleFrames > Self.idleLimit }
            if !sameSize.isEmpty { entries[size] = sameSize }
        }
    }

    private static func take(from entries: inout [Entry]) -> Texture? {
        for index in entries.indices where isKnownUniquelyReferenced(&entries[index].texture) {
            entries[index].idleFrames = 0
            return entries[index].texture
        }
        return nil
    }
}
