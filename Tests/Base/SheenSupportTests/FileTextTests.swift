import Foundation
import SheenSupport
import Testing

struct FileTextTests {
    private func reading<Value>(_ bytes: Data, with read: (String) throws -> Value) throws -> Value {
        let folder = try TemporaryFolder()
        try AtomicFile.write(bytes, to: folder.path + "/a")
        return try read(folder.path + "/a")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian])
    func aByteOrderMarkGivesTheEncoding(encoding: String.Encoding) throws {
        #expect(try reading(#require("\u{FEFF}é😀\r\n".data(using: encoding)), with: fileText) == "é😀\r\n")
    }

    @Test(arguments: ["", "é😀"]) func anyOtherFileIsUTF8(text: String) throws {
        #expect(try reading(Data(text.utf8), with: fileText) == text)
    }

    @Test(arguments: [([65, 10, 10, 0xE9], "line 3 is not UTF-8"), ([65, 0, 66, 0], "without a byte order mark")])
    func otherEncodingsAreRefused(bytes: [UInt8], cause: String) {
        let error = #expect(throws: SheenError.self) { try reading(Data(bytes), with: fileText) }
        #expect(error?.description.contains(cause) == true)
    }

    @Test(arguments: [
        ("/no/such", "no such file or directory"), ("/", "it is not a regular file"),
        ("/dev/zero", "it is not a regular file"),
    ])
    func whatIsNoFileIsRefused(path: String, cause: String) {
        #expect(throws: SheenError("cannot read '\(path)': \(cause)")) { try fileText(atPath: path) }
    }

    @Test(arguments: [
        ("{\"sizes\":\n[1 2]}", "line 2"), ("{}", "'sizes' is missing"),
        (#"{"sizes": [1, "2"]}"#, "'sizes/1' is of the wrong type"),
    ])
    func faultsInJSONAreLocated(text: String, cause: String) {
        struct Document: Decodable { let sizes: [Int] }
        let error = #expect(throws: SheenError.self) {
            try reading(Data(text.utf8)) { try fileJSON(Document.self, atPath: $0) }
        }
        #expect(error?.description.contains(cause) == true)
    }
}
