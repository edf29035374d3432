/// Remembers which nodes read something, and invalidates them when it changes.
@MainActor
package final class Signal {
    private struct Reader {
        let link: NodeLink
        var generation: Int

        /// The node, if it has not run again since.
        @MainActor var node: Node? { link.node?.generation == generation ? link.node : nil }
    }

    /// A node that depends on only a part of the value.
    private struct PartReader {
        let reader: Reader
        weak var part: (any WatchedPart)?
    }

    /// Counts the reads of all signals.
    private(set) static var readCount: Int = 0

    /// The latest has a place of its own, because most signals have only one.
    private var latest: Reader?
    private var earlier: [Reader] = []
    private var partReaders: [PartReader] = []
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
        if earlier.count >= pruningSize { prune() }
        if let latest { earlier.append(latest) }
        latest = Reader(link: node.link, generation: node.generation)
    }

    /// Makes `node` a reader that ``send(in:)`` passes over for as long as `part` is unchanged.
    func read(_ part: any WatchedPart, for node: Node) {
        Self.readCount &+= 1
        if let last = partReaders.last, last.reader.node === node, last.part === part { return }
        if partReaders.count >= pruningSize { prune() }
        partReaders.append(PartReader(reader: Reader(link: node.link, generation: node.generation), part: part))
    }

    private func prune() {
        earlier.removeAll { $0.node == nil }
        partReaders.removeAll { $0.reader.node == nil }
        pruningSize = max(16, max(earlier.count, partReaders.count) * 2)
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
        guard !partReaders.isEmpty else { return }
        for entry in exchange(&partReaders, with: []) where entry.reader.node != nil {
            if entry.part?.isUnchanged == true { partReaders.append(entry) } else { wake(entry.reader) }
        }
    }
}

/// A part of a signal's value that can tell whether it is still as it was last read.
protocol WatchedPart: AnyObject {
    @MainActor var isUnchanged: Bool { get }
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
