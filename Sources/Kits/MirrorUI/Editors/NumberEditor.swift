import SheenControls
import SheenTextInput

/// A field, with minus and plus for a whole number, or over a slider for one that has a range.
package struct NumberEditor: View {
    private let number: NumberForm
    private let row: RowContext
    private let bounds: Bounds
    private let unit: String

    package init(_ number: NumberForm, row: RowContext, bounds: Bounds, unit: String = "") {
        self.number = number
        self.row = row
        self.bounds = bounds
        self.unit = unit
    }

    package var body: some View {
        let span = number.isWhole && !bounds.isSuggestion ? nil : bounds.span
        VStack(spacing: 0) {
            TitledRow(row) {
                NumberField(number, label: row.title, history: row.history, suffix: unit)
                    .frame(width: max(InspectorStyle.fieldWidth, number.isWhole ? wholeWidth : 0))
                if number.isWhole, span == nil {
                    Stepper(row.title, onIncrement: step(1), onDecrement: step(-1)).labelsHidden()
                }
            }
            if let span { slider(over: span) }
        }
    }

    private var wholeWidth: CGFloat { CGFloat(number.numeral.count * 10 + 16) }

    /// `nil`, which dims the button, at a bound or at the end of the type's range.
    private func step(_ amount: Int) -> (() -> Void)? {
        // Beyond 2⁵³ neighbours are equal as doubles, so there the wrapper's clamping decides.
        let isAtBound = (amount < 0 ? bounds.lower : bounds.upper) == number.value && number.value.magnitude < 0x1p53
        guard number.adding(amount) != nil, !isAtBound else { return nil }
        return { row.history.separately { _ = number.adding(amount).map(number.assign) } }
    }

    private func slider(over span: ClosedRange<Double>) -> some View {
        let value = Binding(
            get: { number.value },
            set: { _ = number.assign(String(number.isWhole ? $0.rounded() : NumberText.tidy($0, in: span))) })
        return Slider(value: value, in: span, label: { Text(row.title) }, onEditingChanged: row.history.setDragging)
    }
}

/// Takes its text on Return or when the keyboard leaves. Text that is no number gives way to the value again.
package struct NumberField: View {
    @State private var draft: String?
    private let number: NumberForm
    private let label: String
    private let history: EditHistory
    private let prefix: String
    private let suffix: String

    package init(_ number: NumberForm, label: String, history: EditHistory, prefix: String = "", suffix: String = "") {
        self.number = number
        self.label = label
        self.history = history
        self.prefix = prefix
        self.suffix = suffix
    }

    package var body: some View {
        let shown = number.isWhole ? number.numeral : NumberText.brief(number.value)
        let text = Binding(get: { draft ?? shown }, set: { draft = $0 })
        HStack(spacing: 2) {
            if !prefix.isEmpty { Note(prefix).fixedSize() }
            TextField(label, text: text, onEditingChanged: { if !$0 { commit() } }, onCommit: commit)
                .multilineTextAlignment(.trailing).monospacedDigit()
            if !suffix.isEmpty { Text(suffix).foregroundStyle(.secondary) }
        }
        .inspectorField()
        .onChange(of: number.numeral) { draft = nil }
    }

    private func commit() {
        guard let typed = draft else { return }
        draft = nil
        guard let numeral = NumberText.numeral(typed: typed, isWhole: number.isWhole) else { return }
        history.separately { _ = number.assign(numeral) }
    }
}

/// A field for each number of a point, size, rectangle or vector.
package struct ComponentsEditor: View {
    private let parts: [(name: String, number: NumberForm)]
    private let row: RowContext

    package init(_ parts: [(name: String, number: NumberForm)], row: RowContext) {
        self.parts = parts
        self.row = row
    }

    package var body: some View {
        let columns = parts.count.isMultiple(of: 3) ? 3 : 2
        VStack(spacing: 6) {
            TitledRow(row) {}.padding(.bottom, -4)
            ForEach(Array(stride(from: 0, to: parts.count, by: columns)), id: \.self) { first in
                HStack(spacing: 6) { ForEach(first..<min(first + columns, parts.count), id: \.self, content: field) }
            }
        }
        .padding(.bottom, 5)
    }

    private func field(_ index: Int) -> some View {
        let (name, number) = parts[index]
        return NumberField(number, label: "\(row.title) \(name)", history: row.history, prefix: name)
    }
}
