import AppInterface
import SheenAssistive
import SwiftUI

extension SceneHost {
    /// Writes the findings of an accessibility audit, which draws the frame again at a scale of its own.
    func audit(to path: String) throws {
        traits.scale = max(traits.scale, AccessibilityAudit.leastScale)
        host.update(at: host.graph.clock.time)
        let picture: CGImage = try Offscreen.image(of: self, isOpaque: true)
        let findings: [AccessibilityAudit.Finding] =
            host.rootBox.map { AccessibilityAudit(of: $0, picture: picture).findings } ?? []
        try findings.map { AuditFinding(message: $0.message, isMinor: $0.isMinor) }.jsonData().write(
            to: URL(fileURLWithPath: path))
    }
}
