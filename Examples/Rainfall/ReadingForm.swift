import SwiftData
import SwiftUI

struct ReadingForm: View {
    @Environment(\.modelContext) private var context: ModelContext
    @Environment(\.dismiss) private var dismiss: DismissAction
    @State private var day: Date = .now
    @State private var millimetres: Double = 5
    @State private var note: String = ""

    var body: some View {
        NavigationStack {
            Form {
                Stepper(millimetres.inMillimetres, value: $millimetres, in: 0...200, step: 0.5)
                TextField("Note", text: $note)
                Section { DatePicker("Day", selection: $day, displayedComponents: .date).datePickerStyle(.graphical) }
            }
            .navigationTitle("New reading").navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .cancellationAction) { Button("Cancel") { dismiss() } }
                ToolbarItem(placement: .confirmationAction) { Button("Save", action: save) }
            }
        }
    }

    private func save() {
        context.insert(Reading(day: day, millimetres: millimetres, note: note))
        dismiss()
    }
}

#Preview("Form") { ReadingForm().withSampleReadings() }
