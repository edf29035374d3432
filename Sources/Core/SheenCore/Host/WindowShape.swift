import CoreGraphics

/// What views can learn of their window. It is coarse, so that resizing runs few bodies.
@MainActor
package final class WindowShape {
    /// Whether the horizontal size class is compact, as on an upright phone.
    package let isNarrow: Cell<Bool> = Cell(true)
    /// Whether the vertical size class is compact, as on a phone on its side.
    package let isLow: Cell<Bool> = Cell(false)
    /// Whether it is narrower than a standard phone, so that margins are smaller.
    package let isSlim: Cell<Bool> = Cell(false)
    package let device: Cell<Device?> = Cell(nil)

    func follow(_ proposal: ProposedViewSize?, on device: Device?) {
        let size: CGSize = proposal?.replacingUnspecifiedDimensions(by: Self.unsized) ?? Self.unsized
        isNarrow.value = Self.isNarrow(size, on: device)
        isSlim.value = proposal?.width.map { Breadth($0) != .standard } ?? false
        isLow.value = Self.isLow(size)
        self.device.value = device
    }

    private static let unsized: CGSize = CGSize(width: 0, height: CGFloat.infinity)

    /// On their sides, only the large phones are wide.
    package nonisolated static func isNarrow(_ size: CGSize, on device: Device?) -> Bool {
        size.width < 700 || (device?.size.width ?? .infinity) < 414
    }

    package nonisolated static func isLow(_ size: CGSize) -> Bool { size.height < 450 }
}

/// The widths at which iOS changes its margins.
package enum Breadth: Sendable {
    case smallest, slim, standard

    package init(_ width: CGFloat) { self = width <= 320 ? .smallest : width < 390 ? .slim : .standard }
}

extension EnvironmentValues {
    private enum WindowShapeKey: EnvironmentKey {
        static var defaultValue: WindowShape? { nil }
    }

    private enum ControllerBreadthKey: EnvironmentKey {
        static var defaultValue: Cell<Breadth>? { nil }
    }

    /// That of the nearest hosting controller.
    package var controllerBreadth: Cell<Breadth>? {
        get { self[ControllerBreadthKey.self] }
        set { self[ControllerBreadthKey.self] = newValue }
    }

    package internal(set) var windowShape: WindowShape? {
        get { self[WindowShapeKey.self] }
        set { self[WindowShapeKey.self] = newValue }
    }
}
