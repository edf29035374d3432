import Foundation
import Metal
import SheenDisplay
import SheenSupport

/// Opens the default device and reads the painter's shaders on another thread, while an app makes its first views.
package final class PainterStart: ShaderPreparer {
    private let memo: Memo<Bool, Pipelines> = Memo()

    package init() {
        // Nearly every first frame has text.
        let text = Variant(coverage: .atlas, brush: .color, blending: .sourceOver)
        Thread.detachNewThread { _ = try? self.pipelines.pipeline(for: text) }
    }

    /// It waits until they are there.
    var pipelines: Pipelines {
        get throws { try memo.value(for: true) { try Pipelines(device: requireSystemDefaultDevice()) } }
    }

    package func prepare(_ pass: ShaderPass) throws { try pipelines.prepare(pass) }
    package func prepare(_ pass: TransitionPass) throws { try pipelines.prepare(pass) }
    package func prepare(_ call: ShaderCall, as use: ShaderUse) throws { try pipelines.prepare(call, as: use) }
}
