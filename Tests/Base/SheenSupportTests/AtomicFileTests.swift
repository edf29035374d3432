import Foundation
import SheenSupport
import Testing

struct AtomicFileTests {
    @Test func leavesTheOldFileUntilCommitted() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("old", to: "a")
        do {
            let abandoned = try AtomicFile(path: path)
            try abandoned.append([1, 2] as [UInt8])
        }
        #expect(try fileContents(atPath: path) == Array("old".utf8))
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["a"])
    }

    @Test func keepsLinksAndPermissions() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("old", to: "a")
        chmod(path, 0o600)
        symlink(path, folder.path + "/link")
        try AtomicFile.write([7] as [UInt8], to: folder.path + "/link")
        #expect(try fileContents(atPath: path) == [7])
        #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
    }

    @Test func saysWhyItCannotWrite() throws {
        let folder = try TemporaryFolder()
        let (path, missing) = (folder.path, folder.path + "/no/a")
        #expect(throws: SheenError("cannot write '\(missing)': no such file or directory")) {
            try AtomicFile(path: missing)
        }
        #expect(throws: SheenError("cannot write '\(path)': it is not a regular file")) { try AtomicFile(path: path) }
    }
}
