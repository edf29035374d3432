import Foundation
import VirtualDisplay

/// Sheen, or another toolkit that draws the same scenes.
struct Contestant {
    let name: String
    private let command: (_ scene: String) -> [String]
    private var environment: [String: String]

    /// `make bench` puts the peers' scenes and Python here. The photos of `phone` go here too.
    static let folder: URL = Bundle.main.bundleURL.appendingPathComponent("peers")

    static var sheen: Contestant {
        Contestant(
            name: "Sheen", command: { ["BenchmarkScenes", $0, folder.path] },
            environment: ["SHEEN_VSYNC": "0", "SHEEN_COLOR_SCHEME": "light"])
    }

    static var slint: Contestant {
        Contestant(
            name: "Slint", command: { python + ["slint", $0] }, environment: ["SLINT_BACKEND": "winit-software"])
    }

    /// Debian's Qt, or the newest of PyPI, which starts within Python.
    static func qt(isNewest: Bool, isSoftware: Bool) -> Contestant {
        var environment: [String: String] = [
            "vblank_mode": "0", "QSG_NO_VSYNC": "1", "QSG_RENDER_LOOP": "basic", "QT_QPA_UPDATE_IDLE_TIME": "0",
            "QT_FORCE_STDERR_LOGGING": "1", "QT_MESSAGE_PATTERN": "%{message}",
        ]
        if isSoftware { environment["QT_QUICK_BACKEND"] = "software" }
        return Contestant(
            name: (isNewest ? "newest Qt" : "Debian's Qt") + (isSoftware ? " in software" : " on OpenGL"),
            command: { (isNewest ? python + ["qt"] : ["/usr/lib/qt6/bin/qml"]) + ["\(folder.path)/\($0).qml"] },
            environment: environment)
    }

    private static var python: [String] { ["\(folder.path)/python/bin/python", "\(folder.path)/show.py"] }

    func open(_ scene: String) async throws -> WindowedProgram {
        let words: [String] = command(scene)
        let scaling: [String: String] = scene == "phone" ? ["SHEEN_SCALE": "3", "QT_SCALE_FACTOR": "3"] : [:]
        return try await WindowedProgram(
            words[0], arguments: Array(words.dropFirst()), environment: environment.merging(scaling) { $1 },
            screenSize: scene == "phone" ? (1179, 2556) : (1280, 720))
    }
}
