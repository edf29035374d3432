import Foundation
import SheenImages
import SheenSupport
import Testing

@testable import AppBuilder

@Suite struct OutputTests {
    @Test(arguments: [
        ("dark-sky_2", "darkSky2"), ("URLIcon", "urlIcon"), ("3d", "_3d"), ("Image", "image"), ("HeroImage", "hero"),
        ("USA", "USA"),
    ])
    func anImageGetsTheSymbolThatTheCodeUses(name: String, symbol: String) throws {
        let folder = try TemporaryFolder()
        var module = Module(name: "App")
        module.add(try folder.write("let picture: ImageResource = .\(symbol)", to: "A.swift"))
        module.add(try folder.write("{}", to: "A.xcassets/\(name).imageset/Contents.json").folder.folder)
        let expected: String = "var `\(symbol)`: SwiftUI.ImageResource { SwiftUI.ImageResource(name: \"\(name)\""
        #expect(AssetSymbols(for: module).source.contains(expected))
    }

    @Test func previewsGetSafeAndDistinctFileNames() {
        let names: [String] = SnapshotRun.fileNames(for: ["App", "../a b", "Row", "row", "Row 2", "?"])
        #expect(names == ["App-2", "a-b", "Row", "row-2", "Row-2-2", "Preview"])
    }

    @Test func aDifferenceMarksOnlyRealChanges() throws {
        let old = Bitmap(width: 2, height: 1, fill: [100, 100, 100, 255])
        var new: Bitmap = old
        new[0, 0].x = 102
        #expect(PictureDifference(from: old, to: new) == nil)
        new[1, 0].x = 97
        let difference = try #require(PictureDifference(from: old, to: new))
        #expect(difference.summary == "1 pixel changed")
        #expect(difference.picture.bytes == [217, 217, 217, 255, 255, 0, 0, 255])
    }

    @Test func anOutputFolderReplacesOnlyItsOwnResults() throws {
        let folder = try TemporaryFolder()
        let (first, second) = (try folder.write("1", to: "in/a"), try folder.write("2", to: "in/b"))
        let (clashing, mine) = (try folder.write("3", to: "in/mine"), try folder.write("mine", to: "out/mine"))
        var output = try OutputFolder(mine.folder)
        try output.replaceResults(with: [first])
        output = try OutputFolder(mine.folder)
        try output.replaceResults(with: [second])
        #expect(throws: SheenError.self) { try output.replaceResults(with: [clashing]) }
        #expect(FileTree.entries(of: mine.folder).map(\.contents) == ["2", "mine"])
    }

    @Test func aRunThatRebuildsWaitsForThoseThatRead() async throws {
        let folder = try TemporaryFolder()
        let path: String = folder.path
        let readers: [FolderLock] = [try FolderLock(path, isShared: true), try FolderLock(path, isShared: true)]
        let (rebuilds, rebuilder) = AsyncStream.makeStream(of: Bool.self)
        Thread.detachNewThread {
            rebuilder.yield((try? FolderLock(path)) != nil && (path + "/read").exists)
        }
        readers[0].release()
        try await Task.sleep(for: .milliseconds(100))
        try folder.write("", to: "read")
        readers[1].release()
        #expect(await rebuilds.first { _ in true } == true)
        _ = consume folder
    }

    @Test func aStepIsRepeatedAfterAChangeOrAFailure() throws {
        let folder = try TemporaryFolder()
        let input: String = try folder.write("1", to: "input")
        var count: Int = 0
        func step(fails: Bool = false) {
            try? Stamp(input + ".stamp", words: [], files: [input]).ifStale {
                count += 1
                if fails { throw SheenError("failed") }
            }
        }
        step()
        step()
        #expect(count == 1)
        try folder.write("22", to: "input")
        step(fails: true)
        step()
        step()
        #expect(count == 3)
    }
}
