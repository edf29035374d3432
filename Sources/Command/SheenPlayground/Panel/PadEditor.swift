import MirrorUI
import SheenGestures

/// Two numbers as a dot on a square, with y down as in the picture.
struct PadEditor: View {
    private static let size: CGSize = CGSize(width: 150, height: 104)
    private static let dot: CGFloat = 14

    let x: PropertyRef<Double>
    let y: PropertyRef<Double>
    let range: ClosedRange<Double>
    let row: RowContext

    @State private var isDragging: Bool = false

    var body: some View {
        VStack(spacing: 0) {
            TitledRow(row) {}
            HStack(alignment: .top, spacing: 12) {
                pad
                VStack(spacing: 8) {
                    NumberField(NumberForm(real: x), label: "\(row.title) X", history: row.history, prefix: "X")
                    NumberField(NumberForm(real: y), label: "\(row.title) Y", history: row.history, prefix: "Y")
                }
            }
            .padding(.bottom, 8)
        }
    }

    /// Where the middle of the dot can go.
    private var travel: CGSize { CGSize(width: Self.size.width - Self.dot, height: Self.size.height - Self.dot) }

    private var pad: some View {
        let drag = DragGesture(minimumDistance: 0).onChanged { move(to: $0.location) }.onEnded { _ in
            isDragging = false
            row.history.setDragging(false)
        }
        let shift = CGSize(width: offset(of: x.value) * travel.width, height: offset(of: y.value) * travel.height)
        return ZStack {
            RoundedRectangle(cornerRadius: 8).fill(InspectorStyle.well)
            Color.primary.opacity(0.14).frame(width: 1).offset(x: shift.width)
            Color.primary.opacity(0.14).frame(height: 1).offset(y: shift.height)
            Circle().fill(.tint).overlay { Circle().strokeBorder(Color.white, lineWidth: 2) }
                .frame(width: Self.dot, height: Self.dot).offset(shift)
        }
        .frame(width: Self.size.width, height: Self.size.height)
        .gesture(drag).accessibilityLabel("\(row.title) Pad")
    }

    /// From -0.5 to 0.5.
    private func offset(of value: Double) -> CGFloat {
        let fraction = (value - range.lowerBound) / (range.upperBound - range.lowerBound)
        return (fraction > 0 ? min(fraction, 1) : 0) - 0.5
    }

    private func move(to location: CGPoint) {
        if !isDragging { row.history.setDragging(true) }
        isDragging = true
        let place = CGPoint(x: location.x - Self.dot / 2, y: location.y - Self.dot / 2).fraction(of: travel)
        for (ref, fraction) in [(x, place.x), (y, place.y)] {
            ref.value = NumberText.tidy(range.lowerBound * (1 - fraction) + range.upperBound * fraction, in: range)
        }
    }
}
