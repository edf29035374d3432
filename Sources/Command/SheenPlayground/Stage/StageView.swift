import Metal
import MirrorUI
import ShaderRunner
import SheenGestures
import SheenImages

/// The picture, with errors and notices over it.
struct StageView: View {
    let playground: Playground

    var body: some View {
        GeometryReader { area in
            if let shader = playground.shader.value {
                ShaderPicture(projector: playground.projector, shader: shader, area: area.size)
                    .frame(width: area.size.width, height: area.size.height)
            }
        }
        .overlay(alignment: .bottom) { ProblemCard(problems: playground.problems).padding(16) }
        .overlay(alignment: .top) { NoticeBanner(notice: playground.notice).padding(16) }
    }
}

private struct ShaderPicture: View {
    @Environment(\.displayScale) private var displayScale: CGFloat
    let projector: Projector
    let shader: ShaderRenderer
    let area: CGSize

    var body: some View {
        let (pixels, size) = projector.sizes(of: shader, in: area, displayScale: displayScale)
        let press = DragGesture(minimumDistance: 0).onChanged {
            (projector.hover.value, projector.pin.value) = (nil, $0.location.fraction(of: size))
        }
        ShaderFrameView(projector: projector, shader: shader, size: pixels)
            .frame(width: size.width, height: size.height)
            .background { Checkerboard().fill(Color(white: 0.2)).background(Color(white: 0.16)) }
            .clipShape(RoundedRectangle(cornerRadius: 10))
            .gesture(press)
            .onContinuousHover { phase in
                if case .active(let point) = phase {
                    projector.hover.value = point.fraction(of: size)
                } else {
                    projector.hover.value = nil
                }
            }
            .accessibilityLabel("Picture")
    }
}

/// The only view whose body runs on every frame.
private struct ShaderFrameView: View {
    let projector: Projector
    let shader: ShaderRenderer
    let size: PixelSize

    var body: some View {
        switch Result(catching: { try projector.draw(shader, size: size) }) {
        case .success(let texture): Surface(texture: texture)
        case .failure(let error): Note("\(error)").padding()
        }
    }
}

private struct Surface: ElementView, Element, CustomMatching {
    let texture: any MTLTexture

    /// The same texture may hold a new frame.
    func matches(_ other: Surface) -> Bool { false }

    func impact(replacing old: Surface) -> Impact { .display }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        box.item(.surface(texture: texture, size: size))
    }
}

/// Shows where the picture is transparent.
private struct Checkerboard: Shape {
    private static let side: CGFloat = 12

    func path(in rect: CGRect) -> Path {
        var path = Path()
        for (row, y) in stride(from: rect.minY, to: rect.maxY, by: Self.side).enumerated() {
            for x in stride(from: rect.minX + CGFloat(row % 2) * Self.side, to: rect.maxX, by: 2 * Self.side) {
                path.addRect(CGRect(x: x, y: y, width: Self.side, height: Self.side))
            }
        }
        return path
    }
}

extension CGPoint {
    /// The nearest point within `size`, from 0 to 1 on each axis.
    func fraction(of size: CGSize) -> CGPoint {
        CGPoint(x: min(max(x / size.width, 0), 1), y: min(max(y / size.height, 0), 1))
    }
}
