import SheenAssets
import SheenSupport

/// Loads the picture of one `AsyncImage`.
@MainActor
final class ImageLoader {
    typealias Outcome = Result<Picture, SheenError>

    /// A long list of images must not start a download for each at once.
    private static let queue: OperationQueue = {
        let queue = OperationQueue()
        queue.maxConcurrentOperationCount = 6
        return queue
    }()
    /// Downloads that a row which scrolls back into view need not repeat, oldest first.
    private static var recent: [(url: URL, picture: Picture)] = []
    private static let recentLimit: Int = 100
    private nonisolated static let byteLimit: Int = 64 << 20

    private let loadsSynchronously: Bool
    private let finished: Signal = Signal()
    private var url: URL?
    private var outcome: Outcome?
    private var operation: Operation? {
        didSet { oldValue?.cancel() }
    }

    init(graph: Graph) {
        loadsSynchronously = graph.services.loadsSynchronously
    }

    isolated deinit {
        operation?.cancel()
    }

    /// `nil` while there is nothing yet. The body that asks runs again when there is.
    func result(for wanted: URL?, transaction: Transaction) -> Outcome? {
        finished.read()
        guard wanted != url else { return outcome }
        (url, outcome, operation) = (wanted, nil, nil)
        guard let wanted else { return nil }
        if let known = Self.recent.last(where: { $0.url == wanted }) {
            outcome = .success(known.picture)
        } else if !loadsSynchronously {
            start(wanted, transaction: HandedOver(transaction))
        } else if !wanted.isOnTheWeb {
            // Snapshots and tests must be the same on every run, so they leave the network alone.
            outcome = Self.load(wanted)
        }
        return outcome
    }

    private func start(_ url: URL, transaction: HandedOver<Transaction>) {
        let operation = BlockOperation { @Sendable [weak self] in
            let outcome = Self.load(url)
            MainThread.run { [weak self] in self?.finish(url, outcome, transaction: transaction.value) }
        }
        self.operation = operation
        Self.queue.addOperation(operation)
    }

    private func finish(_ loaded: URL, _ result: Outcome, transaction: Transaction) {
        if loaded.isOnTheWeb, let picture = try? result.get() {
            Self.recent = Self.recent.suffix(Self.recentLimit - 1) + [(loaded, picture)]
        }
        guard loaded == url else { return }
        outcome = result
        withTransaction(transaction) { finished.send() }
    }

    private nonisolated static func load(_ url: URL) -> Outcome {
        do {
            return .success(try Picture(data: contents(of: url)))
        } catch {
            return .failure(SheenError("cannot load '\(url.absoluteString.prefix(200))': \(error)"))
        }
    }

    private nonisolated static func contents(of url: URL) throws -> Data {
        if url.isFileURL { return Data(try fileContents(atPath: url.path, limit: byteLimit)) }
        if url.isOnTheWeb { return try download(url) }
        guard url.scheme?.lowercased() == "data" else {
            throw SheenError("only http, https, file and data URLs are supported")
        }
        let parts = url.absoluteString.split(separator: ",", maxSplits: 1)
        guard parts.count == 2, let payload = parts[1].removingPercentEncoding,
            let data = parts[0].hasSuffix(";base64") ? Data(base64Encoded: payload) : Data(payload.utf8)
        else { throw SheenError("its data is malformed") }
        return data
    }

    /// Foundation's networking would make every app link libcurl, so the program does the work.
    private nonisolated static func download(_ url: URL) throws -> Data {
        let pipe = Pipe()
        let options = "--disable --silent --fail --location --globoff --proto =http,https --max-time 60 --url"
        let arguments = options.split(separator: " ").map(String.init) + [url.absoluteString]
        let curl = try Process(starting: "curl", of: "curl", arguments: arguments, output: pipe)
        let data = try pipe.fileHandleForReading.read(upToCount: byteLimit + 1) ?? Data()
        try pipe.fileHandleForReading.close()
        curl.waitUntilExit()
        guard data.count <= byteLimit else { throw SheenError("it is larger than \(byteLimit >> 20) MiB") }
        guard curl.terminationStatus == 0 else { throw SheenError("curl failed with status \(curl.terminationStatus)") }
        return data
    }
}

extension URL {
    fileprivate var isOnTheWeb: Bool { ["http", "https"].contains(scheme?.lowercased()) }
}
