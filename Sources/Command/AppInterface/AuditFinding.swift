/// Something in a snapshot that would keep some users out.
package struct AuditFinding: Codable, Sendable {
    package let message: String
    /// Whether it only falls short of the ideal, and so fails nothing.
    package let isMinor: Bool

    package init(message: String, isMinor: Bool) {
        self.message = message
        self.isMinor = isMinor
    }
}
