import MirrorUI
import SheenApp
import SheenGestures

/// The picture beside its controls. It is always dark, so that nothing outshines the picture.
struct PlaygroundView: View {
    @Retained({ $0 }) private var graph: Graph
    let playground: Playground

    init(_ playground: Playground) {
        self.playground = playground
    }

    var body: some View {
        HStack(spacing: 0) {
            VStack(spacing: 0) {
                StageView(playground: playground)
                TransportBar(playground: playground).padding(.vertical, 4)
            }
            .padding([.top, .horizontal], 20)
            Divider()
            ControlPanel(playground: playground).frame(width: 340)
        }
        .background(Color(white: 0.055))
        .dropDestination(for: URL.self) { files, _ in playground.receive(files) }
        .preferredColorScheme(.dark)
        .onAppear { playground.attach(to: graph) }
    }
}

extension Playground {
    /// Opens a window, and returns when that is closed.
    package func run() throws {
        let window = WindowGroup(title) { PlaygroundView(self) }.defaultSize(width: 1120, height: 680)
        try runInWindow(window._graphView)
    }
}
