import Foundation
import SheenImages
import SheenSupport

/// A built app as a Debian package. It is named after the app's identifier, so it replaces nothing of the system's.
struct DebianPackage {
    /// What a program loads only as it runs, and so does not name.
    private static let loaded: [String] = [
        "libegl-mesa0", "libgl1-mesa-dri", "librsvg2-common", "fontconfig", "fonts-inter", "fonts-sil-charis",
        "fonts-dejavu-core", "bootstrap-icons", "hyphen-en-us",
    ]
    private static let recommended: [String] = [
        "at-spi2-core", "fonts-noto-color-emoji", "fonts-noto-core", "fonts-noto-cjk", "libdecor-0-plugin-1-cairo",
        "webp-pixbuf-loader", "heif-gdk-pixbuf", "curl", "ca-certificates", "xdg-utils",
    ]
    private static let forMedia: [String] = [
        "gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good", "gstreamer1.0-libav", "gstreamer1.0-alsa",
    ]
    private static let iconSides: [Int] = [48, 128, 256]

    let name: String
    private let identifier: String
    private let version: String
    private let info: [String: Any]

    /// `info` is the app's `Info.plist`.
    init(info: [String: Any]) throws {
        self.info = info
        identifier = info["CFBundleIdentifier"] as? String ?? ""
        guard identifier.wholeMatch(of: /[A-Za-z0-9][A-Za-z0-9_-]*(\.[A-Za-z0-9_-]+)+/) != nil else {
            throw SheenError(
                "the bundle identifier '\(identifier.onOneLine)' cannot name a package; it should be like com.example.notes"
            )
        }
        name = identifier.lowercased().replacing("_", with: "-")
        let parts: [String] = ["CFBundleShortVersionString", "CFBundleVersion"].map { "\(info[$0] ?? 1)" }
        guard parts[0].wholeMatch(of: /[0-9][A-Za-z0-9.+~-]*/) != nil, parts[1].wholeMatch(of: /[A-Za-z0-9.+~]+/) != nil
        else {
            throw SheenError(
                "the version '\(parts[0].onOneLine)' of build '\(parts[1].onOneLine)' cannot be a package's; they should be like 1.2 and 34"
            )
        }
        version = parts.joined(separator: "-")
    }

    /// Writes the package of a program, and of what lies beside it, into a folder. Returns the file's name.
    func write(program: String, libraries: [String], into folder: String) throws -> String {
        let stage = try TemporaryFolder()
        defer { withExtendedLifetime(stage) {} }
        let root: String = stage.path + "/root"
        for path in ["usr/lib", "usr/bin", "usr/share/applications", "DEBIAN"] { try makeFolder("\(root)/\(path)") }
        try FileManager.default.copyItem(atPath: program.folder, toPath: "\(root)/usr/lib/\(name)")
        try FileManager.default.createSymbolicLink(
            atPath: "\(root)/usr/bin/\(name)", withDestinationPath: "../lib/\(name)/\(program.fileName)")
        let entry = DesktopEntry(
            info: info, command: "/usr/bin/" + name, hasIcon: try writeIcons(from: program.folder, below: root))
        try AtomicFile.write(Array(entry.text.utf8), to: "\(root)/usr/share/applications/\(identifier).desktop")
        let architecture: String = try Tool(["/usr/bin/dpkg", "--print-architecture"]).output(
            orFail: "dpkg does not run"
        )
        .onOneLine
        let control: String = try control(architecture: architecture, libraries: libraries, root: root)
        try AtomicFile.write(Array(control.utf8), to: root + "/DEBIAN/control")
        // Whatever the builder's umask was, every user has to be able to run it, and none to change it.
        try Tool(["/bin/chmod", "-R", "u+w,go-w,a+rX,a-s", root]).run(orFail: "cannot set the package's permissions")
        let file: String = "\(name)_\(version)_\(architecture).deb"
        _ = try Tool(["/usr/bin/dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, "\(folder)/\(file)"])
            .output(orFail: "dpkg-deb cannot make the package")
        return file
    }

    /// Returns whether the app has an icon.
    private func writeIcons(from resources: String, below root: String) throws -> Bool {
        for side in Self.iconSides {
            guard let icon = try Bitmap(appIconNamed: info["CFBundleIconName"] as? String, in: resources, side: side)
            else {
                Log.warnOnce(
                    "the app's asset catalogues have no picture for its icon, so it gets the desktop's plain one")
                return false
            }
            try icon.writePNG(
                to: makeFolder("\(root)/usr/share/icons/hicolor/\(side)x\(side)/apps") + "/\(identifier).png")
        }
        return true
    }

    private func control(architecture: String, libraries: [String], root: String) throws -> String {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        let title: String = (info["CFBundleDisplayName"] as? String ?? name).onOneLine
        let size: String = try Tool(["/usr/bin/du", "-sk", root]).output(orFail: "cannot measure the package")
        let fields: KeyValuePairs<String, String> = [
            "Package": name, "Version": version, "Architecture": architecture,
            "Maintainer":
                "\(environment["DEBFULLNAME"] ?? "Unknown") <\(environment["DEBEMAIL"] ?? "unknown@localhost")>",
            "Installed-Size": String(size.prefix(while: \.isNumber)),
            "Depends": try dependencies(on: libraries).joined(separator: ", "),
            "Recommends": Self.recommended.joined(separator: ", "), "Section": "misc", "Priority": "optional",
            "Description": title.isEmpty ? name : title,
        ]
        return fields.map { "\($0): \($1.onOneLine)\n" }.joined()
    }

    /// The packages that hold the libraries here. A program needs a C library as new as the one that it was linked with.
    private func dependencies(on libraries: [String]) throws -> [String] {
        let owners: String = try Tool(
            ["/usr/bin/dpkg-query", "--search"] + (libraries + ["libstdc++.so.6"]).map { "*/" + $0 }
        )
        .output(orFail: "the program needs a library that no installed package holds")
        let linked = Set(
            owners.split(separator: "\n").filter { $0.contains("-linux-") }.map {
                String($0.prefix { $0 != ":" && $0 != "," })
            })
        let libc: String = try Tool([
            "/usr/bin/dpkg-query", "--show", "--showformat=${source:Upstream-Version}\\n", "libc6",
        ])
        .output(orFail: "this system has no package libc6")
        let media: [String] = libraries.contains { $0.hasPrefix("libgstreamer") } ? Self.forMedia : []
        return ["libc6 (>= \(libc.prefix { !$0.isNewline }))"] + linked.union(Self.loaded + media).sorted()
    }
}
