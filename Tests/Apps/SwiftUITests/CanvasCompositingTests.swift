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

    /// From black to white over 20 points. In sRGB, Oklab's quarters are 34 and 174, and half the light is 188.
    @Test(arguments: [
        (GraphicsContext.GradientOptions.repeat, 25, 34), (.mirror, 25, 174), (.mirror, 45, 34), (.init(), 25, 255),
        (.linearColor, 10, 188),
    ])
    func gradientOptions(options: GraphicsContext.GradientOptions, x: Int, grey: Int) throws {
        let canvas = Canvas { context, size in
            let shading = GraphicsContext.Shading.linearGradient(
                Gradient(colors: [.rgb(0, 0, 0), .rgb(1, 1, 1)]), startPoint: CGPoint(x: 0.5, y: 0),
                endPoint: CGPoint(x: 20.5, y: 0), options: options)
            context.fill(Path(CGRect(origin: .zero, size: size)), with: shading)
        }
        #expect(try picture(of: canvas)[CGFloat(x), 50].isNear(grey, grey, grey))
    }

    @Test(arguments: [(GraphicsContext.BlendMode.normal, 0), (.plusLighter, 255)])
    func aShadowCanLieAboveItsCaster(mode: GraphicsContext.BlendMode, red: Int) throws {
        let canvas = Canvas { context, _ in
            context.addFilter(.shadow(color: .rgb(0, 0, 1), radius: 0, x: 30, blendMode: mode, options: .shadowAbove))
            context.fill(Path(CGRect(x: 0, y: 0, width: 60, height: 100)), with: .color(.rgb(1, 0, 0)))
        }
        let image = try picture(of: canvas)
        #expect(image[15, 50].isNear(255, 0, 0) && image[45, 50].isNear(red, 0, 255))
    }
}
