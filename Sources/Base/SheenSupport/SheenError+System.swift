import Foundation

extension SheenError {
    /// A failed system call, as in "cannot read 'a.png': no such file or directory".
    package init(cannot action: String, _ path: String, code: Int32 = errno) {
        let reason = String(cString: strerror(code))
        self.init("cannot \(action) '\(path)': \(reason.prefix(1).lowercased())\(reason.dropFirst())")
    }
}
