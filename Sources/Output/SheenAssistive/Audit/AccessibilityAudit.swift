import SheenControls
import SheenViews

/// Looks over a frame for what would keep some users out.
@MainActor
package struct AccessibilityAudit {
    package struct Finding: Equatable {
        package let message: String
        /// Whether it only falls short of the ideal, as Apple's own secondary text does.
        package var isMinor: Bool = false
    }

    /// At fewer pixels to a point, thin letters never reach their own colour.
    package static let leastScale: CGFloat = 3
    private static let leastTarget: CGFloat = 44
    private static let controls: Set<Semantics.Role?> = [
        .button, .link, .toggle, .slider, .stepper, .textField, .picker, .menu, .tab,
    ]

    private let root: Box
    private let picture: CGImage

    /// `picture` shows the whole of `root`.
    package init(of root: Box, picture: CGImage) {
        self.root = root
        self.picture = picture
    }

    /// In reading order.
    package var findings: [Finding] { root.semanticOutline.reachable.flatMap { check($0, within: []) } }

    private func check(_ node: SemanticNode, within outer: [SemanticNode]) -> [Finding] {
        let frame: CGRect = node.box.drawnFrame
        var found: [Finding?] = []
        if frame.intersects(root.bounds), Self.controls.contains(node.semantics.role) {
            found += [checkLabel(of: node), checkSize(of: node, within: outer)]
        }
        if node.children.isEmpty {
            let isEnabled: Bool = (outer + [node]).allSatisfy(\.semantics.isEnabled)
            for case let box as ElementBox<TextElement> in node.box.descendants
            where box.drawnFrame.intersects(root.bounds) {
                found += [checkFit(of: box), isEnabled ? checkContrast(of: box) : nil]
            }
        }
        return found.compactMap(\.self) + node.children.reachable.flatMap { check($0, within: outer + [node]) }
    }

    private func checkLabel(of node: SemanticNode) -> Finding? {
        let label: String = node.semantics.label ?? ""
        let isPaired: Bool = node.semantics.details.contains {
            if case .relation(.labelled, _) = $0 { true } else { false }
        }
        if label.allSatisfy(\.isWhitespace), !isPaired { return Finding(message: "\(name(of: node)) has no label") }
        let isImageName: Bool = node.children.contains {
            $0.semantics.role == .image && $0.semantics.label == label && !label.contains(" ")
                && label.contains(where: "._".contains)
        }
        return isImageName ? Finding(message: "\(name(of: node)) has no label but its image's name") : nil
    }

    /// An app cannot size what the system does: bars, menus, alerts, and the parts of standard controls.
    private func checkSize(of node: SemanticNode, within outer: [SemanticNode]) -> Finding? {
        let context: ControlContext? = node.box.node?.environment.controlContext
        let isStandard: Bool = ![.button, .link, .menu].contains(node.semantics.role) && node.box.controlKind != nil
        guard !isStandard, node.semantics.role != .textField, node.semantics.isEnabled, context != .toolbar,
            context != .menu,
            !outer.contains(where: { Self.controls.contains($0.semantics.role) || $0.semantics.form == .menuBar })
        else { return nil }
        // A row takes the taps of a button that is all of it.
        let row: SemanticNode? = outer.last.flatMap {
            $0.semantics.form == .row && $0.box.innermost === node.box.innermost ? $0 : nil
        }
        let size: CGSize = (row ?? node).box.drawnFrame.size
        guard min(size.width, size.height).rounded() < Self.leastTarget else { return nil }
        return Finding(
            message: "\(name(of: node)) is \(whole(size.width)) by \(whole(size.height)) points, which is under 44")
    }

    private func checkFit(of box: ElementBox<TextElement>) -> Finding? {
        guard box.semantics != nil else { return nil }
        if box.element.shownLayout(box)?.isTruncated == true {
            return Finding(message: "\(name(of: box)) is cut short")
        }
        let isInside: Bool = root.bounds.insetBy(dx: -1, dy: -1).contains(box.drawnFrame)
        guard !isInside, !box.enclosingScrollers.contains(where: { _ in true }) else { return nil }
        return Finding(message: "\(name(of: box)) is cut by the edge of the screen")
    }

    /// The limits are WCAG's, with what Apple's guidelines count as large.
    private func checkContrast(of box: ElementBox<TextElement>) -> Finding? {
        let frame: CGRect = box.drawnFrame
        // Text that has been scrolled under a bar is not meant to be read.
        let isInView: Bool = box.enclosingScrollers.allSatisfy {
            $0.viewportBox?.drawnFrame.insetBy(dx: -1, dy: -1).contains(frame) != false
        }
        guard isInView, box.semantics?.label?.contains(where: { $0.isLetter || $0.isNumber }) == true,
            let ratio = picture.contrast(in: frame, of: root.bounds.size)
        else { return nil }
        let font: FontDescription? = box.element.text.runs.first?.font
        let needed: Double = font.map { $0.size >= 18 || $0.weight >= 700 } == true ? 3 : 4.5
        guard ratio < needed else { return nil }
        let figures: String = String(format: "%.1f, which is under %g", (ratio * 10).rounded(.down) / 10, needed)
        return Finding(message: "\(name(of: box)) has a contrast of \(figures)", isMinor: ratio >= 3)
    }

    private func name(of node: SemanticNode) -> String {
        name(node.semantics.role?.rawValue ?? "view", node.semantics.label ?? node.semantics.identifier, at: node.box)
    }

    private func name(of text: ElementBox<TextElement>) -> String { name("text", text.semantics?.label, at: text) }

    private func name(_ kind: String, _ label: String?, at box: Box) -> String {
        let words: String = (label ?? "").split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let title: String = words.isEmpty ? "" : " '\(words.count > 40 ? words.prefix(39) + "…" : words)'"
        return "the \(kind)\(title) at \(whole(box.drawnFrame.minX)),\(whole(box.drawnFrame.minY))"
    }

    private func whole(_ length: CGFloat) -> String { String(format: "%.0f", Double(length)) }
}
