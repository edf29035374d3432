import MetalCompiler
import ShaderRunner
import SheenHTML
import SheenImages
import SheenSupport

extension ShaderPage {
    /// A page that draws what `renderer` does, from `time` on, with a control for each number that is free to set.
    init(_ renderer: ShaderRenderer, in library: CompiledLibrary, size: PixelSize, time: Double) throws {
        guard renderer.entry.stage != .kernel else {
            throw SheenError("'\(renderer.entry.name)' is a kernel, and WebGL 2 has none")
        }
        let frame = Timeline.still(at: time, size: size)
        var later = frame
        later.time += 1
        var stage = WebProgram.Stage(renderer.entry, in: library, buffers: renderer.arguments.buffers(for: frame))
        stage.changed.time = renderer.arguments.buffers(for: later)
        for input in renderer.inputs.images {
            let png = try renderer.picture(for: input, size: size).encodedAsPNG()
            stage.pictures[input.index] = "data:image/png;base64," + Data(png).base64EncodedString()
        }
        let points = CGSize(width: size.width, height: size.height)
        let free = renderer.inputs.numbers.filter { !$0.isList && (!$0.followsFrame || $0.meaning == .progress) }
        self.init(
            title: renderer.entry.name,
            program: try WebProgram(
                vertex: nil, fragment: stage, size: points, isPremultiplied: renderer.alpha == .premultiplied),
            size: points, controls: free.flatMap { $0.controls(values: renderer.arguments.value(of: $0, in: frame)) })
    }
}

extension NumericInput {
    /// One for a scalar, and one for each component of a vector.
    fileprivate func controls(values: [Double]) -> [ShaderPage.Control] {
        let scalar: ScalarKind
        switch type {
        case .scalar(let kind), .vector(let kind, _, _): scalar = kind
        case .matrix, .array, .structure: return []
        }
        return zip(values.indices, meaning == .color ? "rgba" : "xyzw").map { index, letter in
            ShaderPage.Control(
                name: values.count == 1 ? name : "\(name).\(letter)", buffer: location.buffer,
                offset: location.offset + index * scalar.size, scalar: scalar, range: range, value: values[index])
        }
    }
}
