/// The files of an app, as a run of edits leaves them.
///
/// Its second screen has a swatch of `shade`, and a field. Each key typed there prints all the state that it has.
struct EditedApp {
    enum Edit: CaseIterable {
        case literal, function, modifier, container, sibling, newType, newFile, rootModifier, scene, asset, string,
            shader
        /// The only one that cannot be patched.
        case storedProperty
    }

    private var shade = 10
    private var greeting = 0
    private var modifiers: [String] = []
    private var rootModifiers: [String] = []
    private var container = "VStack"
    private var siblings: [String] = []
    private var types: [String] = []
    private var ownFiles: [String] = []
    private var title = 0
    private var asset = 20
    private var word = 0
    private var shaders = 0
    private var properties = 0

    /// The colours of the three swatches, as 0xRRGGBB.
    var swatches: [UInt32] { [UInt32(shade) << 16, UInt32(asset) << 8, UInt32(shaders * 10)] }

    /// How its report starts, for the parts that come from its code and strings.
    var report: String { "report hello\(greeting) word\(word)" }

    mutating func apply(_ edit: Edit, using random: inout some RandomNumberGenerator) {
        let harmless = [
            ".opacity(1)", ".padding(0)", ".background(Color.clear)", ".onAppear {}", ".tint(.red)", ".disabled(false)",
        ]
        func vary(_ list: inout [String], with new: String) {
            if list.count > 2 {
                list.removeFirst()
            } else {
                list.insert(new, at: .random(in: 0...list.count, using: &random))
            }
        }
        let modifier = harmless.randomElement(using: &random) ?? ""
        switch edit {
        case .literal: shade += 10
        case .function: greeting += 1
        case .modifier: vary(&modifiers, with: modifier)
        case .rootModifier: vary(&rootModifiers, with: modifier)
        case .container: container = container == "VStack" ? "LazyVStack" : "VStack"
        case .sibling:
            vary(
                &siblings,
                with: "TextField(\"Extra \(siblings.count)\", text: .constant(\"\")).frame(height: 0).hidden()")
        case .newType: types.append("Inner\(types.count)")
        case .newFile: ownFiles.append("Outer\(ownFiles.count)")
        case .scene: title += 1
        case .asset: asset += 10
        case .string: word += 1
        case .shader: shaders += 1
        case .storedProperty: properties += 1
        }
    }

    var files: [String: String] {
        var files = [
            "App.swift": app, "Detail.swift": detail,
            "Assets.xcassets/Brand.colorset/Contents.json": """
            {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
                "components": {"red": "0", "green": "\(asset)", "blue": "0", "alpha": "1.0"}}}]}
            """,
            "en.lproj/Localizable.strings": "\"key\" = \"word\(word)\";",
        ]
        for name in ownFiles { files[name + ".swift"] = "import SwiftUI\n" + Self.view(named: name) }
        for number in stride(from: 1, through: shaders, by: 1) {
            files["Fill\(number).metal"] = """
                #include <metal_stdlib>
                [[stitchable]] half4 fill\(number)(float2 p) { return half4(0, 0, \(number * 10) / 255.0, 1); }
                """
        }
        return files
    }

    private static func view(named name: String) -> String {
        "struct \(name): View { @State private var isOn = true; var body: some View { if isOn { Color.clear.frame(height: 0) } } }\n"
    }

    private var app: String {
        """
        import SwiftUI

        struct Place: Hashable { let number: Int }

        @main struct Edited: App {
            var body: some Scene {
                WindowGroup("Title \(title)") { Home() }.defaultSize(width: 400, height: 600)\(title % 2 == 1 ? ".commands {}" : "")
            }
        }

        struct Home: View {
            var body: some View {
                NavigationStack {
                    NavigationLink(value: Place(number: 7)) { Color.white }
                        .navigationDestination(for: Place.self) { Detail(place: $0).toolbar(.hidden) }
                        \(rootModifiers.joined())
                }
            }
        }
        """
    }

    private var detail: String {
        """
        import SwiftUI

        final class Tally: ObservableObject { var keys = 0 }

        private func greet() -> String { "hello\(greeting)" }

        struct Detail: View {
            @State private var offset = 0.0
            \((0..<properties).map { "var extra\($0) = 0" }.joined(separator: "\n"))
            let place: Place

            var body: some View {
                \(container)(spacing: 0) {
                    HStack(spacing: 0) {
                        Color(red: \(shade) / 255, green: 0, blue: 0)
                        Color("Brand")
                        Rectangle().fill(\(shaders == 0 ? "Color.black" : "ShaderLibrary.fill\(shaders)()"))
                    }
                    .frame(height: 100)
                    \((siblings + (types + ownFiles).map { $0 + "()" }).joined(separator: "\n"))
                    Entry(report: { "place \\(place.number) offset \\(Int(offset))" })\(modifiers.joined())
                    ScrollView {
                        Color.gray.frame(height: 3000).onGeometryChange(for: Double.self) { -$0.frame(in: .scrollView).minY } action: { offset = $0 }
                    }
                    .frame(height: 400)
                }
                .frame(height: 600, alignment: .top)
            }
        }

        private struct Entry: View {
            @State private var text = ""
            @StateObject private var tally = Tally()
            let report: () -> String

            var body: some View {
                TextField("Entry", text: $text).frame(height: 100).onChange(of: text) {
                    tally.keys += 1
                    print("report", greet(), String(localized: "key"), report(), "text", text.count, "keys", tally.keys)
                    fflush(nil)
                }
            }
        }

        \(types.map(Self.view).joined())
        """
    }
}
