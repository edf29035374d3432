import SwiftData
import SwiftUI

/// A diary of a rain gauge. It is an ordinary iOS app: `sheen run Examples/Rainfall --device iphone-16`.
@main
struct RainfallApp: App {
    var body: some Scene {
        WindowGroup { Diary() }.modelContainer(for: Reading.self)
    }
}

struct Diary: View {
    enum Page {
        case summary, readings
    }

    @Query(sort: \Reading.day, order: .reverse) private var readings: [Reading]
    @State var page: Page = .summary
    @State private var isAdding: Bool = false

    var body: some View {
        TabView(selection: $page) {
            Tab("Summary", systemImage: "chart.bar.fill", value: .summary) { screen(Summary(readings: readings)) }
            Tab("Readings", systemImage: "list.bullet", value: .readings) { screen(ReadingList(readings: readings)) }
        }
        .sheet(isPresented: $isAdding) { ReadingForm() }
    }

    private func screen(_ content: some View) -> some View {
        NavigationStack {
            content.toolbar { Button("Add", systemImage: "plus") { isAdding = true } }
        }
    }
}

#Preview("Summary") { Diary().withSampleReadings() }
#Preview("Readings") { Diary(page: .readings).withSampleReadings() }
