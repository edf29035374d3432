import CoreGraphics
import SheenCore
import SheenPreviews
import Testing

private struct Sample: View {
    var number: Int = 0

    var body: some View { EmptyView() }
}

#Preview { Sample(number: 1) }

#Preview("Wide", traits: .landscapeLeft, .sizeThatFitsLayout) {
    let sample = Sample(number: 2)
    return sample
}

@available(iOS 18, *)
#Preview("Stateful") {
    @Previewable @State var number: Int = 3
    Sample(number: number)
    Sample(number: $number.wrappedValue)
}

private struct Sample_Previews: PreviewProvider {
    static var previews: some View {
        Group {
            Sample().previewDisplayName("Own").previewLayout(.fixed(width: 30, height: 20))
            ForEach(0..<2) { Sample(number: $0) }
        }
        .modifier(EmptyModifier())
        .previewLayout(.device)
        .previewDevice("iPhone SE (3rd generation)")
    }
}

@MainActor struct PreviewTests {
    private let previews: [LinkedPreview] = LinkedPreview.all()

    @Test func everyPreviewIsFoundInOrder() {
        #expect(
            previews.map(\.name) == ["PreviewTests", "Wide", "Stateful", "Own", "Sample_Previews", "Sample_Previews"])
        #expect(previews.first?.file == #fileID)
        #expect(previews.map(\.line).prefix(3) == [12, 14, 20])
    }

    @Test func settingsGiveTheSize() {
        let widths: [CGFloat] = previews.map { $0.proposedSize(screen: CGSize(width: 100, height: 200)).width }
        #expect(widths == [100, 200, 100, 30, 375, 375])
        #expect(previews.map(\.layout).prefix(2) == [.device, .sizeThatFits])
    }

    @Test func viewsAreMade() {
        let views: [any View] = previews.prefix(3).map { $0.makeView().content }
        #expect(views.map { ($0 as? Sample)?.number } == [1, 2, nil])
        #expect(views.last.flatMap { Mirror(reflecting: $0).descendant("_number") } is State<Int>)
    }
}
