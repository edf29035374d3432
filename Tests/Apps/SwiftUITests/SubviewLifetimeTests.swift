import SheenTesting
import SwiftUI
import Testing

@Observable
private final class Model {
    var isShown = true
    var disappearances = 0
}

private struct Reading<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

@MainActor
struct SubviewLifetimeTests {
    @Test func aSearchThroughLazyRowsLeavesTheirSubviewsOnScreen() throws {
        let model = Model()
        let rows = Text("row").onDisappear { model.disappearances += 1 }
        let host = TestHost(
            ScrollViewReader { proxy in
                Button("Go") { proxy.scrollTo("end") }
                ScrollView {
                    LazyVStack {
                        ForEach(subviews: rows) { $0.padding() }
                        Text("end").id("end")
                    }
                }
            })
        try host.tap("Go")
        host.advance(by: 1)
        #expect(model.disappearances == 0)
    }

    @Test func aSubviewComesBackAfterLeavingUnderAModifier() {
        let model = Model()
        let host = TestHost(
            Reading {
                let isShown = model.isShown
                VStack { Group(subviews: Text("row")) { all in if isShown { ForEach(all) { $0.padding() } } } }
            })
        withAnimation { model.isShown = false }
        host.advance(by: 2)
        #expect(!host.contains("row"))
        model.isShown = true
        host.advance(by: 2)
        #expect(host.contains("row"))
    }
}
