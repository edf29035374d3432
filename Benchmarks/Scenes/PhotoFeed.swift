import SwiftUI

/// A phone's screen. Of each 60 frames, 40 scroll cards under a blurred bar, 10 push a second screen and 10 pop it.
struct PhotoFeed: View {
    private static let photos: [UIImage] = (0..<8).compactMap {
        UIImage(contentsOfFile: "\(CommandLine.arguments[2])/photo\($0).jpg")
    }

    let frame: Int
    @State private var position: ScrollPosition = ScrollPosition()

    var body: some View {
        let step: Int = frame % 60
        let pushed: Double = step < 40 ? 0 : 1 - Double(abs(step - 50)) / 10
        ZStack {
            feed.offset(x: -(pushed * 120).rounded())
            if pushed > 0 { Detail(photo: Self.photos[0]).offset(x: (393 * (1 - pushed)).rounded()) }
        }
        .onChange(of: frame / 60 * 40 + min(step, 40)) { position.scrollTo(y: CGFloat($1 * 7)) }
    }

    private var feed: some View {
        ScrollView {
            LazyVStack(spacing: 0) {
                ForEach(0..<1000, id: \.self) { Card(index: $0, photo: Self.photos[$0 % 8]) }
            }
        }
        .scrollIndicators(.hidden)
        .scrollPosition($position)
        .background(Color(red: 242 / 255, green: 242 / 255, blue: 247 / 255))
        .overlay(alignment: .top) {
            Text("Photos").font(.headline).padding(12)
                .frame(width: 393, height: 100, alignment: .bottom)
                .background(.bar)
        }
    }
}

private struct Card: View {
    let index: Int
    let photo: UIImage

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Image(uiImage: photo).resizable().scaledToFill().frame(width: 361, height: 180).clipped()
            VStack(alignment: .leading, spacing: 8) {
                Text(verbatim: "Photo \(index)").font(.headline)
                Text(verbatim: "Taken on day \(index * 7)").font(.subheadline).foregroundStyle(.secondary)
            }
            .padding(.horizontal, 16)
            .frame(height: 80)
        }
        .background(Color.white)
        .clipShape(RoundedRectangle(cornerRadius: 16))
        .shadow(color: .black.opacity(0.2), radius: 8, y: 4)
        .padding(.vertical, 10)
    }
}

private struct Detail: View {
    let photo: UIImage

    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            Image(uiImage: photo).resizable().scaledToFill().frame(width: 393, height: 400).clipped()
            ForEach(0..<12) { Text(verbatim: "Line \($0) of what is known about this photo").padding(.leading, 16) }
        }
        .frame(width: 393, height: 852, alignment: .top)
        .background(Color.white)
    }
}
