import Foundation
import SheenSupport
import SourceFacts

@testable import AppBuilder

let app = "import SwiftUI\n@main struct A: App { var body: some Scene { WindowGroup {} } }"

/// A manifest with the given arguments to `Package`.
func manifest(_ arguments: String, version: String = "5.9") -> String {
    "// swift-tools-version: \(version)\nimport PackageDescription\nlet package = Package(\(arguments))\n"
}

/// A folder of files, read as `sheen` reads it.
final class Fixture {
    private let folder: TemporaryFolder
    let workshop: Workshop

    init(_ files: [String: String]) throws {
        folder = try TemporaryFolder()
        for (name, text) in files { try folder.write(text, to: "My App/" + name) }
        let toolchain = try Toolchain()
        let sheen = SheenBuild(finished: Bundle.main.bundlePath, sources: try SheenSources(), toolchain: toolchain)
        workshop = Workshop(sheen: sheen, cache: Cache(root: folder.path + "/cache"), toolchain: toolchain)
    }

    var root: String { folder.path.resolved + "/My App" }

    func project(in subfolder: String = "", _ options: BuildOptions = BuildOptions()) throws -> Project {
        try ProjectFinder(
            container: Container(root + subfolder), options: options, usual: .debug, tools: workshop.tools
        )
        .project()
    }

    func sources(_ options: BuildOptions = BuildOptions()) throws -> [String] {
        try project(options).modules.flatMap(\.sources).map { String($0.path.dropFirst(root.count + 1)) }
    }

    func warnings(_ options: BuildOptions = BuildOptions()) throws -> [String] {
        try Log.recording { try project(options).reportProblems() }.map { $0.replacing(root + "/", with: "") }
    }

    func file(_ name: String) throws -> SwiftFile { try workshop.tools.reader.files(at: [root + "/" + name])[0] }
}

/// The message of the error that `work` throws.
func failure(of work: () throws -> some Any) -> String {
    do { return "no error, but \(try work())" } catch { return "\(error)" }
}
