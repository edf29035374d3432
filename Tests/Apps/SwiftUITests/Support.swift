import SheenTesting
import SwiftUI

extension Color {
    static func rgb(_ red: Double, _ green: Double, _ blue: Double) -> Color {
        Color(red: red, green: green, blue: blue)
    }
}

extension Snapshot.Pixel {
    func isNear(_ red: Int, _ green: Int, _ blue: Int) -> Bool {
        distance(to: Snapshot.Pixel(red: red, green: green, blue: blue)) <= 2
    }
}

@MainActor
func picture(of view: some View, width: CGFloat = 100, height: CGFloat = 100, scale: CGFloat = 1) throws -> Snapshot {
    try TestHost(view, size: CGSize(width: width, height: height), scale: scale).snapshot()
}
