import SwiftUI

/// Unavailable: nobody is told of its shortcuts.
public protocol AppShortcutsProvider {
    @AppShortcutsBuilder static var appShortcuts: [AppShortcut] { get }
}

/// Unavailable: nobody is told of its shortcuts.
extension AppShortcutsProvider {
    public static func updateAppShortcutParameters() { shortcuts.report() }
}

/// Lists shortcuts.
public typealias AppShortcutsBuilder = _ListBuilder<AppShortcut>

/// Unavailable: an intent and what to say for it.
public struct AppShortcut: Sendable {
    public init<Intent: AppIntent>(
        intent: Intent, phrases: [AppShortcutPhrase<Intent>], shortTitle: LocalizedStringResource? = nil,
        systemImageName: String? = nil
    ) {}
}

/// A part of a phrase that the system fills in.
public enum AppShortcutPhraseToken: Sendable {
    case applicationName
}

/// The colour of an app's shortcuts.
public enum ShortcutTileColor: Sendable {
    case red, orange, tangerine, yellow, lime, teal, lightBlue, blue, navy, grape, purple, pink, grayBlue, grayGreen,
        grayBrown
}

/// Unavailable: what to say.
public struct AppShortcutPhrase<Intent: AppIntent>: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {}

        public mutating func appendInterpolation(_ token: AppShortcutPhraseToken) {}

        public mutating func appendInterpolation<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>) {}
    }

    public init(stringLiteral value: String) {}

    public init(stringInterpolation: StringInterpolation) {}
}

/// Unavailable: there is no Siri to tell of, so it takes no space.
public struct SiriTipView: View {
    public init(intent: some AppIntent, isVisible: Binding<Bool>? = nil) { shortcuts.report() }

    public var body: some View { EmptyView() }
}

/// Unavailable: there is no app to lead to, so it takes no space.
public struct ShortcutsLink: View {
    public init(action: @escaping () -> Void = {}) { shortcuts.report() }

    public var body: some View { EmptyView() }
}
