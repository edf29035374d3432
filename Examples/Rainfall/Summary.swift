import Charts
import SwiftUI

struct Summary: View {
    let readings: [Reading]
    @State private var start: Date = .now

    private var total: Double { readings.reduce(0) { $0 + $1.millimetres } }

    var body: some View {
        List {
            Section { gauge.listRowInsets(EdgeInsets()) }
            Section("By day") {
                Chart(readings) {
                    BarMark(x: .value("Day", $0.day, unit: .day), y: .value("Rain", $0.millimetres))
                        .foregroundStyle(.blue.gradient)
                }
                .frame(height: 190).padding(.vertical, 8)
            }
            LabeledContent("Wettest day", value: (readings.map(\.millimetres).max() ?? 0).inMillimetres)
            LabeledContent("Dry days", value: readings.count { $0.millimetres == 0 }, format: .number)
        }
        .navigationTitle("Rainfall")
    }

    private var gauge: some View {
        TimelineView(.animation) { timeline in
            Rectangle().colorEffect(
                ShaderLibrary.water(.boundingRect, .float(timeline.date.timeIntervalSince(start)), .float(total / 150)))
        }
        .frame(height: 190)
        .overlay(alignment: .topLeading) {
            VStack(alignment: .leading) {
                Text("So far").font(.headline)
                Text(total.inMillimetres).font(.system(size: 44, weight: .bold))
            }
            .foregroundStyle(.white).padding()
        }
    }
}
