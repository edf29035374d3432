import AppInterface
import Foundation
import SheenSupport

extension BuiltApp {
    /// Builds a folder's app to be copied elsewhere, and returns the path of its program.
    package static func ship(folder: String, options: BuildOptions, to path: String) throws -> String {
        guard !options.isPartial else {
            throw SheenError(
                "a partial build cannot be shipped, since code is missing from it; 'sheen check' tells what")
        }
        var output = try OutputFolder(path)
        let app = try BuiltApp(folder: folder, options: options, for: .shipping)
        try withExtendedLifetime(app) { try output.replaceResults(withContentsOf: app.program.folder) }
        if try app.build.project.app.identifier() == app.build.project.app.derivedIdentifier, app.hasApp {
            Log.warnOnce(
                "\(app.build.project.app.name) has no bundle identifier, so it gets one from the path of its folder. "
                    + "Give it one before you ship it: a build from another path will not find its users' data")
        }
        Log.writeToStandardError(try SharedLibraries(of: app.program, toolchain: app.build.workshop.toolchain).advice)
        return "\(output.path)/\(app.program.fileName)"
    }

    /// The folder where a folder's app keeps its files.
    package static func home(folder: String, options: BuildOptions) throws -> String {
        let finder = try ProjectFinder(
            container: Container(folder), options: options, usual: .debug, tools: Workshop().tools)
        return AppHome(identifier: try finder.app().identifier()).path
    }
}
