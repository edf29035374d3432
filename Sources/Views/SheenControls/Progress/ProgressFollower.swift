/// Shows a `Progress`. That tells nobody of its changes on Linux, so it is looked at ten times a second until it ends.
struct ProgressFollower<Content: View>: View {
    @State private var ended: Progress?
    let progress: Progress
    let content: () -> Content

    var body: some View {
        TimelineView(.animation(minimumInterval: 0.1, paused: ended === progress)) { _ in
            let hasEnded: Bool = progress.isFinished || progress.isCancelled
            content().onChange(of: hasEnded, initial: true) { ended = hasEnded ? progress : nil }
        }
    }
}

extension Progress {
    var knownFraction: Double? { isIndeterminate ? nil : fractionCompleted }

    /// Linux's Foundation leaves both descriptions empty unless the app sets them.
    var captions: (title: String, detail: String) {
        let title: String? = knownFraction.map { "\($0.percentage) completed" }
        let detail: String? =
            isIndeterminate ? nil : "\(completedUnitCount.formatted()) of \(totalUnitCount.formatted())"
        let own: (title: String, detail: String) = (localizedDescription, localizedAdditionalDescription)
        return (own.title.isEmpty ? title ?? "" : own.title, own.detail.isEmpty ? detail ?? "" : own.detail)
    }
}
