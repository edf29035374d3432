import SheenSupport
import SheenViews
import SheenWindow

/// Which of an app's scenes a window is for.
enum WindowRequest: Hashable {
    case first, settings
    case other(id: String?, value: AnyHashable?)

    var value: AnyHashable? { if case .other(_, let value) = self { value } else { nil } }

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

    struct Root: View {
        let request: WindowRequest

        var body: some View { SubviewReader(scenes.value) { $0.first }.environment(\.windowRequest, request) }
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
            for (request, controller) in controllers where isMeant(request) { controller.close() }
            if isMeant(.first) { WindowController.open.first?.close() }
        }
    }
}
