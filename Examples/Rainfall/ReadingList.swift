import SwiftData
import SwiftUI

struct ReadingList: View {
    let readings: [Reading]
    @Environment(\.modelContext) private var context: ModelContext
    @State private var search: String = ""

    private var found: [Reading] { readings.filter { search.isEmpty || $0.note.localizedStandardContains(search) } }

    var body: some View {
        List(found) { reading in
            LabeledContent {
                Text(reading.millimetres.inMillimetres).monospacedDigit()
            } label: {
                Label {
                    Text(reading.day, format: .dateTime.weekday().day().month())
                    if !reading.note.isEmpty { Text(reading.note) }
                } icon: {
                    Image(systemName: reading.millimetres > 0 ? "cloud.rain.fill" : "sun.max.fill")
                        .foregroundStyle(reading.millimetres > 0 ? .blue : .orange)
                }
            }
            .swipeActions { Button("Delete", role: .destructive) { context.delete(reading) } }
        }
        .searchable(text: $search)
        .navigationTitle("Readings")
    }
}
