import SheenTesting
import SheenViews
import Testing
import UIKit

@MainActor
struct LayerTests {
    private let view = UIView()

    private func add<Layer: CALayer>(_ layer: Layer, color: UIColor? = .red) -> Layer {
        layer.frame = CGRect(x: 100, y: 100, width: 100, height: 100)
        layer.backgroundColor = color?.cgColor
        view.layer.addSublayer(layer)
        return layer
    }

    @Test func theFrameFollowsTheAnchorAndTheTransform() {
        let layer = add(CALayer())
        layer.anchorPoint = .zero
        layer.transform = CATransform3DMakeScale(2, 3, 1)
        #expect(layer.frame == CGRect(x: 150, y: 150, width: 200, height: 300))
        #expect(layer.convert(CGPoint(x: 10, y: 10), to: view.layer) == CGPoint(x: 170, y: 180))
        #expect(view.layer.hitTest(CGPoint(x: 340, y: 440)) === layer)
    }

    @Test func cornersBordersMasksAndShadowsAreDrawn() throws {
        let layer = add(CALayer())
        (layer.cornerRadius, layer.maskedCorners) = (50, .layerMinXMinYCorner)
        (layer.borderWidth, layer.borderColor) = (5, UIColor.blue.cgColor)
        (layer.shadowOpacity, layer.shadowRadius, layer.shadowOffset) = (1, 0, CGSize(width: 20, height: 0))
        let host = TestHost(showing: view)
        #expect(try [host.color(103, 103), host.color(197, 150), host.color(150, 150)] == [white, blue, red])
        #expect(try host.color(210, 180) == [0, 0, 0])
        let mask = CAShapeLayer()
        mask.path = CGPath(rect: CGRect(x: 0, y: 50, width: 100, height: 50), transform: nil)
        layer.mask = mask
        #expect(try [host.color(150, 140), host.color(150, 160)] == [white, red])
    }

    @Test func aChangeIsAnimatedOnceTheLayerIsOnScreen() {
        let layer = add(CALayer())
        let host = TestHost(showing: view)
        #expect(layer.animationKeys() == nil)
        var isDone = false
        CATransaction.begin()
        CATransaction.setAnimationDuration(1)
        CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
        CATransaction.setCompletionBlock { isDone = true }
        layer.position.x = 250
        CATransaction.commit()
        host.advance(by: 0.25)
        #expect(isNear(layer.presentation()?.position.x, 175) && !isDone)
        #expect(host.settle() && isDone && layer.animationKeys() == nil)
    }

    @Test func keyPathsRepeatsAndGroupsFollowTheirTiming() throws {
        let layer = add(CALayer())
        let (turn, move, group) = (
            CABasicAnimation(keyPath: "transform.rotation"), CAKeyframeAnimation(keyPath: "position.x"),
            CAAnimationGroup()
        )
        (turn.fromValue, turn.toValue) = (0, 2 * Double.pi)
        (move.values, move.keyTimes, move.isAdditive) = ([0, 40, 0], [0, 0.5, 1], true)
        (group.animations, group.duration, group.autoreverses, group.repeatCount) = ([turn, move], 1, true, 2)
        layer.add(group, forKey: "both")
        let host = TestHost(showing: view)
        host.advance(by: 1.875)
        let shown = try #require(layer.presentation())
        #expect(
            isNear(shown.value(forKeyPath: "transform.rotation.z") as? CGFloat, .pi / 4)
                && isNear(shown.position.x, 160))
        host.advance(by: 2.2)
        #expect(layer.animation(forKey: "both") == nil && host.isIdle)
    }

    /// With a mass of 1, a stiffness of 100 and a damping of 20, x(t) = 1 - (1 + 10 t) exp(-10 t).
    @Test func aSpringFollowsItsEquation() {
        let (layer, spring) = (add(CALayer()), CASpringAnimation(keyPath: "cornerRadius"))
        (spring.fromValue, spring.toValue, spring.damping, spring.duration) = (0, 10, 20, 2)
        layer.add(spring, forKey: nil)
        let host = TestHost(showing: view)
        host.advance(by: 0.2)
        #expect(isNear(layer.presentation()?.cornerRadius, 10 * (1 - 3 * exp(-2))))
    }

    @Test func aLayerWithNoSpeedIsScrubbedByItsOffset() {
        let (layer, fade) = (add(CALayer()), CABasicAnimation(keyPath: "opacity"))
        (fade.toValue, fade.duration, layer.speed) = (0, 2, 0)
        layer.add(fade, forKey: nil)
        let host = TestHost(showing: view)
        host.advance(by: 5)
        layer.timeOffset = 0.5
        host.update()
        #expect(layer.presentation()?.opacity == 0.75 && host.isIdle)
    }

    @Test func valuesOfEveryFormAreUnderstood() {
        let layer = CALayer()
        layer.setValue(NSValue(caTransform3D: CATransform3DMakeScale(2, 2, 2)), forKey: "transform")
        layer.setValue(NSValue(cgPoint: CGPoint(x: 1, y: 2)), forKey: "position")
        layer.setValue(CGFloat(5), forKeyPath: "bounds.size.width")
        layer.setValue(Float(7), forKeyPath: "transform.translation.y")
        #expect(layer.frame == CGRect(x: -4, y: 9, width: 10, height: 0))
    }

    @Test func shapesGradientsAndCopiesAreDrawn() throws {
        let shape = add(CAShapeLayer(), color: nil)
        let path = CGMutablePath()
        path.addLines(between: [.zero, CGPoint(x: 100, y: 0)])
        (shape.path, shape.strokeColor, shape.lineWidth, shape.strokeEnd) = (path, UIColor.red.cgColor, 10, 0.5)
        let gradient = add(CAGradientLayer(), color: nil)
        (gradient.colors, gradient.position.x) = ([CGColor.black, CGColor.white], 50)
        let (copies, dot) = (CAReplicatorLayer(), CALayer())
        (dot.frame, dot.backgroundColor) = (CGRect(x: 0, y: 0, width: 10, height: 10), .white)
        (copies.instanceCount, copies.instanceGreenOffset, copies.instanceBlueOffset) = (3, -0.5, -0.5)
        copies.instanceTransform = CATransform3DMakeTranslation(20, 0, 0)
        copies.addSublayer(dot)
        view.layer.addSublayer(copies)
        let host = TestHost(showing: view)
        #expect(try [host.color(140, 100), host.color(160, 100), host.color(45, 5)] == [red, white, red])
        #expect(try abs(host.color(50, 125)[0] - 65) <= 2)
    }

    @Test func particlesFlyAtTheirVelocityAndDie() throws {
        let (emitter, cell) = (add(CAEmitterLayer(), color: nil), CAEmitterCell())
        cell.contents =
            UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image {
                UIColor.white.setFill()
                $0.fill(CGRect(x: 0, y: 0, width: 10, height: 10))
            }.cgImage
        (cell.birthRate, cell.lifetime, cell.velocity, cell.color) = (20, 1, 100, UIColor.blue.cgColor)
        emitter.emitterCells = [cell]
        let host = TestHost(showing: view)
        host.advance(by: 2)
        #expect(try [host.color(190, 100), host.color(210, 100)] == [blue, white])
        emitter.birthRate = 0
        #expect(try host.settle(limit: 2) && host.color(190, 100) == white)
    }

    @Test func renderingTakesSwiftUIsViewsAlongAndFollowsTheContext() throws {
        let controller = UIHostingController(
            rootView: VStack(spacing: 0) {
                Color(UIColor.red)
                Color(UIColor.blue)
            })
        controller.view.frame = CGRect(x: 0, y: 0, width: 2, height: 2)
        let context = try #require(
            CGContext(
                data: nil, width: 2, height: 2, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
        controller.view.layer.render(in: context)
        #expect(context.makeImage()?.pixels.prefix(4) == [0, 0, 255, 255])
        let upright = UIGraphicsImageRenderer(bounds: controller.view.bounds).image {
            controller.view.layer.render(in: $0.cgContext)
        }
        #expect(upright.cgImage?.pixels.prefix(4) == [255, 0, 0, 255])
    }

    @Test func aDisplayLinkFollowsTheFrames() {
        let (host, journal) = (TestHost(showing: view), Journal())
        let link = CADisplayLink(target: journal, selector: Selector(Journal.first))
        link.preferredFramesPerSecond = 20
        link.add(to: .main, forMode: .common)
        host.advance(by: 1)
        #expect(journal.take().count == 21 && isNear(link.timestamp, CACurrentMediaTime()))
        link.invalidate()
        #expect(host.settle() && journal.take() == [])
    }

    @Test func viewAnimationsAddUpAndReportTheirEnds() {
        let box = view.add(UIView(), 0, 0, 10, 10)
        let (host, journal) = (TestHost(showing: view), Journal())
        UIView.animate(withDuration: 1, options: .curveLinear) {
            (box.center.x, box.alpha) = (105, 0)
        } completion: {
            journal.note("a \($0)")
        }
        host.advance(by: 0.5)
        UIView.animate(withDuration: 1, options: .curveLinear) {
            (box.center.x, box.alpha) = (205, 1)
        } completion: {
            journal.note("b \($0)")
        }
        host.advance(by: 0.25)
        #expect(isNear(box.layer.presentation()?.position.x, 5 + 75 + 25) && box.layer.presentation()?.opacity == 0.625)
        #expect(host.settle() && journal.take() == ["a false", "b true"])
    }

    @Test func anAnimatorIsScrubbedAndReversed() {
        let box = view.add(UIView(), 0, 0, 10, 10)
        let host = TestHost(showing: view)
        let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { box.center.x = 105 }
        animator.fractionComplete = 0.3
        host.advance(by: 2)
        #expect(isNear(box.layer.presentation()?.position.x, 35))
        animator.isReversed = true
        animator.startAnimation()
        #expect(host.settle() && box.center.x == 5 && animator.state == .inactive)
    }

    /// Work that doubled with each level would never end.
    @Test func searchesGoDownADeepTreeOnce() {
        let root = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
        let leaf = (0..<60).reduce(root) { parent, _ in parent.add(UIView(), 0, 0, 10, 10) }
        leaf.tag = 7
        #expect(root.viewWithTag(7) === leaf)
        #expect(root.layer.hitTest(CGPoint(x: 5, y: 5)) === leaf.layer)
    }
}
