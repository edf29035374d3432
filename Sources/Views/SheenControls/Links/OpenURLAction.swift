/// Opens a URL: by default in the desktop's browser or mail program.
@MainActor @preconcurrency
public struct OpenURLAction {
    /// What a handler has done with a URL.
    public struct Result: Sendable {
        fileprivate enum Outcome {
            case handled, discarded
            case passedOn(URL?)
        }

        fileprivate let outcome: Outcome

        public static let handled: Result = Result(outcome: .handled)
        public static let discarded: Result = Result(outcome: .discarded)
        /// The desktop is to open the URL.
        public static let systemAction: Result = Result(outcome: .passedOn(nil))

        /// The desktop is to open another URL.
        public static func systemAction(_ url: URL) -> Result { Result(outcome: .passedOn(url)) }
    }

    private let handler: @MainActor (URL) -> Result

    /// An action that asks `handler` first.
    @preconcurrency public nonisolated init(handler: @escaping @MainActor (URL) -> Result) {
        self.handler = handler
    }

    /// Opens `url`.
    public func callAsFunction(_ url: URL) {
        self(url) { _ in }
    }

    /// Opens `url`, and reports whether anything accepted it.
    public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
        switch handler(url).outcome {
        case .handled: completion(true)
        case .discarded: completion(false)
        case .passedOn(let other): completion(DesktopOpener().open(other ?? url))
        }
    }
}

extension EnvironmentValues {
    private enum OpenURLKey: EnvironmentKey {
        static var defaultValue: OpenURLAction { OpenURLAction { _ in .systemAction } }
    }

    /// The action that links use.
    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set {
            self[OpenURLKey.self] = newValue
            linkOpener = { newValue($0) }
        }
    }
}
