import Foundation
import MetalCompiler
import SheenSupport

/// Everything about an entry point that can be set from outside, as flat lists in source order.
package struct ShaderInputs: Hashable, Sendable {
    package struct Buffer: Hashable, Sendable {
        package var name: String
        package var index: Int
        /// The size of what it refers to, or of one element.
        package var size: Int
        package var isWritten: Bool
    }

    package private(set) var numbers: [NumericInput] = []
    package private(set) var images: [ImageInput] = []
    package private(set) var buffers: [Buffer] = []

    /// The function's doc comment, which often gives ranges and defaults, is read from its file.
    package init(_ entry: EntryPoint) throws {
        // Source that was given at run time has no file.
        let path: String = entry.position.file
        self.init(entry, source: FileManager.default.fileExists(atPath: path) ? try fileText(atPath: path) : "")
    }

    /// `source` is the text of the file that declares the function.
    package init(_ entry: EntryPoint, source: String) {
        let documentation = FunctionDocumentation(source: source, line: entry.position.line)
        var guesser = InputGuesser(entry)
        if case .stitchable(let kind) = entry.stage, kind != .fill {
            images = [
                ImageInput(
                    name: "layer", index: Stitching.layerTexture, type: .picture, isLayer: true, defaultPicture: .card)
            ]
        }
        for (position, var parameter) in entry.parameters.enumerated() {
            if parameter.name.isEmpty { parameter.name = "_\(position)" }
            parameter.hints.comment = parameter.hints.comment ?? documentation.parameters[parameter.name]
            add(parameter, guesser: &guesser)
        }
    }

    /// The texture that a kernel's picture is taken from.
    package var output: ImageInput? { images.filter(\.isWritten).min { $0.index < $1.index } }

    /// The picture that the shader works on: a stitchable function's view, or else the first texture that it reads.
    package var mainImage: ImageInput? { readImages.first }

    /// The two pictures of a transition, by name or else by order; `nil` if the shader reads fewer.
    package var transitionImages: (from: ImageInput, to: ImageInput)? {
        let read = readImages
        guard read.count > 1, !read[0].isLayer else { return nil }
        let to = read.first { NameWords($0.name).contains(anyOf: ["to", "next", "new", "target", "destination"]) }
        let others = read.filter { $0 != to }
        let from = others.first { NameWords($0.name).contains(anyOf: ["from", "previous", "old"]) } ?? others[0]
        return (from, to ?? others.first { $0 != from } ?? from)
    }

    /// Whether the shader takes two pictures and a progress.
    package var isTransition: Bool { transitionImages != nil && numbers.contains { $0.meaning == .progress } }

    /// The texture with a name or an index.
    package func image(_ key: String) throws -> ImageInput {
        guard let image = images.first(where: { $0.name == key || String($0.index) == key }) else {
            throw SheenError(unknown: "texture", key, among: images.flatMap { [String($0.index), $0.name] })
        }
        return image
    }

    private var readImages: [ImageInput] { images.filter(\.isRead).sorted { $0.index < $1.index } }

    private mutating func add(_ parameter: Parameter, guesser: inout InputGuesser) {
        func addFields(of type: DataType, buffer: Int, offset: Int) {
            for field in type.fields {
                let isWhole = field.path.isEmpty
                let path = parameter.name + (isWhole || field.path.hasPrefix("[") ? "" : ".") + field.path
                let location = NumericInput.Location(buffer: buffer, offset: offset + field.offset)
                let hints = isWhole ? parameter.hints : field.hints
                numbers.append(guesser.input(path, type: field.type, isList: false, hints: hints, at: location))
            }
        }
        func addList(of type: DataType, buffer: Int, countOffset: Int?) {
            let location = NumericInput.Location(buffer: buffer, offset: 0, countOffset: countOffset)
            numbers.append(
                guesser.input(parameter.name, type: type, isList: true, hints: parameter.hints, at: location))
        }

        switch parameter.role {
        case .value(let type, let offset):
            addFields(of: type, buffer: Stitching.argumentBuffer, offset: offset)
        case .array(let element, let index, let countOffset):
            buffers.append(Buffer(name: parameter.name, index: index, size: element.size, isWritten: false))
            addList(of: element, buffer: index, countOffset: countOffset)
        case .buffer(let index, let type, let isPointer, let isWritable):
            buffers.append(Buffer(name: parameter.name, index: index, size: type.size, isWritten: isWritable))
            if isPointer, type.scalarKind != nil {
                addList(of: type, buffer: index, countOffset: nil)
            } else {
                addFields(of: type, buffer: index, offset: 0)
            }
        case .texture(let index, let type, let count):
            for element in 0..<count {
                let picture = BuiltInPicture(forTextureNamed: parameter.name, ordinal: images.count(where: \.isRead))
                let name = count == 1 ? parameter.name : "\(parameter.name)[\(element)]"
                images.append(
                    ImageInput(name: name, index: index + element, type: type, isLayer: false, defaultPicture: picture))
            }
        case .sampler, .threadgroupMemory, .stageIn, .builtin:
            break
        }
    }
}
