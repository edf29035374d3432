import Foundation

/// The text of a file that is in UTF-8, or that starts with a byte order mark.
package func fileText(atPath path: String) throws -> String {
    guard access(path, R_OK) == 0 else { throw SheenError(cannot: "read", path) }
    var encoding: String.Encoding = .utf8
    do {
        return try String(contentsOfFile: path, usedEncoding: &encoding)
    } catch CocoaError.fileReadUnknownStringEncoding, CocoaError.fileReadCorruptFile {
        throw SheenError("cannot read '\(path)': it is not in UTF-8, and has no byte order mark")
    } catch {
        throw SheenError("cannot read '\(path)': \(error.localizedDescription)")
    }
}
