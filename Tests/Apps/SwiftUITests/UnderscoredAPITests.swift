import SheenTesting
import SwiftUI
import Testing

@MainActor
struct UnderscoredAPITests {
    @Test func theyActAsTheirPublicCounterparts() throws {
        var heard: [String] = []
        let view = Text("A")
            ._onButtonGesture(pressing: { heard.append("\($0)") }, perform: { heard.append("tap") })
            .modifier(_ScaleEffect(scale: CGSize(width: 2, height: 2)))
            .modifier(_AppearanceActionModifier(appear: { heard.append("appear") }))
        let host = TestHost(view)
        #expect(try host.frame(of: "A").height == 2 * TestHost(Text("A")).frame(of: "A").height)
        try host.tap("A")
        #expect(Set(heard) == ["appear", "true", "false", "tap"])
    }

    @Test func aFontIsWrittenByTheModifierThatApplesIs() throws {
        let view: any View = Image(systemName: "star").font(.title)
        let typed = try #require(view as? ModifiedContent<Image, _EnvironmentKeyWritingModifier<Font?>>)
        #expect(typed.modifier.value == .title)
    }
}
