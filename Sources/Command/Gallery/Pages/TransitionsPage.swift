/// A screen to push for each built-in shader transition.
struct TransitionsPage: View {
    private static let samples: [TransitionSample] = [
        TransitionSample(name: "Melt", symbol: "drop.fill", color: .red, transition: .melt),
        TransitionSample(name: "Ripple", symbol: "water.waves", color: .blue, transition: .ripple),
        TransitionSample(name: "Burn", symbol: "flame.fill", color: .orange, transition: .burn),
        TransitionSample(name: "Page curl", symbol: "book.fill", color: .brown, transition: .pageCurl),
        TransitionSample(name: "Cube", symbol: "cube.fill", color: .indigo, transition: .cube),
        TransitionSample(name: "Tiles", symbol: "square.grid.3x3.fill", color: .green, transition: .tiles),
        TransitionSample(name: "Glass", symbol: "eyeglasses", color: .teal, transition: .glass),
        TransitionSample(name: "Warp", symbol: "bolt.fill", color: .purple, transition: .warp),
    ]

    var body: some View {
        NavigationStack {
            ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 190), spacing: 16)], spacing: 16) {
                    ForEach(Self.samples, id: \.name) { sample in
                        NavigationLink {
                            sample.screen
                        } label: {
                            sample.tile
                        }
                        .buttonStyle(.plain)
                    }
                }
                .padding(16)
            }
            .navigationTitle("Transitions")
        }
    }
}

@MainActor
private struct TransitionSample {
    let name: String
    let symbol: String
    let color: Color
    let transition: ShaderTransition

    var tile: some View {
        VStack(spacing: 14) {
            Image(systemName: symbol).font(.system(size: 52)).frame(height: 70)
            Text(name).font(.headline)
        }
        .foregroundStyle(.white)
        .frame(maxWidth: .infinity, minHeight: 250)
        .background(color.gradient, in: .rect(cornerRadius: 18))
    }

    var screen: some View {
        VStack(spacing: 18) {
            Image(systemName: symbol).font(.system(size: 160))
            Text("Go back with the button, with Escape, or by dragging from the left edge")
        }
        .foregroundStyle(.white)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(color.gradient)
        .navigationTitle(name)
        .navigationBarTitleDisplayMode(.inline)
        .navigationTransition(.shader(transition))
    }
}
