import SheenControls
import SheenTextInput

/// The control for a value: its type's mapping, or else the one that suits its form.
struct ValueEditor: View {
    let ref: any AnyRef
    let row: RowContext
    var mapping: ViewMapping?

    var body: some View {
        if let mapping = mapping ?? row.mapper.mapping(for: ref.valueType) {
            MappedEditor(ref: ref, row: row, mapping: mapping)
        } else {
            builtIn
        }
    }

    @ViewBuilder private var builtIn: some View {
        switch ref.form {
        case .toggle(let ref): ToggleEditor(ref, row: row)
        case .color(let ref): ColorEditor(ref, row: row)
        case .number(let number): NumberEditor(number, row: row, bounds: row.bounds)
        case .angle(let degrees): NumberEditor(degrees, row: row, bounds: row.bounds, unit: "°")
        case .components(let parts): ComponentsEditor(parts, row: row)
        case .optional(let optional): OptionalEditor(optional: optional, row: row)
        case .list(let list): ListEditor(list: list, row: row)
        case .object(let object): ObjectEditor(object: object, row: row)
        case .text(let ref):
            TitledRow(row) { TextField(row.title, text: ref.binding).inspectorField().frame(maxWidth: 220) }
        case .choice(let choice):
            TitledRow(row) {
                Picker(row.title, selection: row.discrete(choice.selection)) {
                    ForEach(choice.cases.indices, id: \.self) { Text(choice.cases[$0].title).tag($0) }
                }
                .pickerStyle(.menu).labelsHidden()
            }
        case .unsupported:
            TitledRow(row) { Note("No mapping for \(ref.valueType)") }
        }
    }
}

private struct MappedEditor: View {
    @Retained({ _ in PropertyRef(value: [:]) }) private var state: PropertyRef<[String: Any]>
    let ref: any AnyRef
    let row: RowContext
    let mapping: ViewMapping

    var body: some View {
        let view = mapping.makeView(ref, ViewMappingContext(state: state, row: row))
        if mapping.isRow {
            view
        } else {
            HStack(spacing: 4) {
                view.frame(maxWidth: .infinity, minHeight: InspectorStyle.rowHeight, alignment: .leading)
                ResetButton(row: row)
            }
        }
    }
}

package struct ToggleEditor: View {
    private let ref: PropertyRef<Bool>
    private let row: RowContext

    package init(_ ref: PropertyRef<Bool>, row: RowContext) {
        self.ref = ref
        self.row = row
    }

    package var body: some View {
        TitledRow(row) { Toggle(row.title, isOn: row.discrete(ref)).labelsHidden() }
    }
}

package struct ColorEditor: View {
    private let ref: PropertyRef<Color>
    private let row: RowContext
    private let hasOpacity: Bool

    package init(_ ref: PropertyRef<Color>, row: RowContext, hasOpacity: Bool = true) {
        self.ref = ref
        self.row = row
        self.hasOpacity = hasOpacity
    }

    package var body: some View {
        TitledRow(row) { ColorPicker(row.title, selection: ref.binding, supportsOpacity: hasOpacity).labelsHidden() }
    }
}
