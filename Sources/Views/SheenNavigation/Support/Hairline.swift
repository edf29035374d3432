/// A separator one pixel thick.
struct Hairline: View {
    @Environment(\.pixelLength) private var pixelLength: CGFloat
    var axis: Axis = .horizontal

    var body: some View {
        Color.system("separator")
            .frame(width: axis == .vertical ? pixelLength : nil, height: axis == .horizontal ? pixelLength : nil)
            .allowsHitTesting(false)
    }
}
