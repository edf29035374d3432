/// A list that builds only the rows on screen.
struct ListPage: View {
    private static let count: Int = 100_000

    var body: some View {
        ScrollViewReader { proxy in
            VStack(spacing: 0) {
                HStack {
                    Text("100,000 rows").font(.title2.bold())
                    Spacer()
                    Button("First") { proxy.scrollTo(0, anchor: .top) }
                    Button("Middle") { proxy.scrollTo(Self.count / 2, anchor: .center) }
                    Button("Last") { proxy.scrollTo(Self.count - 1, anchor: .bottom) }
                }
                .buttonStyle(.bordered)
                .padding(16)
                Divider()
                List(0..<Self.count, id: \.self) { SwatchRow(index: $0) }.listStyle(.plain)
            }
        }
    }
}

private struct SwatchRow: View {
    let index: Int

    var body: some View {
        let hue = index * 7 % 360
        HStack(spacing: 14) {
            RoundedRectangle(cornerRadius: 9)
                .fill(Color(hue: Double(hue) / 360, saturation: 0.7, brightness: 0.95).gradient)
                .frame(width: 38, height: 38)
            VStack(alignment: .leading, spacing: 2) {
                Text("Swatch \(index + 1)")
                if index % 5 == 0 { Text("Rows need not have one height").font(.footnote).foregroundStyle(.secondary) }
            }
            Spacer()
            Text("\(hue)°").monospacedDigit().foregroundStyle(.secondary)
        }
    }
}
