import SwiftUI

/// A square that moves with each frame, in a view that also reads stored data which never changes.
struct StoredBlob: View {
    let byteCount: Int
    let frame: Int
    @AppStorage("blob") private var blob: Data = Data()

    var body: some View {
        (blob.count == byteCount ? Color.black : Color.white)
            .frame(width: 24, height: 24)
            .position(x: CGFloat(frame % 1200 + 12), y: 312)
            .onAppear { blob = Data(repeating: 7, count: byteCount) }
    }
}

/// A line that jumps about within 100 points of a moving sine.
struct JaggedPath: View {
    let count: Int
    let frame: Int

    var body: some View {
        Path { path in
            path.addLines(
                (0...count).map { index in
                    let x = CGFloat(index * 1280) / CGFloat(count)
                    return CGPoint(
                        x: x, y: 360 + 200 * sin((x + CGFloat(frame)) / 200) + CGFloat(index * 7919 % 201 - 100))
                })
        }
        .stroke(.black, lineWidth: 2)
    }
}

/// A canvas of triangles in cells of 9 points, each of which changes its shape with every frame.
struct Triangles: View {
    let count: Int
    let frame: Int

    var body: some View {
        Canvas { context, _ in
            for index in 0..<count {
                let (x, y) = (CGFloat(index % 140 * 9), CGFloat(index / 140 * 9))
                let tip = CGPoint(x: x + 4 + sin(CGFloat(index + frame)), y: y)
                let triangle = Path { $0.addLines([tip, CGPoint(x: x + 8, y: y + 8), CGPoint(x: x, y: y + 8)]) }
                context.fill(triangle, with: .color((index + frame).isMultiple(of: 2) ? .black : Color(white: 0.4)))
            }
        }
    }
}

/// A grid of three columns, whose first cell changes its width with every frame.
struct ChangingGrid: View {
    let rowCount: Int
    let frame: Int

    var body: some View {
        ScrollView {
            Grid(alignment: .leading) {
                GridRow { Color.black.frame(width: CGFloat(10 + frame % 40), height: 20) }
                Rows(count: rowCount)
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    private struct Rows: View {
        let count: Int

        var body: some View {
            ForEach(0..<count, id: \.self) { row in
                GridRow {
                    Text(verbatim: "Row number \(row)")
                    Text(verbatim: "\(row * 7)")
                    Text(verbatim: "\(row * 13)")
                }
            }
        }
    }
}

/// Rows that each have a binding to their item. Every frame puts one in at the top, and takes the last away.
struct InsertedRow: View {
    private struct Item: Identifiable {
        let id: Int
        var isDone: Bool = false
    }

    private struct Row: View {
        @Binding var item: Item

        var body: some View {
            HStack {
                Color.black.frame(width: CGFloat(10 + item.id % 40), height: 20)
                Toggle("Item \(item.id)", isOn: $item.isDone)
            }
            .frame(height: 40)
        }
    }

    private struct Rows: View {
        @Binding var items: [Item]

        var body: some View {
            ScrollView { VStack(spacing: 0) { ForEach($items) { Row(item: $0) } } }
        }
    }

    let frame: Int
    @State private var items: [Item]

    init(count: Int, frame: Int) {
        self.frame = frame
        items = frame == 0 ? (1...count).map { Item(id: 40 * count - $0) } : []
    }

    var body: some View {
        Rows(items: $items).onChange(of: frame) { items = [Item(id: 40 * items.count + frame)] + items.dropLast() }
    }
}
