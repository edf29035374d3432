import Presets
import ShaderRunner
import SheenSupport
import SheenViews

extension Playground {
    /// `Water.presets` for `Water.metal`.
    var presetFolder: URL { besideShader.appendingPathExtension("presets") }

    private var besideShader: URL { URL(fileURLWithPath: options.path).deletingPathExtension() }

    func load(_ preset: Preset, into shader: ShaderRenderer) throws {
        if let other = preset.entry, other != shader.entry.name, entries.untracked.contains(other) {
            throw SheenError("\(preset.source): the preset is for '\(other)'; choose that entry point first")
        }
        let remarks = try tuning.apply(preset, to: shader)
        if let first = remarks.first { announce(first, isError: true) }
    }

    /// With no `input`, the picture is the one that the shader works on.
    func setPicture(_ path: String, for input: ImageInput?, of shader: ShaderRenderer) throws {
        guard let input = input ?? shader.inputs.mainImage else {
            throw SheenError("'\(shader.entry.name)' reads no picture")
        }
        pictures.files.value[input.name] = try PictureLibrary.File(path: path)
    }

    /// Takes a dropped preset or picture.
    func receive(_ files: [URL], for input: ImageInput? = nil) -> Bool {
        guard let file = files.first, let shader = shader.untracked else { return false }
        reporting {
            if file.pathExtension.lowercased() == "json" {
                try load(Preset(contentsOfFile: file.path), into: shader)
            } else {
                try setPicture(file.path, for: input, of: shader)
            }
        }
        return true
    }

    /// Writes the frame that is shown beside the shader, under a name that no file has.
    func savePicture() {
        reporting {
            guard let bitmap = try projector.shownBitmap() else { return }
            let paths = (1...).lazy.map { [besideShader] in "\(besideShader.path)-\($0).png" }
            guard let path = paths.first(where: { !FileManager.default.fileExists(atPath: $0) }) else { return }
            try bitmap.writePNG(to: path)
            announce("Saved \(path)")
        }
    }

    func copyAsSwift() {
        guard let shader = shader.untracked, let frame = projector.shownFrame else { return }
        let arguments = tuning.arguments(of: shader)
        graph?.services.clipboard.text =
            shader.entry.isStitchable
            ? ModifierCode(entry: shader.entry, arguments: arguments).text
            : BufferCode(entry: shader.entry, arguments: arguments, frame: frame).text
        announce("Copied as Swift")
    }
}
