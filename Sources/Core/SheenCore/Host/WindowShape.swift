/// What views can learn of their window's size. It is coarse, so that resizing runs few bodies.
@MainActor
package final class WindowShape {
    /// Whether the window is as narrow as an upright phone.
    package let isNarrow: Cell<Bool> = Cell(true)
    /// Whether it is as low as a phone on its side.
    package let isLow: Cell<Bool> = Cell(false)

    func follow(_ proposal: ProposedViewSize?) {
        isNarrow.value = (proposal?.width ?? 0) < 700
        isLow.value = (proposal?.height ?? .infinity) < 450
    }
}

extension EnvironmentValues {
    private enum WindowShapeKey: EnvironmentKey {
        static var defaultValue: WindowShape? { nil }
    }

    package internal(set) var windowShape: WindowShape? {
        get { self[WindowShapeKey.self] }
        set { self[WindowShapeKey.self] = newValue }
    }
}
