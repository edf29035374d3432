import SheenViews

/// The sorts of field whose submission an action listens for.
public struct SubmitTriggers: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    /// Text fields and secure fields.
    public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)
    /// Search fields.
    public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

extension EnvironmentValues {
    private enum ListenersKey: EnvironmentKey {
        static var defaultValue: [(triggers: SubmitTriggers, action: () -> Void)] { [] }
    }

    private enum TriggerKey: EnvironmentKey {
        static var defaultValue: SubmitTriggers { .text }
    }

    /// Outermost first.
    fileprivate var submitListeners: [(triggers: SubmitTriggers, action: () -> Void)] {
        get { self[ListenersKey.self] }
        set { self[ListenersKey.self] = newValue }
    }

    /// What sort of field a field here is. A search bar sets it.
    package var submitTrigger: SubmitTriggers {
        get { self[TriggerKey.self] }
        set { self[TriggerKey.self] = newValue }
    }

    /// What Return in a field does, innermost first.
    package var submitActions: [() -> Void] {
        submitListeners.reversed().filter { $0.triggers.contains(submitTrigger) }.map(\.action)
    }
}

extension View {
    /// Calls `action` when Return is pressed in a field inside this view.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        modifyingEnvironment { $0.submitListeners.append((triggers, action)) }
    }

    /// Keeps submissions inside this view from reaching the actions outside it.
    public func submitScope(_ isBlocking: Bool = true) -> some View {
        modifyingEnvironment { if isBlocking { $0.submitListeners = [] } }
    }
}
