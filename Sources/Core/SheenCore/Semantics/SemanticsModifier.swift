import CoreGraphics
import SheenDisplay

/// What one of Sheen's controls is to the containers that treat it specially. Unlike a role, no app can change it.
package enum ControlKind: Sendable {
    case button, picker, other
}

package struct SemanticsModifier: ElementModifier, Element {
    package static var impact: Impact { .data }

    package let semantics: Semantics?
    fileprivate let kind: ControlKind?
    /// Makes a view that the app has called a control a stop for Tab, with a ring of this colour.
    private let focusRing: RGBA?

    package init(semantics: Semantics, kind: ControlKind? = nil, focusRing: RGBA? = nil) {
        self.semantics = semantics
        self.kind = kind
        self.focusRing = focusRing
    }

    package func makeStorage() -> KeyboardStop? { nil }

    package func responder(_ box: ElementBox<Self>) -> (any Responder)? {
        guard focusRing != nil else { return nil }
        if box.storage == nil { box.storage = KeyboardStop(box: box) }
        return box.storage
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard let focusRing, box.storage?.showsRing == true else { return box.content }
        let outline: ShapeGeometry = .roundedRect(
            CGRect(origin: .zero, size: size).insetBy(dx: -4, dy: -4), CornerRadii(4), isContinuous: false)
        let ring = DisplayItem(DisplayNode(.shape(outline, .stroke(Pen(width: 3)), .color(focusRing))))
        return box.group([box.content, ring].compactMap(\.self))
    }
}

extension Box {
    package var controlKind: ControlKind? { (self as? ElementBox<SemanticsModifier>)?.element.kind }
}

extension View {
    package func semantics(_ semantics: Semantics) -> some View {
        modifier(SemanticsModifier(semantics: semantics))
    }
}
