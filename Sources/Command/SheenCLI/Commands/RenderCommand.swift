import Foundation
import Metal
import MetalCompiler
import Presets
import ShaderRunner
import ShaderSources
import SheenHTML
import SheenImages
import SheenSupport

extension Option {
    fileprivate static let output: Option = Option(
        "-o", "--output", value: "FILE", completion: .file,
        help: "A .png, .mp4, .webm, .gif or .html, or frames-%04d.png")
    fileprivate static let size: Option = Option(
        "--size", value: "WxH", help: "In pixels; by default that of the first picture given, or 640x400")
    fileprivate static let time: Option = Option(
        "--time", value: "SECONDS", help: "The moment of a still (1), or the start of an animation (0)")
    fileprivate static let duration: Option = Option(
        "--duration", value: "SECONDS", help: "The length of an animation (2)")
    fileprivate static let fps: Option = Option("--fps", value: "N", help: "Frames a second (30)")
    fileprivate static let from: Option = Option(
        "--from", value: "IMAGE", completion: .file, help: "The picture that a transition starts with")
    fileprivate static let to: Option = Option(
        "--to", value: "IMAGE", completion: .file, help: "The picture that a transition ends with")
}

extension Command {
    static let render: Command = Command(
        name: "render", summary: "Draw a shader to a picture, a video, numbered frames or a web page",
        details: "Inputs that are not given get a default from their name, type and comments.",
        operand: Operand(name: "FILE.metal"),
        options: [.output, .entry, .size, .time] + InputOptions.options + [
            .duration, .fps, .from, .to, .include, .define,
        ],
        examples: [
            "sheen render Ripple.metal -o ripple.png",
            "sheen render Ripple.metal --input photo.jpg --set strength=8 --duration 4 -o ripple.mp4",
            "sheen render Wipe.metal --from day.png --to night.png -o wipe.gif",
        ]
    ) { arguments in
        if let path = arguments.value(.output), path.lowercased().hasSuffix(".html") {
            if let unused = [Option.duration, .fps].first(where: arguments.has) {
                throw UsageError("\(unused.name) has no meaning for a page, which runs on at the browser's rate")
            }
            let (renderer, size, library) = try prepareRenderer(arguments)
            let page = try ShaderPage(renderer, in: library, size: size, time: arguments.number(.time) ?? 0)
            return try AtomicFile.write(Array(page.html.utf8), to: path)
        }
        let output = try Output(
            path: arguments.required(.output), wantsAnimation: arguments.has(.duration) || arguments.has(.fps))
        let time = try arguments.number(.time)
        let timeline = Timeline(
            start: time ?? 0, duration: try arguments.number(.duration, in: 0.001...86_400) ?? Timeline.defaultDuration,
            rate: output.supportedRate(try arguments.number(.fps, in: 0.01...1000) ?? 30))
        // By default llvmpipe rounds each filtered sample to 8 bits, which chained look-up tables magnify.
        setenv("GALLIVM_PERF", "no_aos_sampling", 0)
        let (renderer, size, _) = try prepareRenderer(arguments)
        if case .still(let path) = output {
            try renderer.draw(Timeline.still(at: time, size: size)).bitmap().writePNG(to: path)
        } else {
            try timeline.export(renderer, size: size, to: output)
        }
    }

    private static func prepareRenderer(_ arguments: Arguments) throws -> (ShaderRenderer, PixelSize, CompiledLibrary) {
        var inputs = try InputOptions(arguments)
        let wantedSize = try arguments.size(.size)
        let ends = [arguments.value(.from), arguments.value(.to)].compactMap { $0 }
        if ends.count == 1 { throw UsageError("a transition needs both --from and --to") }
        if !ends.isEmpty, arguments.has(.input) { throw UsageError("--input cannot go with --from and --to") }

        let path = arguments.operands[0]
        let library = CompiledLibrary(try ShaderSourceSet(path: path, arguments: arguments))
        let preset = try arguments.preset()
        let entry = try library.entryPoint(named: arguments.value(.entry) ?? preset?.entry(in: library), in: path)
        let device = try requireSystemDefaultDevice()
        let renderer = try ShaderRenderer(
            entry, in: device.makeLibrary(library), constants: inputs.takeConstants(of: library))

        if let preset { try renderer.arguments.apply(preset).forEach(Log.warnOnce) }
        let pictureSize = try inputs.apply(to: renderer)
        let size =
            try wantedSize ?? ends.first.map(Bitmap.size(ofFile:)) ?? pictureSize ?? PixelSize(width: 640, height: 400)
        try device.checkTextureSize(size)
        if !ends.isEmpty {
            let pictures = try ends.map { try Bitmap(contentsOfFile: $0, filling: size) }
            try renderer.setTransition(from: pictures[0], to: pictures[1])
        } else if pictureSize == nil, renderer.inputs.isTransition {
            try renderer.setTransition(
                from: BuiltInPicture.sunset.bitmap(size: size), to: BuiltInPicture.night.bitmap(size: size))
        }
        return (renderer, size, library)
    }
}
