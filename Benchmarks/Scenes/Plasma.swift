import SwiftUI

/// One shader over the whole window.
struct Plasma: View {
    let frame: Int

    var body: some View {
        Rectangle().fill(ShaderLibrary.plasma(.boundingRect, .float(Double(frame) / 60)))
    }
}
