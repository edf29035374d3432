/// Where copied text goes.
@MainActor
package protocol Clipboard: AnyObject {
    var text: String? { get set }
}

/// A clipboard that no other program sees, for hosts with no desktop.
package final class PrivateClipboard: Clipboard {
    package var text: String?

    package init() {}
}
