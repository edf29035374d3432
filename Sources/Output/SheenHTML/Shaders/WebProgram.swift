import MetalCompiler
import ShaderSources
import SheenSupport

/// A vertex and a fragment shader with all that they read, as the page's script takes them.
package struct WebProgram {
    /// The bytes of one stage's buffers, by index.
    package typealias Buffers = [Int: [UInt8]]

    /// One stage, with its buffers now and after each thing that can change in the browser has grown by 1.
    package struct Stage {
        let library: CompiledLibrary
        let entry: EntryPoint
        let buffers: Buffers
        /// For a second later, a point wider and a point taller.
        package var changed: (time: Buffers?, width: Buffers?, height: Buffers?) = (nil, nil, nil)
        /// Data URLs by texture index. A stitchable function's layer, if it has none, is the element before the canvas.
        package var pictures: [Int: String] = [:]

        package init(_ entry: EntryPoint, in library: CompiledLibrary, buffers: Buffers) {
            self.library = library
            self.entry = entry
            self.buffers = buffers
        }
    }

    /// `null` in the script, for a shader that cannot run.
    static let missing: WebProgram = WebProgram(json: "null")

    let json: String

    private init(json: String) {
        self.json = json
    }

    /// `size` is what the buffers were packed for. The canvas reaches `margin` beyond its view on each side.
    package init(
        vertex: Stage?, fragment: Stage, size: CGSize, margin: CGSize = .zero, opacity: Double = 1,
        isPremultiplied: Bool = true
    ) throws {
        let stages = try [vertex ?? Self.coveringStage(for: fragment.entry, size: size, margin: margin), fragment].map(
            Self.json)
        json = """
            {stages:[\(stages.joined(separator: ","))],size:[\(size.width.css),\(size.height.css)],\
            margin:[\(margin.width.css),\(margin.height.css)],opacity:\(opacity.css),premultiplied:\(isPremultiplied)}
            """
    }

    private static func coveringStage(for entry: EntryPoint, size: CGSize, margin: CGSize) throws -> Stage {
        let source = CoveringVertexStage(for: entry, margin: SIMD2(margin.width, margin.height)).source
        let library = CompiledLibrary(ShaderSourceSet(text: source))
        guard let cover = library.entryPoints.first else {
            throw SheenError("'\(entry.name)' takes inputs that a quad cannot give")
        }
        func buffers(_ width: CGFloat, _ height: CGFloat) -> Buffers {
            [0: [Float(width), Float(height)].withUnsafeBytes(Array.init)]
        }
        var stage = Stage(cover, in: library, buffers: buffers(size.width, size.height))
        stage.changed = (nil, buffers(size.width + 1, size.height), buffers(size.width, size.height + 1))
        return stage
    }

    private static func json(of stage: Stage) throws -> String {
        var options = TranslationOptions()
        for (index, bytes) in stage.buffers {
            options.buffers[index] = .uniformBlock(vectorCount: max(1, (bytes.count + 15) / 16))
        }
        let shader = try stage.library.translate(stage.entry, options: options)
        guard shader.images.isEmpty, shader.glsl.hasPrefix("#version 300") else {
            throw SheenError("'\(stage.entry.name)' needs more than WebGL 2 has")
        }
        let blocks = try shader.buffers.map { buffer -> String in
            guard case .uniformBlock(let count) = buffer.storage, count <= 4096 else {
                throw SheenError(
                    "buffer \(buffer.index) of '\(stage.entry.name)' is larger than the 64 KiB that WebGL 2 allows")
            }
            let bytes = stage.buffers[buffer.index] ?? []
            let isFrame = stage.entry.isStitchable && buffer.index == Stitching.frameBuffer
            let data = Data(bytes + repeatElement(0, count: max(0, count * 16 - bytes.count))).base64EncodedString()
            return
                "{name:\(buffer.name.jsonQuoted),index:\(buffer.index),frame:\(isFrame),data:\"\(data)\",slopes:[\(slopes(of: buffer.index, in: stage))]}"
        }
        let textures = try shader.textures.map { try json(of: $0, in: stage) }
        let values = shader.systemValues.map { value -> String in
            let number: Int =
                switch value.meaning {
                case .bufferLength(let index): stage.buffers[index]?.count ?? 0
                case .levelCount: 1
                case .baseVertex, .baseInstance, .firstInstance, .viewportCorrection: 0
                case .gridSize, .threadgroupCount, .firstThread: 0
                }
            return "[\(value.name.jsonQuoted),\(number)]"
        }
        return
            "{glsl:\(shader.glsl.jsonQuoted),blocks:[\(blocks.joined(separator: ","))],textures:[\(textures.joined(separator: ","))],values:[\(values.joined(separator: ","))]}"
    }

    private static func json(of texture: TranslatedShader.SampledTexture, in stage: Stage) throws -> String {
        guard case .texture(let index) = texture.source, texture.type.shape == .plane else {
            throw SheenError("'\(stage.entry.name)' reads a texture that a page cannot give it")
        }
        var sampler = SamplerDescription()
        sampler.magFilter = .linear
        if case .constant(let description) = texture.sampler { sampler = description }
        let wraps = [sampler.addressS, sampler.addressT].map {
            $0 == .repeat ? "'REPEAT'" : $0 == .mirroredRepeat ? "'MIRRORED_REPEAT'" : "'CLAMP_TO_EDGE'"
        }
        let filter = sampler.magFilter == .linear ? "LINEAR" : "NEAREST"
        return
            "{name:\(texture.name.jsonQuoted),url:\(stage.pictures[index]?.jsonQuoted ?? "null"),filter:'\(filter)',wraps:[\(wraps.joined(separator: ","))]}"
    }

    /// For each float that changes: its position, its value, and its rate with time, width and height.
    private static func slopes(of index: Int, in stage: Stage) -> String {
        func floats(_ buffers: Buffers?) -> [Float] {
            let bytes = buffers?[index] ?? stage.buffers[index] ?? []
            return bytes.withUnsafeBytes { raw in
                (0..<raw.count / 4).map { raw.loadUnaligned(fromByteOffset: $0 * 4, as: Float.self) }
            }
        }
        let (base, others) = (floats(nil), [stage.changed.time, stage.changed.width, stage.changed.height].map(floats))
        return base.indices.compactMap { position -> String? in
            let rates = others.map { position < $0.count ? $0[position] - base[position] : 0 }
            guard rates.contains(where: { $0 != 0 }), rates.allSatisfy(\.isFinite) else { return nil }
            return "[\(position),\(base[position]),\(rates.map { "\($0)" }.joined(separator: ","))]"
        }.joined(separator: ",")
    }
}
