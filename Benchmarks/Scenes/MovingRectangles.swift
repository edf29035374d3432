import SwiftUI

/// 5,000 rounded rectangles, each a view, that all move in each frame.
struct MovingRectangles: View {
    let frame: Int

    var body: some View {
        ZStack(alignment: .topLeading) {
            ForEach(0..<5000, id: \.self) { index in
                RoundedRectangle(cornerRadius: 5)
                    .fill(Color(hue: Double(index % 97) / 97, saturation: 14 / 17, brightness: 0.85))
                    .frame(width: 20, height: 20)
                    .offset(place(of: index))
            }
        }
        .frame(width: 1280, height: 720, alignment: .topLeading)
    }

    private func place(of index: Int) -> CGSize {
        let x: Int = index * 37 + frame * (1 + index % 3)
        let y: Int = index * 53 + index / 70 * 11 + frame * (1 + index % 2)
        return CGSize(width: x % 1260, height: y % 700)
    }
}

/// One small view that moves over 5,000 that do not.
struct BusyWindow: View {
    let frame: Int

    var body: some View {
        MovingRectangles(frame: 0).overlay(alignment: .topLeading) {
            Color.black.frame(width: 24, height: 24).offset(x: CGFloat(frame % 1200), y: 300)
        }
    }
}
