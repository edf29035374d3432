import Foundation
import ImageFiles
import Metal
import SheenImages
import SheenSupport

/// One thing that Sheen uses on this system, and how it stands.
struct Checkup {
    /// The C libraries that Sheen's own are compiled against, by their names in pkg-config and in Debian.
    private static let libraries: KeyValuePairs<String, String> = [
        "egl": "libegl-dev", "glesv2": "libgles-dev", "sdl2": "libsdl2-dev", "pangocairo": "libpango1.0-dev",
        "gdk-pixbuf-2.0": "libgdk-pixbuf-2.0-dev", "lcms2": "liblcms2-dev", "xcb-shm": "libxcb-shm0-dev",
        "wayland-client": "libwayland-dev", "libxml-2.0": "libxml2-dev", "libcurl": "libcurl4-openssl-dev",
        "assimp": "libassimp-dev", "liblz4": "liblz4-dev", "libqrencode": "libqrencode-dev",
        "sqlite3": "libsqlite3-dev",
        "libcrypto": "libssl-dev", "libsecret-1": "libsecret-1-dev", "gstreamer-1.0": "libgstreamer1.0-dev",
    ]

    private static let install: String = "sudo apt install"

    let subject: String
    let isOptional: Bool
    let finding: String
    /// What to do about it; `nil` when all is well.
    let remedy: String?

    /// `look` describes what it found, or throws what is wrong.
    private init(_ subject: String, isOptional: Bool = false, remedy: String, look: () throws -> String) {
        self.subject = subject
        self.isOptional = isOptional
        do {
            finding = try look()
            self.remedy = nil
        } catch {
            finding = message(for: error)
            self.remedy = remedy
        }
    }

    static var all: [Checkup] {
        [
            Checkup("GPU", remedy: "\(install) libegl1 libgles2 libegl-mesa0 libgl1-mesa-dri", look: gpu),
            Checkup("Display", isOptional: true, remedy: "\(install) xvfb, then run under xvfb-run", look: display),
            Checkup("Text font", remedy: "\(install) fontconfig fonts-inter") { try font("Inter") },
            Checkup("Emoji font", isOptional: true, remedy: "\(install) fonts-noto-color-emoji") {
                try font("Noto Color Emoji")
            },
            Checkup("Icons", remedy: "\(install) bootstrap-icons", look: icons),
            Checkup("SVG", remedy: "\(install) librsvg2-common") {
                guard Bitmap.canDecodeSVG else { throw SheenError("no loader, which icons and built-in pictures need") }
                return "GdkPixbuf draws it"
            },
            loader("WebP", .webp),
            loader("HEIC", .heif),
            Checkup("PDF", isOptional: true, remedy: "\(install) \(PDFPicture.debianPackage)") {
                try firstLine(of: PDFPicture.program, "-v")
            },
            Checkup("curl", isOptional: true, remedy: "\(install) curl") {
                try firstLine(of: "curl", "--version").components(separatedBy: " (")[0]
            },
            Checkup("ffmpeg", isOptional: true, remedy: "\(install) ffmpeg") {
                try firstLine(of: "ffmpeg", "-version").components(separatedBy: " Copyright")[0]
            },
            Checkup(
                "Media", isOptional: true, remedy: "\(install) \(plugins.map(\.value).joined(separator: " "))",
                look: media),
            Checkup("Keyring", isOptional: true, remedy: "run a Secret Service, such as gnome-keyring, in the session")
            {
                try sessionServer("org.freedesktop.secrets", for: "Security's keychain")
            },
            Checkup(
                "Notifications", isOptional: true, remedy: "run a notification server, such as dunst, in the session"
            ) {
                try sessionServer("org.freedesktop.Notifications", for: "UserNotifications")
            },
            Checkup("Swift", isOptional: true, remedy: "building apps needs it: https://www.swift.org/install") {
                try firstLine(of: "swift", "--version")
            },
            Checkup(
                "Headers", isOptional: true,
                remedy:
                    "building apps needs them: \(install) pkg-config \(libraries.map(\.value).joined(separator: " "))",
                look: headers),
            Checkup(
                "Cache", isOptional: true, remedy: "set XDG_CACHE_HOME to a folder that you can write", look: cache),
        ]
    }

    private static func loader(_ subject: String, _ format: ImageFormat) -> Checkup {
        Checkup(subject, isOptional: true, remedy: "\(install) \(format.debianPackage)") {
            guard format.hasLoader else { throw SheenError("no loader, so such pictures stay blank") }
            return "GdkPixbuf draws it"
        }
    }

    private static func gpu() throws -> String {
        let device = try requireSystemDefaultDevice()
        let limits = device.supportsKernels ? "" : ", with no kernels"
        return "\(device.name)\(device.isSoftware ? ", on the CPU" : "")\(limits)"
    }

    private static func display() throws -> String {
        let found = [("Wayland", "WAYLAND_DISPLAY"), ("X11", "DISPLAY")].compactMap { system, variable in
            ProcessInfo.processInfo.environment[variable].flatMap { $0.isEmpty ? nil : "\(system) (\(variable)=\($0))" }
        }
        guard !found.isEmpty else { throw SheenError("none, so windows cannot open; rendering to files works") }
        return found.joined(separator: ", ")
    }

    private static func font(_ family: String) throws -> String {
        guard try !firstLine(of: "fc-list", family, "family").isEmpty else {
            throw SheenError("\(family) is not installed")
        }
        return family
    }

    private static func icons() throws -> String {
        guard let folder = SystemFolder.icons else { throw SheenError("none, so most symbols show as placeholders") }
        return "\(try FileManager.default.contentsOfDirectory(atPath: folder).count) in \(folder)"
    }

    private static func headers() throws -> String {
        guard let program = Subprocess.find("pkg-config") else { throw SheenError("pkg-config is not on the PATH") }
        let names = libraries.map(\.key)
        let missing = try names.filter { try ChildProcess(program, ["--exists", $0]).finish().status != 0 }
        guard missing.isEmpty else { throw SheenError("none for \(listed(missing))") }
        return listed(names)
    }

    private static func cache() throws -> String {
        try? FileManager.default.createDirectory(at: UserFolder.cache, withIntermediateDirectories: true)
        guard access(UserFolder.cache.path, W_OK) == 0 else { throw SheenError(cannot: "write", UserFolder.cache.path) }
        return UserFolder.cache.path
    }

    static func firstLine(of program: String, _ arguments: String...) throws -> String {
        guard let path = Subprocess.find(program) else { throw SheenError("\(program) is not on the PATH") }
        let result = try ChildProcess(path, arguments).finish()
        let line = String(result.output.prefix { !$0.isNewline })
        guard result.status == 0 else { throw SheenError("\(program) fails: \(line)") }
        return line
    }
}
