import SheenHosting
import SheenNavigation
import SheenSupport
import SheenTesting
import Testing

private let wipe: ShaderTransition = ShaderTransition(
    ShaderLibrary(
        source: """
            #include <metal_stdlib>
            using namespace metal;
            struct In { float4 position [[position]]; float2 uv; };
            fragment float4 wipe(In in [[stage_in]], texture2d<float> a [[texture(0)]], texture2d<float> b [[texture(1)]],
                                 sampler s [[sampler(0)]], constant float &progress [[buffer(0)]]) {
                return in.uv.x < progress ? b.sample(s, in.uv) : a.sample(s, in.uv);
            }
            """
    ).wipe)

/// A screen whose red channel tells its number.
private func shade(_ number: Int) -> Color { Color(red: Double(number) * 20 / 255, green: 0, blue: 0) }

extension TestHost {
    fileprivate func number(at x: CGFloat) throws -> Int { (try snapshot()[x, 90].red + 10) / 20 }

    /// The screens on both sides of a line.
    fileprivate func numbers(around x: CGFloat) throws -> [Int] { [try number(at: x - 3), try number(at: x + 3)] }
}

private struct Zooming: View {
    @Namespace private var namespace: Namespace.ID

    var body: some View {
        NavigationStack {
            NavigationLink {
                shade(12).navigationTransition(.zoom(sourceID: 1, in: namespace))
            } label: {
                shade(0).frame(width: 40, height: 40).matchedTransitionSource(id: 1, in: namespace)
            }
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(shade(0))
        }
    }
}

@MainActor
@Suite(.serialized)
struct FlightTests {
    private let model: Model<[Int]> = Model([])

    private func host(choose: @escaping (NavigationChange) -> ShaderTransition?) -> TestHost {
        model.host(size: CGSize(width: 200, height: 100)) { path in
            NavigationStack(path: path) {
                shade(0).navigationDestination(for: Int.self) { [model] in shade($0).logging("\($0)", to: model) }
            }
            .navigationTransitions(choose)
        }
    }

    @Test(arguments: [30.0, 60, 120])
    func oneClockMovesThePictureAndEndsTheFlight(frameRate: Double) throws {
        let host = host { _ in wipe }
        host.frameRate = frameRate
        model.value = [1]
        host.advance(by: 0.25)
        #expect(try host.numbers(around: 50) == [1, 0])
        host.advance(by: 0.74)
        #expect(host.isShowingShader)
        host.advance(by: 0.01)
        #expect(!host.isShowingShader)
        #expect(host.isIdle)
    }

    @Test func theStackAsksForEachOperation() {
        var changes: [String] = []
        let host = host {
            changes.append("\($0.operation) \($0.from?.description ?? "root") \($0.to?.description ?? "root")")
            return nil
        }
        for path in [[1], [1, 2, 3], [1], []] {
            model.value = path
            host.settle()
        }
        #expect(changes == ["push root 1", "push 1 3", "pop 3 1", "pop 1 root"])
    }

    @Test func aDestinationsChoiceWinsAndBothScreensAreLive() throws {
        let tint = Model(1)
        let host = tint.host(size: CGSize(width: 200, height: 100)) { number in
            NavigationStack {
                NavigationLink("Go") { shade(number.wrappedValue + 1).navigationTransition(.shader(wipe)) }
                    .frame(maxWidth: .infinity, maxHeight: .infinity)
                    .background(shade(number.wrappedValue))
            }
            .navigationTransitions { _ in .cube }
        }
        try host.tap("Go")
        host.advance(by: 0.5)
        tint.value = 5
        #expect(try host.numbers(around: 100) == [6, 5])
        host.settle()
        host.press(.escape)
        host.advance(by: 0.25)
        #expect(try host.numbers(around: 150) == [6, 5])
    }

    @Test func theSwipeScrubsAndAPopTurnsAPushRound() throws {
        let host = host { _ in wipe }
        model.value = [1]
        host.advance(by: 0.5)
        model.value = []
        host.advance(by: 0.25)
        #expect(try host.numbers(around: 50) == [1, 0])
        model.value = [2]
        host.settle()
        host.holdSwipe(at: 0.3)
        #expect(try host.numbers(around: 60) == [0, 2])
        host.size.width = 400
        #expect(try host.numbers(around: 120) == [0, 2])
        host.pointerUp()
        host.settle()
        #expect(try host.numbers(around: 120) == [2, 2])
    }

    @Test func aShaderThatFailsGivesTheSlideAndAReason() throws {
        let warnings = try Log.recording {
            let host = host { _ in ShaderTransition(wipe.fragment.library.wype) }
            model.value = [5]
            host.settle()
            host.holdSwipe(at: 0.25)
            let numbers = try host.numbers(around: 50)
            #expect(numbers == [0, 5])
            #expect(!host.isShowingShader)
        }
        #expect(warnings.count == 1)
        #expect(warnings.first?.hasPrefix("the transition 'wype' cannot run, so the slide shows instead: ") == true)
    }

    @Test func aZoomGrowsFromItsSource() throws {
        let host = TestHost(Zooming(), size: CGSize(width: 200, height: 180))
        host.tap(at: CGPoint(x: 100, y: 90))
        host.settle()
        host.holdSwipe(at: 0.5)
        // Half way from 80...120 to 0...200.
        #expect(try host.numbers(around: 40) == [0, 12])
        #expect(try host.numbers(around: 160) == [12, 0])
    }

    @Test func reducedMotionGivesACrossFade() throws {
        let host = host { _ in wipe }
        host.reducesMotion = true
        model.value = [10]
        host.advance(by: 0.125)
        #expect(try host.numbers(around: 100) == [5, 5])
    }

    @Test func aTransactionCanTurnTheFlightOff() {
        let host = host { _ in wipe }
        withTransaction(\.disablesAnimations, true) { model.value = [1] }
        host.update()
        #expect(!host.isShowingShader)
        #expect(model.events == ["+1"])
    }

    @Test(arguments: [1, 2, 3] as [UInt64])
    func randomUseEndsConsistentAndLeaksNoTexture(seed: UInt64) throws {
        var state = seed
        func random(_ bound: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % bound
        }
        let looks: [ShaderTransition?] = [nil, wipe, .melt, .cube.reversed()]
        let host = host { _ in looks[random(looks.count)] }
        func restingTextureCount() throws -> Int {
            for _ in 0..<8 { _ = try TestHost(Color.red, size: CGSize(width: 4, height: 4)).snapshot() }
            return try Offscreen.painter().statistics.liveTextures
        }
        model.value = [1]
        host.settle()
        _ = try host.snapshot()
        let before = try restingTextureCount()

        for _ in 0..<120 {
            switch random(8) {
            case 0, 1: model.value.append(1 + random(12))
            case 2: host.press(.escape)
            case 3: model.value = Array(model.value.prefix(random(4)))
            case 4: host.holdSwipe(at: CGFloat(random(100)) / 100)
            case 5: host.pointerUp()
            case 6: host.size = CGSize(width: 120 + random(200), height: 100 + random(60))
            default: _ = try host.snapshot()
            }
            host.advance(by: Double(random(4)) * 0.1)
        }
        host.pointerUp()
        #expect(host.settle())
        #expect(!host.isShowingShader)
        #expect(try host.number(at: 60) == model.value.last ?? 0)
        let appeared = model.events.count { $0.hasPrefix("+") }
        #expect(2 * appeared - model.events.count == min(model.value.count, 1))
        #expect(try restingTextureCount() <= before + 1)
    }
}
