@_exported import EventKit
import ServiceViews
@_exported import UIKit

/// How the user has left the editor.
public enum EKEventEditViewAction: Int, Sendable {
    case canceled, saved, deleted
}

/// Unavailable: hears that editing was cancelled.
@MainActor @preconcurrency
public protocol EKEventEditViewDelegate: NSObjectProtocol {
    func eventEditViewController(_ controller: EKEventEditViewController, didCompleteWith action: EKEventEditViewAction)
}

/// Unavailable: a placeholder that can be closed.
open class EKEventEditViewController: UIViewController {
    public weak var editViewDelegate: (any EKEventEditViewDelegate)?
    public var eventStore: EKEventStore!
    public var event: EKEvent?

    open override func loadView() {
        loadPlaceholder(for: calendarService, systemImage: "calendar") { [weak self] in
            guard let self else { return }
            editViewDelegate?.eventEditViewController(self, didCompleteWith: .canceled)
        }
    }
}
