import SwiftUI

/// Thumbnails of the files `0.jpg` and on, five to a row and 20 to a screen. A click scrolls through them all.
struct Photos: View {
    let folder: String
    let count: Int
    @State private var position: ScrollPosition = ScrollPosition()

    var body: some View {
        ScrollView {
            LazyVGrid(columns: Array(repeating: GridItem(.fixed(256), spacing: 0), count: 5), spacing: 0) {
                ForEach(0..<count, id: \.self) { Thumbnail(path: "\(folder)/\($0).jpg") }
            }
        }
        .scrollIndicators(.hidden)
        .scrollPosition($position)
        .onTapGesture { Task { try await scrollToEnd() } }
    }

    private func scrollToEnd() async throws {
        for row in 1...count / 5 - 4 {
            position.scrollTo(y: CGFloat(row * 180))
            try await Task.sleep(for: .milliseconds(100))
        }
        report("end", count)
    }
}

private struct Thumbnail: View {
    let path: String

    var body: some View {
        Image(uiImage: UIImage(contentsOfFile: path) ?? UIImage())
            .resizable()
            .scaledToFill()
            .frame(width: 160, height: 160)
            .clipped()
            .frame(height: 180)
    }
}
