/// A screen or a presentation, as the views inside it know it.
@MainActor
package protocol Dismissible: AnyObject, Sendable {
    func dismiss()
}

/// Closes the sheet, popover, pushed screen or further window that a view is in.
public struct DismissAction: Sendable {
    fileprivate let target: (any Dismissible)?

    /// Closes it. Elsewhere nothing happens.
    @MainActor @preconcurrency public func callAsFunction() {
        target?.dismiss()
    }
}

/// Whether a view is in something that can be closed.
public struct PresentationMode {
    fileprivate let target: (any Dismissible)?

    /// Whether the view is in a sheet, a popover or a pushed screen.
    public var isPresented: Bool { target != nil }

    /// Closes it.
    public mutating func dismiss() {
        MainThread.run { [target] in target?.dismiss() }
    }
}

extension EnvironmentValues {
    private enum DismissibleKey: EnvironmentKey {
        static var defaultValue: (any Dismissible)? { nil }
    }

    package var dismissible: (any Dismissible)? {
        get { self[DismissibleKey.self] }
        set { self[DismissibleKey.self] = newValue }
    }

    /// Closes the sheet, popover or pushed screen that the view is in.
    public var dismiss: DismissAction { DismissAction(target: dismissible) }

    /// Whether the view is in a sheet, a popover or a pushed screen.
    public var isPresented: Bool { dismissible != nil }

    /// The older form of ``dismiss`` and ``isPresented``.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(target: dismissible)) }
}
