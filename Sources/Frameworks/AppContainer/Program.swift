internal import CProgramHooks
internal import EssentialsOverrides
import Foundation
import SheenSupport

/// Who the running program is.
package struct Program: Sendable {
    package enum Kind: Sendable {
        /// It has a home of its own, and its settings are saved.
        case app
        /// It uses the user's folders, and its settings are saved.
        case tool
        /// It uses the user's folders, and its settings are not saved.
        case tests
    }

    /// It is worked out when first needed. Nothing on the way may ask Foundation for a home, which would lead back here.
    package static let current: Program = Program(
        path: executablePath, bundleIdentifier: Bundle.main.bundleIdentifier, hasApp: hasApp)

    package let kind: Kind
    /// The name of its file.
    package let name: String
    package let identifier: String
    /// Whether the identifier comes from an `Info.plist`, as it does in all that `sheen` builds.
    package let declaresIdentifier: Bool

    package init(path: String, bundleIdentifier: String?, hasApp: @autoclosure () -> Bool) {
        let derived: String = Self.derivedIdentifier(path: path)
        name = path.components(separatedBy: "/").last ?? path
        identifier = bundleIdentifier ?? derived
        declaresIdentifier = identifier != derived
        kind = name.hasSuffix(".xctest") ? .tests : declaresIdentifier || hasApp() ? .app : .tool
    }

    /// All builds of a package are one app. A program elsewhere is known by its folder.
    private static func derivedIdentifier(path: String) -> String {
        var parts: [Substring] = path.split(separator: "/")
        let name: Substring = parts.popLast() ?? ""
        let project: String = "/" + parts[..<(parts.lastIndex(of: ".build") ?? parts.count)].joined(separator: "/")
        return AppHome.derivedIdentifier(name: String(name), folder: project)
    }

    private static var executablePath: String {
        let link: String? = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")
        let path: String = link ?? CommandLine.arguments.first ?? ""
        // The kernel marks a program that has been rebuilt while it runs.
        let mark: String = " (deleted)"
        return path.hasSuffix(mark) ? String(path.dropLast(mark.count)) : path
    }

    /// This is known before any of the app's code has run, which a call from `App.main()` would not be.
    private static var hasApp: Bool {
        ["App", "UIApplicationDelegate"].contains { name in
            ConformingTypes.all(toProtocolNamed: name).contains { !String(reflecting: $0).hasPrefix("SheenApp.") }
        }
    }

    fileprivate static func hookFoundation() {
        sheen_identify_main_bundle(derivedIdentifier(path: executablePath))
        sheen_provide_home { Container.current?.homeForC }
        moveOverrides(of: ContainedFileManager.self, to: FileManager.self)
        moveOverrides(of: FolderFinder.self, to: FileManager.self)
        keepBridgesLinked()
    }
}

/// A constructor. It is in this file because a linker takes from an archive only the files that are used.
@section(".init_array") @used
private let constructor: @convention(c) @Sendable () -> Void = scheduleHooks

@Sendable private func scheduleHooks() { sheen_before_main { Program.hookFoundation() } }
