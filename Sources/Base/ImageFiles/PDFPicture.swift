import Foundation
import SheenSupport

/// Turns the first page of a PDF into SVG, with a unit for each point, which then draws sharply at any size.
///
/// Poppler does the work. Its licence is the GPL, so its program is run and its library is never linked.
package enum PDFPicture {
    package static let program: String = "pdftocairo"
    package static let debianPackage: String = "poppler-utils"

    /// Changes whenever the conversion does, which leaves earlier results unused.
    private static let revision: String = "1"

    /// Converts each PDF in the image sets below a folder, and leaves the result beside it. An app that is shipped
    /// with these starts sooner and needs no Poppler. Returns what went wrong, a message for each file.
    package static func convertImageSets(under folder: String) -> [String] {
        let paths: [String] = FileManager.default.subpaths(atPath: folder) ?? []
        let files: [URL] = paths.sorted().map { URL(fileURLWithPath: folder + "/" + $0) }.filter {
            $0.pathExtension.lowercased() == "pdf" && $0.deletingLastPathComponent().pathExtension == "imageset"
        }
        return files.compactMap { file in
            do {
                let pdf = Data(try fileContents(atPath: file.path))
                let destination: String = places(for: pdf, at: file.path).beside
                if access(destination, R_OK) != 0 {
                    try AtomicFile.write(svg(of: pdf, keptFor: file.path), to: destination)
                }
                return nil
            } catch {
                return "cannot draw '\(file.path)': \(error)"
            }
        }
    }

    /// The SVG for one of an app's own files, which is converted once and then kept in the user's cache.
    package static func svg(of pdf: Data, keptFor path: String) throws -> Data {
        let (beside, cached): (String, String) = places(for: pdf, at: path)
        if let kept = [beside, cached].first(where: FileManager.default.isReadableFile) {
            return Data(try fileContents(atPath: kept))
        }
        let svg: Data = try svg(of: pdf)
        // Without a cache, the next start only takes longer.
        try? FileManager.default.createDirectory(at: cacheFolder, withIntermediateDirectories: true)
        try? AtomicFile.write(svg, to: cached)
        return svg
    }

    /// Keeps nothing, since the bytes may be a private document.
    package static func svg(of pdf: Data) throws -> Data {
        guard let path = Subprocess.find(program) else {
            throw SheenError("a PDF needs the program \(program); install the package \(debianPackage)")
        }
        let folder = try TemporaryFolder()
        let input: String = folder.path + "/page.pdf"
        let output: String = folder.path + "/page.svg"
        let log: String = folder.path + "/log"
        try AtomicFile.write(pdf, to: input)
        let descriptor: Int32 = open(log, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw SheenError(cannot: "write", log) }
        defer { close(descriptor) }

        // Poppler would otherwise fit the page to paper of whole points.
        let words: [String] = [path, "-svg", "-f", "1", "-l", "1", "-noshrink", "-nocenter", input, output]
        let child: pid_t = try Subprocess.spawn(words, descriptors: [descriptor, descriptor, descriptor])
        guard Subprocess.wait(for: child) == 0 else {
            let complaint: Substring = try fileText(atPath: log).prefix { !$0.isNewline }
            throw SheenError("\(program) cannot read it" + (complaint.isEmpty ? "" : ": \(complaint)"))
        }
        return Data(standardized(try fileText(atPath: output)).utf8)
    }

    private static var cacheFolder: URL { UserFolder.cache.appendingPathComponent("pictures") }

    /// Results are named for the PDF's content, so none can be out of date.
    private static func places(for pdf: Data, at path: String) -> (beside: String, cached: String) {
        let name: String = digest(of: [revision, pdf.base64EncodedString()]) + ".svg"
        let folder: URL = URL(fileURLWithPath: path).deletingLastPathComponent()
        return (folder.appendingPathComponent(name).path, cacheFolder.appendingPathComponent(name).path)
    }

    /// Cairo gives the size in `pt`, which is 4/3 of a unit. Before version 1.18 it also spells blend modes as a draft
    /// of SVG did, which no renderer reads.
    private static func standardized(_ svg: String) -> String {
        svg.replacingOccurrences(of: #"\b(width|height)="([\d.]+)pt""#, with: #"$1="$2""#, options: .regularExpression)
            .replacingOccurrences(
                of: #"comp-op="([a-z-]+)""#, with: #"style="mix-blend-mode:$1""#, options: .regularExpression
            )
            .replacingOccurrences(of: "comp-op:", with: "mix-blend-mode:")
    }
}
