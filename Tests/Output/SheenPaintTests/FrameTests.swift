import CoreGraphics
import Metal
import SheenDisplay
import SheenPaint
import Testing

@MainActor
struct FrameTests {
    @Test func onlyWhatChangedIsRepainted() throws {
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 200, height: 200))
        let (busy, dot) = (text("Still"), box(0, 0, 10, 10, .red))
        func paint(_ x: CGFloat, over background: RGBA = .white) -> [MTLScissorRect] {
            painter.paint(group(busy, dot.at(x, 50)), background: background, scale: 2, into: target)
        }
        #expect(paint(50).map(\.width) == [200])
        #expect(paint(50).isEmpty && painter.statistics.drawCalls == 0)
        #expect(paint(52).map { [$0.x, $0.y, $0.width, $0.height] } == [[98, 98, 28, 24]])
        #expect(painter.statistics.repaintedPixels == 28 * 24)
        #expect(paint(52, over: .black).map(\.width) == [200])
    }

    @Test func aListTakesThreeDrawCallsAndSkipsWhatIsOutOfSight() throws {
        let (back, label) = (filled(rounded(frame(4, 2, 392, 36), 8), .color(.red)), text("Row").at(16, 10))
        let rows: [DisplayItem] = (0..<1000).map { group(back, label).at(0, CGFloat($0) * 40 - 4000) }
        _ = try render(item(.group(rows)), side: 400)
        #expect(try lastFrame.drawCalls == 3 && lastFrame.instances == 10 * 6)
    }

    @Test func texturesLevelOff() throws {
        let (painter, target) = (
            try Painter(device: requireSystemDefaultDevice()), try makeTarget(width: 64, height: 64)
        )
        var counts: [Int] = []
        for step in 0..<60 {
            let pair = group(box(0, 0, 20 + CGFloat(step % 10) * 4, 20, .red), box(5, 5, 20, 20, .blue))
            painter.paint(pair.with(.opacity(0.5)), background: .white, scale: 1, into: target)
            counts.append(painter.statistics.liveTextures)
        }
        #expect(counts.max() ?? 0 <= 4)
    }

    @Test func masksBeyondTheBudgetAreDroppedAndDrawnAgain() throws {
        let (painter, target) = (try Painter(device: requireSystemDefaultDevice()), try makeTarget(width: 8, height: 8))
        // Each mask takes about a megabyte of the atlas's twelve.
        for step in Array(0..<20) + [0] {
            let outline = ShapeGeometry.rect(frame(2, 2, 1000 + CGFloat(step), 1000)).outline
            painter.paint(filled(.outline(outline), .color(.red)), background: .clear, scale: 1, into: target)
        }
        #expect(painter.statistics.liveTextures == 12)
        #expect(target.pixels.ink == 36)
    }

    @Test func openGLES30DrawsTheSame() throws {
        let scene = group(filled(rounded(frame(9, 9, 40, 40), 6), .color(.red)), text("ES").at(14, 14)).with(
            .opacity(0.5))
        let painter = try Painter(device: makeSeparateDevice(limits: .es30))
        let image = try painter.image(of: scene, size: CGSize(width: 64, height: 64), scale: 1, background: .clear)
        #expect(try Pixels(width: 64, bytes: image.pixels).distance(to: render(scene)) <= 1)
    }

    @Test func anImpossibleSizeIsAnError() {
        for side in [0, -4, 1e6, CGFloat.nan] {
            #expect(throws: (any Error).self) { try render(box(0, 0, 1, 1, .red), side: side) }
        }
    }

    @Test func aTreeDumpsAsText() {
        let tree = group(box(0, 0, 30, 40, .red).at(10, 20.5), filled(rounded(frame(0, 0, 8, 8), 2), .color(.clear)))
        let lines: [String] = [
            "opacity 0.5", "  group", "    at 10,20.5 rect 0,0 30x40 fill #FF0000",
            "    rect 0,0 8x8 radius 2 fill #00000000",
        ]
        #expect(tree.with(.opacity(0.5)).node.dump == lines.joined(separator: "\n"))
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func repaintingDamageEqualsRepaintingAll(seed: UInt64) throws {
        var scenes = RandomScenes(state: seed)
        let scale: CGFloat = seed.isMultiple(of: 2) ? 1.5 : 1
        let painter = try sharedPainter.get()
        let target = try makeTarget(width: Int(128 * scale), height: Int(128 * scale))
        var root = item(
            .group((0..<7).map { _ in scenes.subtree(depth: 3).at(scenes.number(0, 90), scenes.number(0, 90)) }))
        var partialFrames: Int = 0
        for step in 0..<25 {
            root = scenes.changed(root)
            painter.paint(root, background: .white, scale: scale, into: target)
            if painter.statistics.repaintedPixels < target.width * target.height / 2 { partialFrames += 1 }
            // A copy shares no node, and so no cached layer.
            let distance = target.pixels.distance(to: try render(root.copy, side: 128, scale: scale, over: .white))
            try #require(distance <= 3, "step \(step):\n\(root.node.dump)")
        }
        #expect(partialFrames > 6)
    }

    @Test func scrollingRepaintsOnlyWhatComesIntoView() throws {
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 400, height: 400))
        let rows = (0..<30).map { row in
            group(box(4, 2, 392, 36, .red), text("Row \(row)").at(16, 10)).at(0, CGFloat(row) * 40)
        }
        for offset in stride(from: 0, through: 390, by: 13) {
            let built = item(.group(Array(rows[(offset / 40)...].prefix(12)))).at(0, CGFloat(-offset))
            let root = group(box(0, 0, 400, 400, .blue), built.clipped(to: .rect(frame(0, 0, 400, 400))))
            let changed = painter.paint(root, background: .white, scale: 1, into: target)
            #expect(changed.map(\.height) == [400])
            #expect(offset == 0 || painter.statistics.repaintedPixels <= 400 * 20)
            #expect(target.pixels.distance(to: try render(root, side: 400, over: .white)) == 0)
        }
    }

    @Test func whatAnOpaqueScreenHidesIsNotDrawn() throws {
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 400, height: 400))
        let beneath = group(box(0, 0, 400, 400, .blue), text("Hidden").at(200, 200))
        let root = group(beneath, group(box(0, 0, 400, 400, .red)).at(100.5, 0))
        painter.paint(root, background: .white, scale: 1, into: target)
        let hidden = painter.statistics.drawCalls
        #expect(
            target.pixels.distance(
                to: try render(
                    group(box(0, 0, 101, 400, .blue), box(100.5, 0, 400, 400, .red), box(0, 0, 1, 1, .blue)), side: 400,
                    over: .white)) == 0)
        painter.paint(
            group(beneath, box(0, 0, 400, 400, .red.opacity(0.5)).at(100.5, 0)), background: .blue, scale: 1,
            into: target)
        #expect(hidden < painter.statistics.drawCalls)
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func copyingAScrollEqualsRepaintingAll(seed: UInt64) throws {
        var scenes = RandomScenes(state: seed)
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 300, height: 300))
        func scatter(_ count: Int, depth: Int) -> DisplayItem {
            item(
                .group(
                    (0..<count).map { _ in scenes.subtree(depth: depth).at(scenes.number(0, 280), scenes.number(0, 280))
                    }))
        }
        var (behind, content, inFront) = (scatter(1, depth: 0), scatter(6, depth: 1), scatter(1, depth: 1))
        for step in 0..<16 {
            if step.isMultiple(of: 3) { content = scenes.changed(content) }
            if step.isMultiple(of: 5) { (behind, inFront) = (scenes.changed(behind), scenes.changed(inFront)) }
            content.offset.y += CGFloat(scenes.pick(17) - 8)
            content.offset.x += CGFloat(scenes.pick(5) / 4)
            let root = group(behind, content.clipped(to: .rect(frame(10.3, 6, 280, 285))), inFront)
            painter.paint(root, background: .white, scale: 1, into: target)
            let distance = target.pixels.distance(to: try render(root.copy, side: 300, over: .white))
            try #require(distance <= 3, "step \(step):\n\(root.node.dump)")
        }
    }

    @Test func aPushRepaintsOnlyWhatComesIntoView() throws {
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 400, height: 400))
        let lower = group(box(0, 0, 400, 400, .blue), text("Lower").at(100, 200))
        let upper = group(box(0, 0, 400, 400, .red), text("Upper").at(20, 100))
        painter.paint(lower, background: .white, scale: 1, into: target)
        for step in [1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3] as [CGFloat] {
            let root = group(lower.at(-12 * step, 0), upper.at(400 - 40 * step, 0))
            painter.paint(root, background: .white, scale: 1, into: target)
            #expect(painter.statistics.repaintedPixels <= 400 * 90)
            #expect(target.pixels.distance(to: try render(root, side: 400, over: .white)) == 0)
        }
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func copyingSlidesEqualsRepaintingAll(seed: UInt64) throws {
        var scenes = RandomScenes(state: seed)
        let (painter, target) = (try sharedPainter.get(), try makeTarget(width: 300, height: 300))
        var screens: [DisplayItem] = [RGBA.blue, .green, .red].map { color in
            let parts = (0..<4).map { _ in scenes.subtree(depth: 1).at(scenes.number(0, 220), scenes.number(0, 220)) }
            return item(.group([box(0, 0, 260, 260, color)] + parts)).at(CGFloat(scenes.pick(200)), 20)
        }
        var copied: Int = 0
        for step in 0..<16 {
            if step.isMultiple(of: 5) { screens[step % 3] = scenes.changed(screens[step % 3]) }
            for index in screens.indices {
                screens[index].offset.x += CGFloat(scenes.pick(41) - 20)
                screens[index].offset.y += CGFloat(scenes.pick(3) / 2 * (scenes.pick(21) - 10))
            }
            let root = item(.group(screens + [scenes.subtree(depth: 0)])).clipped(to: .rect(frame(3.3, 6, 290, 285)))
            let changed = painter.paint(root, background: .white, scale: 1, into: target)
            if painter.statistics.repaintedPixels < changed.reduce(0, { $0 + $1.width * $1.height }) { copied += 1 }
            let distance = target.pixels.distance(to: try render(root.copy, side: 300, over: .white))
            try #require(distance <= 3, "step \(step):\n\(root.node.dump)")
        }
        #expect(copied > 0)
    }
}

extension DisplayItem {
    fileprivate var copy: DisplayItem {
        switch node.content {
        case .group(let items): item(.group(items.map(\.copy))).at(offset.x, offset.y)
        case .effect(let effect, let child): child.copy.with(effect).at(offset.x, offset.y)
        default: item(node.content).at(offset.x, offset.y)
        }
    }
}

/// Trees of every kind of node, and small changes to them.
@MainActor
private struct RandomScenes {
    var state: UInt64

    mutating func pick(_ count: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % count
    }

    mutating func number(_ low: Int, _ high: Int) -> CGFloat { CGFloat(low) + CGFloat(pick((high - low) * 4)) / 4 }

    mutating func subtree(depth: Int) -> DisplayItem {
        switch depth == 0 ? 0 : pick(5) {
        case 0: leaf().at(number(0, 20), number(0, 20))
        case 1, 2: item(.group((0...pick(3)).map { _ in subtree(depth: depth - 1) }))
        default: subtree(depth: depth - 1).with(effect())
        }
    }

    mutating func changed(_ old: DisplayItem) -> DisplayItem {
        switch old.node.content {
        case .group(var items):
            let index = pick(items.count)
            switch pick(8) {
            case 0 where items.count > 1: items.remove(at: index)
            case 1: items.insert(subtree(depth: 2), at: index)
            case 2: items[index].offset.x += number(-4, 4)
            default: items[index] = changed(items[index])
            }
            return item(.group(items)).at(old.offset.x, old.offset.y)
        case .effect(let effect, let child):
            return (pick(6) == 0 ? child.with(self.effect()) : changed(child).with(effect)).at(
                old.offset.x, old.offset.y)
        default:
            return leaf().at(old.offset.x, old.offset.y)
        }
    }

    private mutating func color() -> RGBA { RGBA(hex: UInt32(pick(1 << 24)), alpha: pick(2) == 0 ? 1 : 0.6) }

    private mutating func geometry() -> ShapeGeometry {
        let rect = frame(0, 0, number(12, 40), number(12, 40))
        return [.rect(rect), rounded(rect, 5), .ellipse(rect), .outline(rounded(rect, 6).outline)][pick(4)]
    }

    private mutating func leaf() -> DisplayItem {
        switch pick(7) {
        case 0: text(["one", "two"][pick(2)], .color(color()))
        case 1:
            filled(
                geometry(), .backdrop(blurRadius: number(1, 6), saturation: 1.2, tint: color().opacity(0.3), opacity: 1)
            )
        default: filled(geometry(), .color(color()))
        }
    }

    private mutating func effect() -> DisplayEffect {
        switch pick(11) {
        case 0: .opacity(0.6)
        case 1: .transform(ProjectionTransform(turn(number(0, 90), about: 20)))
        case 2: .clip(geometry(), evenOdd: false)
        case 3: .mask(filled(geometry(), .color(color())), isInverted: pick(2) == 0)
        case 4: .blend(pick(2) == 0 ? .multiply : .screen)
        case 5: .blur(radius: number(1, 6), isOpaque: pick(3) == 0)
        case 6:
            .shadow(
                Shadow(
                    color: color(), radius: number(0, 5), offset: CGSize(width: 2, height: 4),
                    placement: pick(3) == 0 ? .inside : .behind))
        case 7:
            .shader(
                ShaderEffect(
                    .layerEffect, call: call("smear", bounds: frame(0, 0, 30, 30)),
                    maxSampleOffset: CGSize(width: 2, height: 0)))
        case 8: .transform(ProjectionTransform(CGAffineTransform(scaleX: number(2, 6) / 4, y: number(2, 6) / 4)))
        case 9:
            .transform(
                ProjectionTransform(rows: SIMD3(1, 0.2, Double(number(0, 9)) / 1000), SIMD3(0, 1, 0), SIMD3(0, 0, 1)))
        default: .isolate
        }
    }
}
