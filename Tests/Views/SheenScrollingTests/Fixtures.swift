import SheenLists
import SheenTesting

/// A value that a test and its views share.
@Observable
final class Model<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }

    var binding: Binding<Value> { Bindable(self).value }
}

/// Runs `content` as a body, so that it follows the models that it reads.
struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

/// A row that tests find by its number.
struct Row: View {
    let number: Int
    var height: CGFloat = 20

    var body: some View { Color.gray.frame(height: height).accessibilityIdentifier("\(number)") }
}

/// A host with a scroll view in it, whose geometry and proxy it keeps.
@MainActor
final class Rig {
    let host: TestHost
    private(set) var geometry: ScrollGeometry?
    private var proxy: ScrollViewProxy?

    init(width: CGFloat = 300, height: CGFloat = 200, @ViewBuilder _ content: @escaping () -> some View) {
        host = TestHost(EmptyView(), size: CGSize(width: width, height: height))
        let reader = ScrollViewReader { [unowned self] proxy in
            self.proxy = proxy
            return Live(content: content)
                .onScrollGeometryChange(for: ScrollGeometry.self, of: { $0 }) { [unowned self] in geometry = $1 }
        }
        host.show(reader)
    }

    /// A plain column of 20-point rows.
    convenience init(rows: Int, height: CGFloat = 200) {
        self.init(height: height) { ScrollView { VStack(spacing: 0) { ForEach(0..<rows) { Row(number: $0) } } } }
    }

    var x: CGFloat { geometry?.contentOffset.x ?? .nan }
    var y: CGFloat { geometry?.contentOffset.y ?? .nan }
    var builtRows: [Int] { host.views.compactMap { $0.identifier.flatMap { Int($0) } } }

    func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
        proxy?.scrollTo(id, anchor: anchor)
        host.update()
    }

    func pan(x: CGFloat = 0, y: CGFloat = 0) {
        host.scroll(at: point(100, 100), by: CGSize(width: x, height: y))
    }

    func top(of row: Int) throws -> CGFloat { try host.frame(of: "\(row)").minY }
}

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func near(_ value: CGFloat, _ expected: CGFloat, within tolerance: CGFloat = 0.06) -> Bool {
    abs(value - expected) <= tolerance
}

extension TestHost {
    /// Drags, and waits before lifting, so that nothing is flung.
    func pull(from start: CGPoint, to end: CGPoint) {
        pointerDown(at: start)
        pointerMove(to: end)
        advance(by: 0.15)
        pointerUp()
    }
}
