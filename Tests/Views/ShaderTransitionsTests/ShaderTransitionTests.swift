import ShaderTransitions
import SheenSupport
import SheenTesting
import SheenViews
import Testing

private let builtIns: [ShaderTransition] = [.melt, .ripple, .burn, .pageCurl, .cube, .tiles, .glass, .warp]

private let library: ShaderLibrary = ShaderLibrary(
    source: """
        #include <metal_stdlib>
        using namespace metal;
        struct In { float4 position [[position]]; float2 uv; };
        #define INPUTS In in [[stage_in]], texture2d<float> a [[texture(0)]], texture2d<float> b [[texture(1)]]
        constexpr sampler s;
        fragment float4 wipe(INPUTS, constant float &time [[buffer(0)]]) {
            return in.uv.x < time / 2 ? b.sample(s, in.uv) : a.sample(s, in.uv);
        }
        fragment float4 bottomUp(INPUTS, constant float &progress [[buffer(0)]]) {
            float2 uv = float2(in.uv.x, 1 - in.uv.y);
            return mix(a.sample(s, uv), b.sample(s, uv), progress);
        }
        fragment float4 somersault(INPUTS, constant float &progress [[buffer(0)]]) {
            float2 uv = abs(progress - 0.5) < 0.4 ? float2(in.uv.x, 1 - in.uv.y) : in.uv;
            return mix(a.sample(s, uv), b.sample(s, uv), progress);
        }
        fragment float4 flat(INPUTS, constant float &progress [[buffer(0)]], constant float4 &color [[buffer(1)]],
                             constant float &smoothness [[buffer(2)]]) {
            return color + float4(smoothness, 0, 0, 0);
        }
        """)

/// Has detail everywhere, and differs under every flip.
private struct Card: View {
    let isSecond: Bool

    var body: some View {
        LinearGradient(
            colors: isSecond ? [.orange, .pink] : [.teal, .indigo], startPoint: .topLeading, endPoint: .bottom
        )
        .overlay(alignment: isSecond ? .bottomTrailing : .topLeading) { Text(isSecond ? "Second" : "First") }
    }
}

private struct Swap: View {
    let transition: ShaderTransition
    var isSecond: Bool = false

    var body: some View {
        ZStack { Card(isSecond: isSecond).transition(.shader(transition)).id(isSecond) }
    }
}

@MainActor
struct ShaderTransitionTests {
    private let size: CGSize = CGSize(width: 120, height: 80)

    private func swapping(_ transition: ShaderTransition, reducesMotion: Bool = false) -> TestHost {
        let host = TestHost(Swap(transition: transition), size: size)
        host.reducesMotion = reducesMotion
        host.show(Swap(transition: transition, isSecond: true))
        return host
    }

    private func still(isSecond: Bool, scale: CGFloat = 1) throws -> Snapshot {
        try TestHost(Card(isSecond: isSecond), size: size, scale: scale).snapshot()
    }

    @Test(arguments: builtIns + [.pageCurl.reversed()])
    func startsOnTheFirstPictureAndEndsOnTheSecond(transition: ShaderTransition) throws {
        let (first, second) = (try still(isSecond: false, scale: 2), try still(isSecond: true, scale: 2))
        let host = TestHost(Swap(transition: transition), size: size, scale: 2)
        let warnings = try Log.recording {
            host.show(Swap(transition: transition, isSecond: true))
            #expect(try host.snapshot().countOfPixels(differingFrom: first, tolerance: 1) == 0)
            host.advance(by: transition.duration / 2)
            let middle = try host.snapshot()
            #expect(middle.countOfPixels(differingFrom: first, tolerance: 8) > 4000)
            #expect(middle.countOfPixels(differingFrom: second, tolerance: 8) > 4000)
            host.advance(by: transition.duration / 2 - 1e-6)
            #expect(host.scene.host.displayItem?.node.dump.contains("transition") == true)
            #expect(try host.snapshot().countOfPixels(differingFrom: second, tolerance: 1) == 0)
        }
        #expect(warnings.isEmpty)
        #expect(host.settle())
        #expect(host.texts == ["Second"])
    }

    @Test(arguments: [false, true])
    func timeCountsSecondsAndCanRunBackward(isReversed: Bool) throws {
        let wipe = ShaderTransition(library.wipe, duration: 2)
        let host = swapping(isReversed ? wipe.reversed() : wipe)
        host.advance(by: 0.5)
        let (frame, edge) = (try host.snapshot(), CGFloat(isReversed ? 90 : 30))
        #expect(frame[edge - 2, 40] == (try still(isSecond: !isReversed))[edge - 2, 40])
        #expect(frame[edge + 2, 40] == (try still(isSecond: isReversed))[edge + 2, 40])
    }

    /// In mid-flight both functions read bottom up. Only the one that also starts and ends so is a port from OpenGL.
    @Test(arguments: [("bottomUp", true), ("somersault", false)])
    func aFunctionThatIsAlwaysUpsideDownGetsFlippedPictures(name: String, showsUpright: Bool) throws {
        func scene(isSecond: Bool) -> some View {
            let top = Color(red: isSecond ? 0 : 1, green: 0, blue: isSecond ? 1 : 0)
            let card = VStack(spacing: 0) {
                top
                Color.black
            }
            let transition = ShaderTransition(ShaderFunction(library: library, name: name))
            return ZStack { card.transition(.shader(transition)).id(isSecond) }
        }
        let host = TestHost(scene(isSecond: false), size: size)
        host.show(scene(isSecond: true))
        host.advance(by: 0.25)
        let (frame, y): (Snapshot, CGFloat) = (try host.snapshot(), showsUpright ? 10 : 70)
        #expect(frame[60, y].distance(to: Snapshot.Pixel(red: 191, green: 0, blue: 64)) <= 1)
        #expect(frame[60, 80 - y] == Snapshot.Pixel(red: 0, green: 0, blue: 0))
    }

    @Test func aLoneViewArrivesFromNothing() throws {
        func scene(_ isShown: Bool) -> some View {
            ZStack {
                Color.white
                if isShown { Color.black.transition(.shader(ShaderTransition(library.wipe, duration: 2))) }
            }
        }
        let host = TestHost(scene(false), size: size)
        host.show(scene(true))
        host.advance(by: 1)
        let frame = try host.snapshot()
        #expect(frame[50, 40].red == 0)
        #expect(frame[70, 40].red == 255)
    }

    @Test func aMissingValueIsGuessedWithOneWarning() throws {
        let warnings = try Log.recording {
            let host = swapping(
                ShaderTransition(library.flat, values: ["color": .color(Color(red: 0, green: 1, blue: 0))]))
            host.advance(by: 0.5)
            let pixel = try host.snapshot()[60, 40]
            #expect(pixel.distance(to: Snapshot.Pixel(red: 128, green: 255, blue: 0)) <= 1)
        }
        #expect(warnings == ["'flat' was not given all its values, and gets smoothness = 0.5"])
    }

    @Test func aShaderThatFailsOrReducedMotionGivesAFade() throws {
        var frames: [Snapshot] = []
        let warnings = try Log.recording {
            for host in [swapping(ShaderTransition(library.wype)), swapping(.tiles, reducesMotion: true)] {
                host.advance(by: 0.5)
                #expect(host.scene.host.displayItem?.node.dump.contains("opacity 0.5") == true)
                frames.append(try host.snapshot())
            }
        }
        #expect(frames[0].countOfPixels(differingFrom: frames[1]) == 0)
        #expect(warnings.count == 1)
        #expect(warnings.first?.hasPrefix("the transition 'wype' cannot run, so a fade shows instead: ") == true)
    }

    @Test(arguments: [0, -1, .nan, .infinity] as [Double])
    func aDurationThatCannotPlayEndsAtOnce(duration: Double) {
        let host = swapping(.melt.duration(duration))
        #expect(host.settle(limit: 0.1))
        #expect(host.texts == ["Second"])
    }
}
