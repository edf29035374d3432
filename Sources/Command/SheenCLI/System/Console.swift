import Foundation
import SheenSupport

/// What to show of any error.
func message(for error: any Error) -> String {
    (error as? any LocalizedError)?.errorDescription ?? String(describing: error)
}

/// Writes a line to standard output, where a full disk is an error as for any file.
func printOutput(_ text: String) throws {
    let code = Array((text + "\n").utf8).withUnsafeBytes { writeAll($0, to: STDOUT_FILENO) }
    if code != 0 { throw SheenError(cannot: "write", "standard output", code: code) }
}
