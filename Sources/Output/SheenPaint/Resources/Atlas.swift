import CoreGraphics
import Metal
import SheenSupport
import SheenText

/// A raster's place in an atlas.
struct Sprite {
    let page: AtlasPage
    /// In pixels from the raster's origin.
    let box: Box
    /// Where the page's first texel lies, in the same space.
    let pageOrigin: CGPoint
}

/// One texture of an atlas, filled shelf by shelf and only ever dropped whole.
final class AtlasPage {
    private struct Shelf {
        let top: Int
        let height: Int
        var used: Int
        /// The last rasters on it, which the GPU has yet to get.
        var waiting: [Raster] = []
    }

    let texture: Texture
    let isColor: Bool
    fileprivate var lastUsed: Int = 0
    private var shelves: [Shelf] = []

    fileprivate init(device: any MTLDevice, width: Int, height: Int, isColor: Bool) throws {
        texture = try Texture(device: device, width: width, height: height, format: isColor ? .rgba8Unorm : .r8Unorm)
        self.isColor = isColor
    }

    /// Stores the raster inside a transparent border, which filtering reads. `nil` when there is no room.
    fileprivate func add(_ raster: Raster) -> Sprite? {
        let (width, height) = (raster.width + 2, raster.height + 2)
        guard raster.isColor == isColor, let shelf = shelf(width: width, height: height) else { return nil }
        let (x, y) = (shelves[shelf].used, shelves[shelf].top)
        shelves[shelf].used += width
        shelves[shelf].waiting.append(raster)
        let box = Box(width: CGFloat(raster.width), height: CGFloat(raster.height))
        return Sprite(
            page: self, box: box.offset(x: CGFloat(raster.x), y: CGFloat(raster.y)),
            pageOrigin: CGPoint(x: raster.x - x - 1, y: raster.y - y - 1))
    }

    /// Sends each shelf's new rasters as one strip, and returns how many strips there were.
    fileprivate func upload() -> Int {
        let depth: Int = isColor ? 4 : 1
        let changed: [Int] = shelves.indices.filter { !shelves[$0].waiting.isEmpty }
        for index in changed {
            let rasters: [Raster] = exchange(&shelves[index].waiting, with: [])
            let (width, height) = (rasters.reduce(0) { $0 + $1.width + 2 }, shelves[index].height)
            var bytes = [UInt8](repeating: 0, count: width * height * depth)
            var left: Int = 1
            for raster in rasters {
                let rowLength: Int = raster.width * depth
                for row in 0..<raster.height {
                    let start: Int = ((row + 1) * width + left) * depth
                    bytes.replaceSubrange(
                        start..<start + rowLength, with: raster.bytes[row * rowLength..<(row + 1) * rowLength])
                }
                left += raster.width + 2
            }
            texture.upload(bytes, x: shelves[index].used - width, y: shelves[index].top, width: width, height: height)
        }
        return changed.count
    }

    /// The index of a shelf with room, which may be a new one.
    private func shelf(width: Int, height: Int) -> Int? {
        let (pageWidth, pageHeight) = (texture.metal.width, texture.metal.height)
        let fitting = shelves.lastIndex {
            $0.height >= height && $0.height <= height + height / 2 + 4 && $0.used + width <= pageWidth
        }
        if let fitting { return fitting }
        let top: Int = shelves.last.map { $0.top + $0.height } ?? 0
        guard width <= pageWidth, top + height <= pageHeight else { return nil }
        shelves.append(Shelf(top: top, height: min((height + 3) / 4 * 4, pageHeight - top), used: 0))
        return shelves.count - 1
    }
}

/// Rasters on the GPU, by key. Beyond its budget it drops the pages that were used longest ago.
@MainActor
final class Atlas<Key: Hashable> {
    private let device: any MTLDevice
    private let budget: Int = 12 << 20
    private var sprites: [Key: Sprite] = [:]
    private var keysByPage: [ObjectIdentifier: [Key]] = [:]
    /// Keys that have nothing to draw, such as those of spaces.
    private var blanks: Set<Key> = []
    private var frame: Int = 0
    private(set) var pages: [AtlasPage] = []

    init(device: any MTLDevice) {
        self.device = device
    }

    func sprite(for key: Key, rasterize: () -> Raster?) -> Sprite? {
        var found: Sprite? = sprites[key]
        if found == nil, !blanks.contains(key) {
            found = rasterize().flatMap(add)
            if let found {
                sprites[key] = found
                keysByPage[ObjectIdentifier(found.page), default: []].append(key)
            } else {
                blanks.insert(key)
            }
        }
        found?.page.lastUsed = frame
        return found
    }

    /// Gives the GPU the rasters that have been added, and returns how many uploads that took.
    func upload() -> Int { pages.reduce(0) { $0 + ($1.lastUsed == frame ? $1.upload() : 0) } }

    func endFrame() {
        defer { frame += 1 }
        if blanks.count > 1024 { blanks.removeAll() }
        // The keys of tiny rasters take more room than their pixels.
        func cost(_ page: AtlasPage) -> Int {
            page.texture.byteCount + 512 * (keysByPage[ObjectIdentifier(page)]?.count ?? 0)
        }
        var excess: Int = pages.reduce(-budget) { $0 + cost($1) }
        guard excess > 0 else { return }
        var dropped: Set<ObjectIdentifier> = []
        for page in pages.sorted(by: { $0.lastUsed < $1.lastUsed }) where excess > 0 && page.lastUsed < frame {
            dropped.insert(ObjectIdentifier(page))
            excess -= cost(page)
        }
        pages.removeAll { dropped.contains(ObjectIdentifier($0)) }
        for page in dropped {
            for key in keysByPage.removeValue(forKey: page) ?? [] { sprites[key] = nil }
        }
    }

    private func add(_ raster: Raster) -> Sprite? {
        guard raster.width > 0, raster.height > 0 else { return nil }
        let side: Int = raster.isColor ? 512 : 1024
        // A large raster gets a page to itself, so that it pushes out no small ones.
        let isLarge: Bool = max(raster.width, raster.height) > side / 3
        if !isLarge {
            for page in pages.reversed() {
                if let sprite = page.add(raster) { return sprite }
            }
        }
        let (width, height) = isLarge ? (raster.width + 2, raster.height + 2) : (side, side)
        let page = Log.warningOnFailure {
            try AtlasPage(device: device, width: width, height: height, isColor: raster.isColor)
        }
        guard let page else { return nil }
        pages.append(page)
        return page.add(raster)
    }
}
