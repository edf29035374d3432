import SheenTesting
import SwiftUI
import Testing

@MainActor
struct CanvasCompositingTests {
    /// Half-clear blue over the right half of red and beyond it, on white. Porter and Duff's formulas give the colours.
    @Test(arguments: [
        (GraphicsContext.BlendMode.copy, [128, 128, 255], [128, 128, 255]),
        (.sourceIn, [128, 128, 255], [255, 255, 255]),
        (.destinationIn, [255, 128, 128], [255, 255, 255]),
        (.destinationAtop, [255, 128, 128], [128, 128, 255]),
    ])
    func modesThatErase(mode: GraphicsContext.BlendMode, both: [Int], sourceAlone: [Int]) throws {
        let canvas = Canvas { context, _ in
            context.fill(Path(CGRect(x: 0, y: 0, width: 60, height: 100)), with: .color(.rgb(1, 0, 0)))
            context.blendMode = mode
            context.fill(Path(CGRect(x: 30, y: 0, width: 60, height: 100)), with: .color(.rgb(0, 0, 1).opacity(0.5)))
        }
        let image = try picture(of: canvas.background(Color.white))
        #expect(image[15, 50].isNear(255, 0, 0))
        #expect(image[45, 50].isNear(both[0], both[1], both[2]))
        #expect(image[75, 50].isNear(sourceAlone[0], sourceAlone[1], sourceAlone[2]))
    }
}
