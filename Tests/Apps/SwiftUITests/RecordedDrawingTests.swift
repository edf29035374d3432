import SheenTesting
import SwiftUI
import Testing

/// The figures are those of recordings from iOS 18, or of Apple's documentation.
@MainActor
@Suite struct RecordedDrawingTests {
    private let red = Color.rgb(1, 0, 0)
    private let green = Color.rgb(0, 1, 0)

    /// A black square on the left and a red one on the right, which share the middle fifth.
    private var overlap: some View {
        ZStack {
            Color.black.frame(width: 60).offset(x: -20)
            red.frame(width: 60).offset(x: 20)
        }
    }

    @Test func gradientsBlendInOklab() throws {
        func middle(_ style: some ShapeStyle) throws -> Snapshot.Pixel {
            try picture(of: Rectangle().fill(style), width: 401, height: 401)[200, 200]
        }
        let blend = try middle(LinearGradient(colors: [red, green], startPoint: .leading, endPoint: .trailing))
        #expect(blend.distance(to: Snapshot.Pixel(red: 208, green: 170, blue: 2)) <= 4)
        #expect(try middle(Gradient(colors: [red, green]).colorSpace(.device)).isNear(128, 128, 0))
    }

    @Test func opacityGoesToEachLeaf() throws {
        #expect(try picture(of: overlap.opacity(0.5))[50, 50].isNear(191, 64, 64))
        #expect(try picture(of: overlap.compositingGroup().opacity(0.5))[50, 50].isNear(255, 128, 128))
    }

    @Test func eachLeafCastsItsOwnShadow() throws {
        #expect(try picture(of: overlap.shadow(color: green, radius: 0, x: -10))[35, 50].isNear(0, 255, 0))
        let grouped = overlap.compositingGroup().shadow(color: green, radius: 0, x: -10)
        #expect(try picture(of: grouped)[35, 50].isNear(0, 0, 0))
    }

    @Test func eachLeafBlendsWithThoseBeforeIt() throws {
        #expect(try picture(of: overlap.blendMode(.multiply))[50, 50].isNear(0, 0, 0))
        #expect(try picture(of: overlap.compositingGroup().blendMode(.multiply))[50, 50].isNear(255, 0, 0))
    }

    @Test func aDividerIsOnePixel() throws {
        let host = TestHost(VStack { Divider().accessibilityLabel("line") }, scale: 3)
        #expect(abs(try host.frame(of: "line").height - 1.0 / 3) < 1e-6)
    }

    @Test func aZStackOffersItsOwnSize() throws {
        let stack = ZStack {
            red.frame(width: 80, height: 60)
            green.accessibilityLabel("fill")
        }
        #expect(try TestHost(stack.fixedSize()).frame(of: "fill").size == CGSize(width: 80, height: 60))
    }

    @Test func theInnerZIndexCounts() throws {
        let stack = ZStack {
            red.zIndex(1).zIndex(-1)
            green
        }
        #expect(try picture(of: stack)[50, 50].isNear(255, 0, 0))
    }

    @Test func aClipDoesNotLimitTaps() {
        var taps = 0
        let host = TestHost(
            red.frame(width: 100, height: 100).onTapGesture { taps += 1 }.frame(width: 20, height: 20).clipped())
        host.tap(at: CGPoint(x: 240, y: 150))
        #expect(taps == 1)
    }

    @Test func shapesMirrorFromRightToLeft() throws {
        let shape = Rectangle().size(width: 30, height: 100)
        func isOnTheRight(_ shape: some Shape) throws -> Bool {
            try picture(of: shape.fill(red).environment(\.layoutDirection, .rightToLeft))[90, 50].isNear(255, 0, 0)
        }
        #expect(try isOnTheRight(shape))
        #expect(try !isOnTheRight(Unmirrored()))
    }

    @Test func aRelativeShapeIsConcentricWithItsContainer() throws {
        let inner = ContainerRelativeShape().fill(red).padding(10).containerShape(
            .rect(cornerRadius: 40, style: .circular))
        let expected = RoundedRectangle(cornerRadius: 30, style: .circular).fill(red).padding(10)
        #expect(try picture(of: inner).countOfPixels(differingFrom: picture(of: expected), tolerance: 8) == 0)
    }

    @Test func aStyleBehindAViewTakesItsContainersShape() throws {
        let shape = RoundedRectangle(cornerRadius: 40, style: .circular)
        let filled = Color.clear.background(red).containerShape(shape)
        #expect(try picture(of: filled).countOfPixels(differingFrom: picture(of: shape.fill(red)), tolerance: 8) == 0)
    }

    @Test func eachViewOfAGroupHasItsOwnVisualEffect() throws {
        let row = HStack(spacing: 0) {
            Group {
                red.frame(width: 20).accessibilityLabel("narrow")
                green.frame(width: 50).accessibilityLabel("wide")
            }
            .visualEffect { content, proxy in content.offset(y: proxy.size.width) }
        }
        let host = TestHost(row)
        #expect(try [host.frame(of: "narrow").minY, host.frame(of: "wide").minY] == [20, 50])
    }

    @Test func aMatchedViewCoversItsSourceUnderAScale() throws {
        let host = TestHost(Matched())
        let (source, follower) = try (host.frame(of: "source"), host.frame(of: "follower"))
        #expect(source.width == 80)
        #expect(abs(source.minX - follower.minX) + abs(source.maxY - follower.maxY) < 0.01)
    }

    @Test func valuesDescribeThemselves() {
        #expect("\(Color.blue.opacity(0.25))" == "25% blue")
        #expect("\(Color.rgb(1, 0.2, 0).resolve(in: EnvironmentValues()))" == "#FF3300FF")
        #expect("\(Axis.vertical) \(Animation.default)" == "vertical DefaultAnimation()")
        #expect(AnyView(_fromValue: 1) == nil && AnyView(_fromValue: red) != nil)
    }
}

private struct Unmirrored: Shape {
    var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: 30, height: 100)) }
}

private struct Matched: View {
    @Namespace private var space

    var body: some View {
        HStack {
            Color.red.accessibilityLabel("source").matchedGeometryEffect(id: 1, in: space)
                .frame(width: 40, height: 40).scaleEffect(2)
            Color.blue.accessibilityLabel("follower").matchedGeometryEffect(id: 1, in: space, isSource: false)
        }
    }
}
