import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport
import Testing

@testable import AppBuilder

struct DocumentationTests {
    private static let pages =
        Checkout.files(in: "docs", suffix: ".md")
        + ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(Checkout.root.appendingPathComponent)

    /// Blocks whose fence names just the language. An excerpt says so after it.
    private func examples(in page: URL, language: String) -> [String] {
        Checkout.text(of: page).components(separatedBy: "```\(language)\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
    }

    @Test func everyMetalExampleCompiles() throws {
        let sources = Self.pages.flatMap { examples(in: $0, language: "metal") }
        #expect(!sources.isEmpty)
        for source in sources {
            let library = CompiledLibrary(ShaderSourceSet(text: source))
            #expect(library.diagnostics == [])
            for entry in library.entryPoints { _ = try library.translate(entry) }
        }
    }

    @Test func everySwiftExampleCompiles() async throws {
        let status = try await withCheckedThrowingContinuation { (done: CheckedContinuation<[String], any Error>) in
            Thread.detachNewThread { done.resume(with: Result { try pagesThatFail() }) }
        }
        #expect(status == [])
    }

    private func pagesThatFail() throws -> [String] {
        let flags = try Checkout.swiftUIFlags()
        let folder = try TemporaryFolder()
        return try Self.pages.filter { page in
            let files = try examples(in: page, language: "swift").enumerated().map { index, source in
                let path = "\(folder.path)/\(page.deletingPathExtension().lastPathComponent)-\(index + 1).swift"
                try AtomicFile.write(Array(source.utf8), to: path)
                return path
            }
            let options = ["-typecheck", "-wmo", "-parse-as-library", "-swift-version", "5", "-module-name", "Example"]
            return try !files.isEmpty && Tool(["/usr/bin/env", "swiftc"] + options + flags + files).status() != 0
        }.map(\.lastPathComponent)
    }

    @Test func everyLinkLeadsToAFileAndAHeading() {
        for page in Self.pages {
            for rest in Checkout.text(of: page).components(separatedBy: "](").dropFirst() {
                let link = rest.prefix { $0 != ")" }
                guard !link.isEmpty, !link.contains(":"), !link.contains(" ") else { continue }
                let parts = link.components(separatedBy: "#")
                let file = parts[0].isEmpty ? page : page.deletingLastPathComponent().appendingPathComponent(parts[0])
                let isFound =
                    FileManager.default.fileExists(atPath: file.path)
                    && parts.dropFirst().allSatisfy { anchors(in: file).contains($0) }
                #expect(isFound, "\(page.lastPathComponent) links to \(link)")
            }
        }
    }

    /// The names that GitHub gives a page's headings.
    private func anchors(in page: URL) -> [String] {
        Checkout.text(of: page).split(separator: "\n").filter { $0.hasPrefix("#") }.map { heading in
            let words = heading.drop { $0 == "#" || $0 == " " }.lowercased()
            return String(words.map { $0 == " " ? "-" : $0 }.filter { $0.isLetter || $0.isNumber || "-_".contains($0) })
        }
    }
}
