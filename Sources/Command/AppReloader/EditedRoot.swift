import SwiftUI

/// The app's first screen, with the compiler's errors over it while there are any.
struct EditedRoot<Content: View>: View {
    /// It is made before any view inside is.
    @Retained private var graph: Graph
    private let content: Content
    private let problem: Cell<String?>

    init(content: Content, problem: Cell<String?>, start: @escaping @MainActor (Graph) -> Void) {
        self.content = content
        self.problem = problem
        _graph = Retained {
            start($0)
            return $0
        }
    }

    var body: some View {
        content
        ProblemOverlay(problem: problem)
    }
}

private struct ProblemOverlay: View {
    let problem: Cell<String?>

    var body: some View {
        WindowOverlay(isSystem: true) {
            if let text = problem.value {
                VStack(alignment: .leading, spacing: 6) {
                    Label("This edit does not compile", systemImage: "xmark.octagon.fill").font(.headline)
                    Text(verbatim: text).font(.system(size: 13, design: .monospaced)).lineLimit(14)
                }
                .foregroundStyle(.white)
                .padding(14)
                .frame(maxWidth: .infinity, alignment: .leading)
                .background(Color(red: 0.6, green: 0.1, blue: 0.1), in: RoundedRectangle(cornerRadius: 12))
                .padding(12)
                .frame(maxHeight: .infinity, alignment: .bottom)
                .environment(\.layoutDirection, .leftToRight)
                .allowsHitTesting(false)
            }
        }
    }
}
