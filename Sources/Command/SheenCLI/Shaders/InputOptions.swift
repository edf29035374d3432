import Foundation
import MetalCompiler
import ShaderRunner
import SheenImages
import SheenSupport

extension Option {
    static let input: Option = Option(
        "--input", value: "IMAGE", completion: .file, help: "The picture to work on; a built-in one by default")
    static let set: Option = Option(
        "--set", value: "NAME=V[,V...]", isRepeatable: true, help: "Set a parameter or a member of a buffer's struct")
    static let texture: Option = Option(
        "--texture", value: "INDEX_OR_NAME=IMAGE", isRepeatable: true, help: "Give a texture a picture")
    static let buffer: Option = Option(
        "--buffer", value: "INDEX=FILE", isRepeatable: true, help: "Fill a buffer with a file's bytes")
}

/// What a command line says about a shader's inputs.
struct InputOptions {
    static let options: [Option] = [.input, .preset, .set, .texture, .buffer]

    private let input: String?
    private(set) var values: [(name: String, numbers: [Double])]
    private let textures: [(key: String, value: String)]
    private let buffers: [(key: String, value: String)]

    /// Checks the options' form. No file is read yet.
    init(_ arguments: Arguments) throws {
        input = arguments.value(.input)
        values = try arguments.pairs(.set).map { ($0, try Self.numbers(in: $1, for: $0)) }
        textures = try arguments.pairs(.texture)
        buffers = try arguments.pairs(.buffer)
    }

    /// The files of `--input`, which has no key, and of `--texture`.
    var pictures: [(key: String?, path: String)] {
        (input.map { [(nil, $0)] } ?? []) + textures.map { ($0.key, $0.value) }
    }

    /// Takes out the values for the library's function constants, which are fixed before a renderer is made.
    mutating func takeConstants(of library: CompiledLibrary) throws -> [Int: [Double]] {
        var constants: [Int: [Double]] = [:]
        for constant in library.functionConstants {
            guard let numbers = values.last(where: { $0.name.isName(of: constant) })?.numbers else { continue }
            guard numbers.count == constant.type.scalarCount else {
                throw SheenError(
                    "'\(constant.name)' takes \(counted(constant.type.scalarCount, "number")), not \(numbers.count)")
            }
            constants[constant.index] = numbers
        }
        values.removeAll { library.functionConstants.contains(where: $0.name.isName) }
        return constants
    }

    /// Returns the size of the first picture that was given.
    @discardableResult
    func apply(to renderer: ShaderRenderer) throws -> PixelSize? {
        for (key, path) in buffers { try renderer.arguments.setBuffer(key, to: fileContents(atPath: path)) }
        for (name, numbers) in values { try renderer.arguments.set(name, to: numbers) }

        var pictures = try textures.map {
            (image: try renderer.inputs.image($0), bitmap: try Bitmap(contentsOfFile: $1))
        }
        if let input {
            let bitmap = try Bitmap(contentsOfFile: input)
            guard let image = renderer.inputs.mainImage else {
                Log.warnOnce("'\(renderer.entry.name)' reads no picture, so --input gives only the size")
                return bitmap.size
            }
            pictures.insert((image, bitmap), at: 0)
        }
        for (image, bitmap) in pictures { renderer.setImage(image, to: bitmap) }
        return pictures.first?.bitmap.size
    }

    private static func numbers(in text: String, for name: String) throws -> [Double] {
        try text.split(separator: ",", omittingEmptySubsequences: false).map { part in
            let word = part.trimmingCharacters(in: .whitespaces)
            guard let number = ["true": 1, "false": 0][word] ?? Double(word) else {
                throw UsageError("--set \(name) takes numbers, true or false, not '\(word)'")
            }
            return number
        }
    }
}

extension String {
    fileprivate func isName(of constant: FunctionConstant) -> Bool {
        constant.name == self || constant.name.hasSuffix("::" + self)
    }
}
