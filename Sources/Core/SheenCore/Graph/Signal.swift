/// Remembers which nodes read something, and invalidates them when it changes.
@MainActor
package final class Signal {
    private struct Reader {
        let link: NodeLink
        var generation: Int

        /// The node, if it has not run again since.
        @MainActor var node: Node? { link.node?.generation == generation ? link.node : nil }
    }

    /// Counts the reads of all signals.
    private(set) static var readCount: Int = 0

    /// The latest has a place of its own, because most signals have only one.
    private var latest: Reader?
    private var earlier: [Reader] = []
    private var pruningSize: Int = 16

    package nonisolated init() {}

    /// Makes the node that is being evaluated a reader.
    package func read() {
        Self.readCount &+= 1
        guard let node = Node.reader else { return }
        if latest?.link.node === node {
            latest?.generation = node.generation
            return
        }
        if earlier.count >= pruningSize {
            earlier.removeAll { $0.node == nil }
            pruningSize = max(16, earlier.count * 2)
        }
        if let latest { earlier.append(latest) }
        latest = Reader(link: node.link, generation: node.generation)
    }

    /// Tells the readers that an object is changing. They stay readers, so that a later, animated write counts too.
    package func sendObjectChange(_ transaction: Transaction) {
        for reader in earlier { reader.node?.noteObjectChange(transaction) }
        latest?.node?.noteObjectChange(transaction)
    }

    /// Invalidates the readers. Those of `graph` join its current pass; others get a batch in their own graph.
    package func send(in graph: Graph? = nil) {
        func wake(_ reader: Reader?) {
            guard let node = reader?.node else { return }
            if node.graph === graph { node.invalidate() } else { node.graph.enqueue { node.invalidate() } }
        }
        let last = latest.take()
        for reader in exchange(&earlier, with: []) { wake(reader) }
        wake(last)
    }
}

/// A reference to a node that is cut when the node is destroyed. A node's view often holds what the node reads,
/// so a plain reference back would be a cycle.
@MainActor
final class NodeLink {
    var node: Node?

    init(_ node: Node) {
        self.node = node
    }
}
