import ShaderSources
import SheenSupport
import SheenTesting
import SheenViews

@testable import SheenPlayground

/// A playground for a shader in a folder of its own.
@MainActor
final class Bench {
    private let folder: TemporaryFolder
    let playground: Playground
    let host: TestHost

    init(_ source: String, configure: (inout PlaygroundOptions) -> Void = { _ in }) throws {
        let folder = try TemporaryFolder()
        let path = try folder.write(Self.prelude + source, to: "Look.metal")
        var options = PlaygroundOptions(path: path, sources: ShaderSourceSet(units: [path]))
        options.size = .init(width: 100, height: 100)
        configure(&options)
        playground = try Playground(options)
        host = TestHost(PlaygroundView(playground), size: CGSize(width: 900, height: 900))
        self.folder = folder
    }

    private static let prelude: String = "#include <SwiftUI/SwiftUI_Metal.h>\nusing namespace metal;\n"

    func url(_ name: String) -> URL { URL(fileURLWithPath: folder.path + "/" + name) }

    @discardableResult
    func write(_ text: String, to name: String) throws -> URL { URL(fileURLWithPath: try folder.write(text, to: name)) }

    func edit(_ source: String) throws {
        try write(Self.prelude + source, to: "Look.metal")
        playground.reload()
    }

    /// Red, green and blue in the middle of the picture.
    func color() throws -> [Int] {
        let pixel = try host.snapshot()[host.find("Picture").center]
        return [pixel.red, pixel.green, pixel.blue]
    }

    func enter(_ text: String, in label: String) throws {
        host.tap(at: try host.find(label, role: "textField").center)
        host.press("a", modifiers: .control)
        host.type(text)
        host.press(.return)
    }
}
