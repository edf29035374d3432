import SheenHTML

/// A header over many rows, with handles on the state of the root and of the middle row.
struct Table: View {
    @MainActor
    final class Handles {
        var changeHeader: () -> Void = {}
        var changeEveryRow: () -> Void = {}
        var changeOneRow: () -> Void = {}
    }

    let count: Int
    let handles: Handles
    @State private var header: Int = 0
    @State private var shift: Int = 0

    var body: some View {
        handles.changeHeader = { header += 1 }
        handles.changeEveryRow = { shift += 1 }
        return VStack {
            Text("Header \(header)")
            ForEach(0..<count, id: \.self) { Row(index: $0, shift: shift, handles: $0 == count / 2 ? handles : nil) }
        }
    }
}

private struct Row: View {
    let index: Int
    let shift: Int
    let handles: Table.Handles?
    @State private var own: Int = 0

    var body: some View {
        handles?.changeOneRow = { own += 1 }
        return HStack {
            Text("Row \(index)")
            Spacer()
            Text("\(index * 7 + shift + own)")
        }
        .padding(4)
    }
}

/// The same rows with no state, as a page has them.
struct StaticTable: View {
    let count: Int

    var body: some View {
        VStack {
            ForEach(0..<count, id: \.self) { index in
                HStack {
                    Text("Row \(index)")
                    Spacer()
                    Text("\(index * 7)")
                }
                .padding(4)
            }
        }
    }
}
