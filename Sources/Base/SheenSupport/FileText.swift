import Foundation

/// The text of a file that is in UTF-8, or that starts with a byte order mark.
package func fileText(atPath path: String) throws -> String {
    func refusal(_ cause: String) -> SheenError { SheenError("cannot read '\(path)': \(cause)") }
    var status = stat()
    guard stat(path, &status) == 0, access(path, R_OK) == 0 else { throw SheenError(cannot: "read", path) }
    guard status.st_mode & S_IFMT == S_IFREG else { throw refusal("it is not a regular file") }
    guard status.st_size <= 256 << 20 else { throw refusal("it is larger than 256 MiB") }

    var encoding: String.Encoding = .utf8
    let text: String
    do {
        text = try String(contentsOfFile: path, usedEncoding: &encoding)
    } catch CocoaError.fileReadCorruptFile {
        let lines: [ArraySlice<UInt8>] = try fileContents(atPath: path).split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let index: Int = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
        throw refusal("line \(index + 1) is not UTF-8; save the file as UTF-8")
    } catch {
        throw refusal(error.localizedDescription)
    }
    guard !text.utf8.contains(0) else {
        throw refusal("it holds zero bytes, as UTF-16 without a byte order mark does; save the file as UTF-8")
    }
    return text
}
