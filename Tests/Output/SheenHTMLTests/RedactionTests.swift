import SheenHTML
import Testing

@MainActor
struct RedactionTests {
    @ViewBuilder private func secrets(linkingTo url: URL) -> some View {
        Text("secret text")
        Text("**secret** [link](https://secret.example)")
        Label("secret label", systemImage: "star").accessibilityLabel("secret name").help("secret hint")
        Button("secret button") {}.accessibilityIdentifier("secret id")
        Link("secret link", destination: url)
        TextField("secret title", text: .constant("secret value"), prompt: Text("secret prompt"))
        TextEditor(text: .constant("secret page"))
        Slider(value: .constant(7391), in: 0...9999) { Text("secret slider") }
        ProgressView(value: 0.739)
        Toggle("secret toggle", isOn: .constant(true))
        Picker("secret picker", selection: .constant(1)) { ForEach(0..<2) { Text("secret option \($0)") } }
        Text("secret row").badge("secret badge").listRowBackground(Text("secret background"))
    }

    @Test func nothingRedactedIsInThePage() throws {
        let content = secrets(linkingTo: try #require(URL(string: "https://secret.example")))
        let clear = StaticHTMLRenderer(List { content }).html
        let pages = [
            StaticHTMLRenderer(List { content.redacted(reason: .placeholder) }).html,
            StaticHTMLRenderer(List { content.privacySensitive() }.redacted(reason: .privacy)).html,
        ]
        for trace in ["secret", "7391", "0.739", "checked=", "selected=", "<svg"] {
            #expect(clear.contains(trace), "\(trace)")
            #expect(pages.allSatisfy { !$0.contains(trace) }, "\(trace)")
        }
    }

    @Test func aLabelAroundARedactedViewIsLeftOut() {
        let view = VStack {
            Text("secret").privacySensitive().accessibilityLabel("secret too")
            Text("Balance")
            Text("Shown").privacySensitive().unredacted()
        }
        let page = StaticHTMLRenderer(view.redacted(reason: .privacy)).html
        #expect(!page.contains("secret") && page.contains("Balance") && page.contains("Shown"))
    }

    @Test func otherRenderersReadBlocks() {
        var environment = EnvironmentValues()
        environment.redactionReasons = .placeholder
        #expect(_TextProxy(Text("a b"), in: environment).rawText == "███")
    }
}
