import SheenViews

/// A binding of the app's that both steers a scroll view and hears where the user has taken it.
struct PositionLink {
    enum Value: Equatable {
        case none
        /// Wherever the user has put it.
        case user
        case view(AnyHashable, anchor: UnitPoint?)
        case edge(Edge)
        case offset(x: CGFloat?, y: CGFloat?)

        var isView: Bool { if case .view = self { true } else { false } }
    }

    let value: Value
    /// Returns the value for where the scroll view is now, and the action that writes it to the binding.
    let read: @MainActor (ScrollController) -> (value: Value, write: () -> Void)?
}

extension ScrollController {
    func followBoundPosition() {
        guard let value = options.position?.value, value != seen.position else { return }
        let animation = seen.position == nil ? nil : frameBox?.node?.transaction.animation
        let isEcho = value == seen.reportedPosition
        (seen.position, seen.reportedPosition) = (value, nil)
        guard !isEcho else { return }
        switch value {
        case .none, .user: return
        case .view(let id, let anchor): scroll(toViewWith: id, anchor: anchor, animation: animation)
        case .offset(let x, let y): scroll(to: .offset(x: x, y: y), animation: animation)
        case .edge(let edge): scroll(to: .init(edge), animation: animation)
        }
        seen.isMovedByUser = false
    }

    /// Waits until layout has settled, when the rows in view are built.
    func reportPosition() {
        guard seen.isMovedByUser, options.position != nil else { return }
        graph.performLater { [self] in
            guard seen.isMovedByUser, let (value, write) = options.position?.read(self) else { return }
            seen.isMovedByUser = false
            guard value != seen.position else { return }
            seen.reportedPosition = value
            write()
        }
    }

    func targetID<ID>(at anchor: UnitPoint?, as type: ID.Type) -> ID? {
        target(at: anchor ?? .topLeading)?.id(as: type)
    }
}

/// Reads the binding in a body of its own, so that the app's need not depend on it.
struct PositionModifier: ViewModifier {
    let makeLink: @MainActor () -> PositionLink

    func body(content: Content) -> some View {
        let link = makeLink()
        return content.scrollOptions { $0.position = link }
    }
}

extension Box {
    /// The nearest of the box's explicit ids that is of a type.
    func id<ID>(as type: ID.Type) -> ID? { explicitIDs.lazy.compactMap { $0.base as? ID }.first }
}
