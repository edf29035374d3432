import ImageFiles
import SheenSupport

/// A folder's app, built into the cache. No other run rebuilds it while this value lives.
package struct BuiltApp {
    /// Its resources lie beside it.
    package let program: String
    let build: AppBuild
    let compiled: CompiledProject

    /// Builds whatever has changed. The snapshots in `output`, if that lies within the folder, are no part of the app.
    init(folder: String, options: BuildOptions, for purpose: Purpose, output: String? = nil) throws {
        build = try AppBuild(folder: folder, options: options, for: purpose, output: output)
        let own: String = "\(build.work)/\(purpose.name)\(options.isPartial ? "-partial" : "")"
        let bundler = Bundler(project: build.project, folder: try makeFolder(own + "/bundle"))
        program = "\(bundler.folder)/\(build.project.app.programName)"
        try bundler.writeManifest()
        try bundler.copyResources(stamp: own + "/resources-stamp")
        // The other machine then needs no Poppler.
        if purpose.isForShipping {
            for problem in PDFPicture.convertImageSets(under: bundler.folder) { Log.warnOnce(problem) }
        }
        compiled = try build.compile(for: purpose)
        if options.isPartial { compiled.omissions.report(below: build.project.app.folder) }
        try Linker(workshop: build.workshop, purpose: purpose).link(compiled, to: program, work: own)
    }

    /// Whether it has an `@main`, rather than previews alone.
    package var hasApp: Bool { build.project.hasApp }
}
