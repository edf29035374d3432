import SwiftUI

/// Rows of 40 points, scrolled by 13 in each frame.
struct ScrollingRows: View {
    let count: Int
    let frame: Int
    @State private var position: ScrollPosition = ScrollPosition()

    var body: some View {
        ScrollView {
            LazyVStack(spacing: 0) {
                ForEach(0..<count, id: \.self) { Row(index: $0) }
            }
        }
        .scrollIndicators(.hidden)
        .scrollPosition($position)
        .onChange(of: frame) { position.scrollTo(y: CGFloat(frame * 13)) }
    }
}

struct Row: View {
    private static let even: Color = Color(white: 238 / 255)
    private static let odd: Color = Color(red: 221 / 255, green: 230 / 255, blue: 245 / 255)

    let index: Int

    var body: some View {
        HStack {
            Text(verbatim: "Row \(index)")
            Spacer()
            Text(verbatim: "\(index * 7)")
        }
        .font(.system(size: 15))
        .padding(.horizontal, 12)
        .frame(height: 36)
        .background(index.isMultiple(of: 2) ? Self.even : Self.odd, in: RoundedRectangle(cornerRadius: 8))
        .padding(EdgeInsets(top: 2, leading: 4, bottom: 2, trailing: 4))
    }
}
