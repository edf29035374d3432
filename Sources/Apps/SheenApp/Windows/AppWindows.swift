import SheenNavigation
import SheenStorage
import SheenSupport
import SheenViews
import SheenWindow

/// Which of an app's scenes a window is for.
enum WindowRequest: Hashable {
    case first, settings
    case other(id: String?, value: AnyHashable?)

    var value: AnyHashable? { if case .other(_, let value) = self { value } else { nil } }

    /// Names the window's `SceneStorage`, and is the same in every run.
    var storageName: String {
        switch self {
        case .first: return Persistence.firstScene
        case .settings: return "settings"
        case .other(let id, let value):
            let encoder = JSONEncoder()
            encoder.outputFormatting = .sortedKeys
            let json: Data? = (value?.base as? any Encodable).flatMap { try? encoder.encode($0) }
            let kind: String = value.map { "\(type(of: $0.base))" } ?? ""
            return digest(of: [id ?? "", kind, json?.base64EncodedString() ?? value?.description ?? ""])
        }
    }

    func isFor(id: String?, valueType: Any.Type?) -> Bool {
        guard case .other(let wanted, let value) = self else { return self == .first }
        return (wanted == nil || wanted == id) && value.map { type(of: $0.base) == valueType } != false
    }
}

extension EnvironmentValues {
    private enum WindowRequestKey: EnvironmentKey {
        static var defaultValue: WindowRequest { .first }
    }

    var windowRequest: WindowRequest {
        get { self[WindowRequestKey.self] }
        set { self[WindowRequestKey.self] = newValue }
    }
}

/// The windows that an app has opened after its first.
@MainActor
enum AppWindows {
    /// The app's body. Its state lives in the first window, which keeps this up to date.
    static let scenes: Cell<AnyView> = Cell(AnyView(EmptyView()))
    private static var controllers: [WindowRequest: WindowController] = [:]

    /// What `dismiss` acts on outside sheets and stacks. The first window has none: on iOS it does nothing there.
    private final class Closer: Dismissible {
        var request: WindowRequest?

        func dismiss() { AppWindows.close { [request] in $0 == request } }
    }

    struct Root: View {
        @Retained({ _ in Closer() }) private var closer: Closer
        let request: WindowRequest

        var body: some View {
            closer.request = request
            return SubviewReader(scenes.value) { $0.first }.environment(\.windowRequest, request)
                .environment(\.dismissible, closer)
                .environment(\.sceneName, request.storageName)
        }
    }

    /// It waits for the current update to end, since views ask for windows from within one.
    static func open(_ request: WindowRequest, warnsIfUndeclared: Bool = true) {
        Task {
            let sole = WindowController.open.first { $0.scene.windowSettings.soleRequest == request }
            if let controller = controllers[request] ?? sole { return controller.raise() }
            do {
                guard !WindowController.open.isEmpty else { throw SheenError("the app is not on a screen") }
                let controller = try WindowController(Root(request: request), needsDeclaration: true)
                controller.onClose = { controllers[request] = nil }
                controllers[request] = controller
            } catch {
                if warnsIfUndeclared { Log.warnOnce("cannot open another window: \(error)") }
            }
        }
    }

    static func close(where isMeant: @escaping @MainActor (WindowRequest) -> Bool) {
        Task {
            for (request, controller) in controllers where isMeant(request) { controller.requestClose() }
            if isMeant(.first) { WindowController.open.first?.requestClose() }
        }
    }
}
