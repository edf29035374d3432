import Foundation

/// A failure whose message is ready to be shown to the user.
package struct SheenError: LocalizedError, CustomStringConvertible, Equatable {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }

    package var errorDescription: String? { description }
}
