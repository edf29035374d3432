import MetalCompiler
import MirrorUI
import ShaderRunner
import SheenViews

/// The control that suits one of a shader's inputs, over what its comment says.
struct InputControl: View {
    /// More elements than this are set through a preset.
    private static let elementLimit: Int = 32

    let input: NumericInput
    let numbers: PropertyRef<[Double]>
    let row: RowContext
    let isPremultiplied: Bool

    var body: some View {
        let element = input.element
        let width = max(element.scalarCount, 1)
        let count = numbers.value.count / width
        VStack(alignment: .leading, spacing: 0) {
            if input.isList || element != input.type {
                TitledRow(row) { Note(count > Self.elementLimit ? "First \(Self.elementLimit) of \(count)" : "") }
                ForEach(0..<min(count, Self.elementLimit), id: \.self) { index in
                    control(for: element, from: index * width, row: row.part("\(row.title) \(index + 1)"))
                }
            } else {
                control(for: element, from: 0, row: row)
            }
            if let explanation {
                Text(explanation).font(.caption).foregroundStyle(.secondary).lineLimit(2).padding(.bottom, 6)
            }
        }
    }

    /// The comment's first sentence, without the hints that the control already shows.
    private var explanation: String? {
        guard var text = input.comment?.prefix(400) else { return nil }
        for marker in ["range:", "default:", ". ", "; "] {
            if let found = text.range(of: marker, options: .caseInsensitive) { text = text[..<found.lowerBound] }
        }
        let words = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
            .trimmingCharacters(in: CharacterSet(charactersIn: " ,.(-"))
        return words.contains(where: \.isLetter) ? words : nil
    }

    @ViewBuilder private func control(for type: DataType, from start: Int, row: RowContext) -> some View {
        let lanes = (0..<type.scalarCount).map { numbers.element(start + $0, otherwise: 0) }
        let isWhole = type.scalarKind != .float && type.scalarKind != .half
        let bounds = Bounds(suggesting: input.range)
        if lanes.count == 1, input.meaning == .toggle {
            ToggleEditor(lanes[0].map(get: { $0 != 0 }, set: { $0 = $1 ? 1 : 0 }), row: row)
        } else if lanes.count == 1 {
            NumberEditor(NumberForm(lanes[0], isWhole: isWhole), row: row, bounds: bounds)
        } else if input.meaning == .color, 3...4 ~= lanes.count {
            ColorEditor(color(from: start, count: lanes.count), row: row, hasOpacity: lanes.count == 4)
        } else if lanes.count == 2, !isWhole {
            PadEditor(x: lanes[0], y: lanes[1], range: input.range, row: row)
        } else if case .matrix(_, _, let rows) = type {
            let names = lanes.indices.map { "\($0 / rows),\($0 % rows)" }
            ComponentsEditor(zip(names, lanes).map { ($0, NumberForm(real: $1)) }, row: row)
        } else {
            TitledRow(row) {}
            ForEach(lanes.indices, id: \.self) { lane in
                let part = row.part("\(row.title) \(["X", "Y", "Z", "W"][lane])")
                NumberEditor(NumberForm(lanes[lane], isWhole: isWhole), row: part, bounds: bounds).padding(.leading, 12)
            }
        }
    }

    private func color(from start: Int, count: Int) -> PropertyRef<Color> {
        let isPremultiplied = isPremultiplied && count == 4
        return numbers.map(
            get: { all in
                let parts = Array((all.dropFirst(start).prefix(count) + [1, 1, 1, 1]).prefix(4))
                let scale = isPremultiplied && parts[3] > 0 ? parts[3] : 1
                return Color(red: parts[0] / scale, green: parts[1] / scale, blue: parts[2] / scale, opacity: parts[3])
            },
            set: { all, color in
                guard start + count <= all.count else { return }
                let parts = color.channels.map(Double.init)
                for lane in 0..<count {
                    let value = isPremultiplied && lane < 3 ? parts[lane] * parts[3] : parts[lane]
                    all[start + lane] = (value * 10_000).rounded() / 10_000
                }
            })
    }
}

extension NumberForm {
    fileprivate init(_ ref: PropertyRef<Double>, isWhole: Bool) {
        if isWhole {
            self.init(whole: ref.map(get: { Int(exactly: $0.rounded(.towardZero)) ?? 0 }, set: { $0 = Double($1) }))
        } else {
            self.init(real: ref)
        }
    }
}
