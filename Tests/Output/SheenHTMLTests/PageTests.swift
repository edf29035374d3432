import ShaderView
import SheenHTML
import SheenImages
import SheenLists
import SheenSupport
import SheenTesting
import SheenTextInput
import Testing

@MainActor
struct MarkupTests {
    @Test func controlsAreRealElementsWithLabels() throws {
        let url = try #require(URL(string: "https://example.org/?a=1&b=2"))
        let view = List {
            Text("Settings").font(.largeTitle)
            Link("Home", destination: url)
            Button("Save") {}.disabled(true)
            Toggle("Sound", isOn: .constant(true))
            Slider(value: .constant(0.25)) { Text("Volume") }
            SecureField("Password", text: .constant("hunter2"))
            Picker("Size", selection: .constant(1)) { ForEach(0..<2) { Text("Size \($0)") } }
            Circle().accessibilityLabel("Dot")
        }
        let renderer = StaticHTMLRenderer(view)
        let wanted = [
            "<ul", "<li", ">Settings</h1>", #"<a href="https://example.org/?a=1&amp;b=2""#,
            #"<button type="button" disabled="""#,
            #"role="switch" checked="""#, #"value="0.25" aria-label="Volume""#,
            #"type="password" value="" aria-label="Password""#,
            #"<option selected="">Size 1</option>"#, #"aria-label="Dot""#, "<svg",
        ]
        for part in wanted { #expect(renderer.html.contains(part), "\(part)") }
        #expect(!renderer.html.contains("<script"))
        #expect(renderer.problems == [])
        #expect(renderer.html == StaticHTMLRenderer(view).html)
    }

    @Test func buttonsDoNotNestAndSlidersKeepTheirDigits() {
        let nested = StaticHTMLRenderer(Button(action: {}) { Button("Like") {} }).html
        #expect(nested.components(separatedBy: "<button").count == 2)
        let slider = Slider(value: .constant(0), in: 0...0.01, step: 0.0001)
        #expect(StaticHTMLRenderer(slider).html.contains(#"step="0.0001""#))
    }

    @Test func rowsShareTheirClasses() {
        func size(rows: Int) -> Int {
            let view = VStack {
                ForEach(0..<rows, id: \.self) { row in
                    HStack { TupleView((Text("Row \(row)"), Spacer(), Text("\(row * 7)"))) }.padding(4)
                }
            }
            return StaticHTMLRenderer(view).html.utf8.count
        }
        #expect(size(rows: 200) - size(rows: 100) < 100 * 200)
    }

    @Test func whatHasNoFormIsReportedByName() {
        struct Chart: View {
            var body: Never { neverBody("Chart") }
        }
        let warnings = Log.recording { #expect(StaticHTMLRenderer(Chart()).problems == ["Chart has no HTML form"]) }
        #expect(warnings.count == 1)
    }

    @Test func aPrimitiveOfTheAppsOwnAndRawMarkup() {
        struct Rule: View, HTMLPrimitive {
            var body: some View { Divider() }
            var renderedBody: AnyView { AnyView(HTML("p", ["id": "x"], unsafeRawHTML: "<b>bold</b>")) }
        }
        #expect(StaticHTMLRenderer(Rule()).html.contains("<b>bold</b></p>"))
    }
}

@MainActor
@Suite(.enabled(if: Browser.isAvailable), .serialized)
struct BrowserTests {
    private static let library = ShaderLibrary(
        source: """
            // </script><script>window.hacked = true</script>
            #include <SwiftUI/SwiftUI_Metal.h>
            using namespace metal;
            struct In { float4 position [[position]]; float2 screenCoord; };
            fragment float4 ramp(In in [[stage_in]], constant float2 &size [[buffer(0)]], constant float &time [[buffer(1)]]) {
                return float4(in.screenCoord, size.x / 255 + time, 1);
            }
            [[stitchable]] half4 spot(float2 p, float4 bounds, half4 tint) { return half4(tint.rgb * half(length(p / bounds.zw) * 0.7), 1); }
            [[stitchable]] half4 swap(float2 p, half4 color) { return color.bgra; }
            [[stitchable]] half4 turn(float2 p, SwiftUI::Layer layer, float2 size) { return layer.sample(size - p); }
            """)

    @Test func shadersDrawWhatTheGPURendererDraws() async throws {
        let library = Self.library
        let corner = Color.blue.overlay(alignment: .topLeading) {
            Rectangle().fill(.orange).frame(width: 20, height: 10)
        }
        let views = [
            AnyView(ShaderView(fragmentShaderName: "ramp", library: library)), AnyView(ShaderView()),
            AnyView(Rectangle().fill(library.spot(.boundingRect, .color(.green)))),
            AnyView(corner.colorEffect(library.swap())),
            AnyView(corner.visualEffect { $0.layerEffect(library.turn(.float2($1.size)), maxSampleOffset: .zero) }),
        ]
        let size = CGSize(width: 48, height: 32)
        let pages = views.map { StaticHTMLRenderer($0).html }
        let results = try await Browser.results(
            of: Browser.canvasPixels, in: pages, size: size, flags: ["--force-prefers-reduced-motion"])
        #expect(results.count == views.count)
        for (index, result) in results.enumerated() {
            let expected = try TestHost(views[index], size: size).snapshot().image.pixels.map(Int.init)
            let actual = try #require(result as? [Int], "\(result)")
            #expect(actual.count == expected.count, "page \(index)")
            let error = zip(actual, expected).map { abs($0 - $1) }.max() ?? 255
            #expect(error <= 3, "page \(index)")
        }
    }

    @Test(arguments: [
        "[[stitchable]] float2 f(float2 p, float time, half strength, int steps) { return p + strength * steps * sin(p.yx / 9 + time); }",
        "struct U { float time; bool flip; float3 tint; }; fragment float4 f(float4 p [[position]], constant U &u [[buffer(0)]], texture2d<float> t [[texture(0)]]) { return float4(u.tint * t.sample(sampler(filter::linear), p.xy / 60).rgb + 0.1 * u.time * u.flip, 1); }",
    ])
    func aShadersPageDrawsWhatRenderDraws(source: String) async throws {
        let folder = try TemporaryFolder()
        try AtomicFile.write(Array("using namespace metal; \(source)".utf8), to: folder.path + "/f.metal")
        for output in ["f.html", "f.png"] {
            let arguments = [
                "render", folder.path + "/f.metal", "--size", "48x32", "--time", "1.5", "-o",
                folder.path + "/" + output,
            ]
            let process = try Process.run(Bundle.main.bundleURL.appendingPathComponent("sheen"), arguments: arguments)
            while process.isRunning { try await Task.sleep(for: .milliseconds(20)) }
        }
        let page = String(decoding: try fileContents(atPath: folder.path + "/f.html"), as: UTF8.self)
        #expect(page.contains(#"type="range""#))
        let result = try await Browser.results(
            of: Browser.canvasPixels, in: [page], flags: ["--force-prefers-reduced-motion"])
        let actual = try #require(result.first as? [Int], "\(result)")
        let expected = try Bitmap(contentsOfFile: folder.path + "/f.png").bytes.map(Int.init)
        #expect(actual.count == expected.count)
        // Nearly clear pixels lose their colour to premultiplying.
        let wrong = zip(actual.indices, expected).count { expected[$0 | 3] > 200 && abs(actual[$0] - $1) > 3 }
        #expect(wrong == 0)
    }

    @Test func shadersMoveOnlyWhileOnScreen() async throws {
        let shader = ShaderView().frame(height: 40)
        let pages = [
            StaticHTMLRenderer(shader).html, StaticHTMLRenderer(ScrollView { shader.padding(.top, 2000) }).html,
        ]
        let probe = """
            async page => { \(Browser.awaitCanvas)
              for (let count = 0; count < 20; count++) await new Promise(page.requestAnimationFrame);
              return +canvas.dataset.frames;
            }
            """
        let frames = try #require(try await Browser.results(of: probe, in: pages) as? [Int])
        #expect(frames[0] > 10)
        #expect(frames[1] <= 2)
    }

    @Test func aShaderWhoseArgumentsFollowTheSchemeShowsOneCanvas() async throws {
        let page = StaticHTMLRenderer(Circle().fill(Self.library.spot(.boundingRect, .color(.purple)))).html
        let probe = """
            async page => { \(Browser.awaitCanvas)
              await new Promise(done => setTimeout(done, 500));
              return [...page.document.querySelectorAll('canvas')].map(each => each.checkVisibility({opacityProperty: true}));
            }
            """
        #expect(try await Browser.results(of: probe, in: [page]).first as? [Bool] == [true, false])
    }

    @Test func hostileStringsStayText() async throws {
        let hostile =
            "'\"\u{301}></title></style></textarea></script><img src=x onerror=window.hacked=true>\\');}*{display:none}&amp;"
        let script = try #require(URL(string: "javascript:window.hacked=true"))
        let view = VStack {
            Text(hostile).font(.custom(hostile, size: 12)).accessibilityIdentifier("text")
            TextField(hostile, text: .constant(hostile))
            TextEditor(text: .constant(hostile))
            Color.red.accessibilityLabel(hostile).accessibilityIdentifier(hostile)
            Link(hostile, destination: script)
            Text("[link](javascript:window.hacked=true)")
            HTML(
                "a",
                [
                    "href": " java\nscript:window.hacked=true", "title": hostile, "onclick": "window.hacked=true",
                    "a b": "",
                ], hostile)
            HTML("img src=x onerror=window.hacked=true")
            HTML("script", [:], "window.hacked=true")
            ShaderView(fragmentShaderName: "ramp", library: Self.library)
        }
        var page = ""
        let warnings = Log.recording {
            page = StaticHTMLRenderer(view, title: hostile, meta: [hostile: hostile], language: hostile).html
        }
        #expect(warnings.count == 6, "\(warnings)")
        let probe = """
            async page => {
              const all = selector => [...page.document.querySelectorAll(selector)], text = all('[data-testid=text]')[0];
              all('a').forEach(link => link.click());
              await new Promise(done => setTimeout(done, 200));
              const facts = [page.hacked, all('img').length, all('script').length, all('[href]').length, page.getComputedStyle(text).display];
              return [facts.join(), page.document.title, text.textContent, all('input')[0].value, all('textarea')[0].value,
                all('[title]')[0].title, all('[role=group]')[0].ariaLabel, all('meta')[2].content];
            }
            """
        let result = try await Browser.results(of: probe, in: [page]).first as? [String]
        #expect(result == [",0,1,0,block"] + Array(repeating: hostile, count: 7))
    }

    @Test func coloursFollowTheScheme() async throws {
        let page = StaticHTMLRenderer(Color.blue.accessibilityIdentifier("it")).html
        let probe = """
            async page => ['light', 'dark'].map(scheme => {
              page.frameElement.style.colorScheme = scheme;
              page.frameElement.offsetWidth;
              return page.getComputedStyle(page.document.querySelector('[data-testid]')).backgroundColor;
            })
            """
        let colors = try await Browser.results(of: probe, in: [page]).first as? [String]
        #expect(colors == ["rgb(0, 122, 255)", "rgb(10, 132, 255)"])
    }
}
