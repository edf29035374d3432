import SwiftData
import SwiftUI

@Model
final class Reading {
    var day: Date
    var millimetres: Double
    var note: String

    init(day: Date, millimetres: Double, note: String = "") {
        self.day = day
        self.millimetres = millimetres
        self.note = note
    }
}

extension Double {
    var inMillimetres: String { formatted(.number.precision(.fractionLength(1))) + " mm" }
}

extension View {
    /// Gives a preview two made-up weeks, in memory.
    func withSampleReadings() -> some View {
        modelContainer(for: Reading.self, inMemory: true) { result in
            let amounts: [Double] = [2.5, 6, 0, 1.5, 11, 17.5, 8, 3, 0, 0.5, 5.5, 13, 9.5, 4]
            let notes: [Int: String] = [
                5: "Thunder at night", 9: "Drizzle", 11: "The barrel overflowed", 13: "Showers",
            ]
            for (index, amount) in amounts.enumerated() {
                let day = Date(timeIntervalSinceReferenceDate: Double(9_222 + index) * 86_400 + 43_200)
                try? result.get().mainContext.insert(Reading(day: day, millimetres: amount, note: notes[index] ?? ""))
            }
        }
    }
}
