import Foundation
import FoundationNetworking
internal import Network

extension URLSessionConfiguration {
    /// Whether a request that starts with no network waits for one, for up to `timeoutIntervalForResource`.
    public var waitsForConnectivity: Bool {
        get { protocolClasses?.contains { $0 == ConnectivityGate.self } == true }
        set {
            var classes: [AnyClass] = (protocolClasses ?? []).filter { $0 != ConnectivityGate.self }
            // The app's own protocols, such as mocks, need no network, and so come first.
            let place: Int? = classes.firstIndex { given in ConnectivityGate.loaders.contains { $0 == given } }
            if newValue { classes.insert(ConnectivityGate.self, at: place ?? classes.count) }
            protocolClasses = classes
        }
    }
}

/// Takes the requests that start with no network, and gives each to Foundation's own loader once its host has a route.
/// The session calls it on one queue, and only those calls touch its properties.
class ConnectivityGate: URLProtocol {
    static var loaders: [URLProtocol.Type] {
        URLSessionConfiguration.default.protocolClasses?.compactMap { $0 as? URLProtocol.Type } ?? []
    }

    private static let queue: DispatchQueue = DispatchQueue(label: "waitsForConnectivity")

    private let start: DispatchTime = .now()
    private var wait: (monitor: NWPathMonitor, timer: any DispatchSourceTimer)?
    private var loader: URLProtocol?

    override class func canInit(with request: URLRequest) -> Bool {
        ["http", "https"].contains(request.url?.scheme?.lowercased())
            && NWPathMonitor().currentPath.status != .satisfied
    }

    override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

    override func startLoading() {
        guard let task, let url = request.url else { return }
        let deadline: DispatchTime = start + (task.session?.configuration.timeoutIntervalForResource ?? .infinity)
        if loader == nil, Self.hasRoute(to: url) {
            loader = Self.loaders.first { $0.canInit(with: request) }?
                .init(task: task, cachedResponse: cachedResponse, client: client)
        }
        if let loader {
            loader.startLoading()
        } else if .now() >= deadline {
            client?.urlProtocol(
                self, didFailWithError: URLError(.timedOut, userInfo: [NSURLErrorFailingURLErrorKey: url]))
        } else {
            retry(task, byTheLatest: deadline)
        }
    }

    override func stopLoading() {
        wait?.monitor.cancel()
        wait?.timer.cancel()
        wait = nil
        loader?.stopLoading()
    }

    private func retry(_ task: URLSessionTask, byTheLatest deadline: DispatchTime) {
        // Nothing else gets back on the session's queue.
        let restart: @Sendable () -> Void = {
            task.suspend()
            task.resume()
        }
        let monitor = NWPathMonitor()
        monitor.pathUpdateHandler = { if $0.status == .satisfied { restart() } }
        monitor.start(queue: Self.queue)
        let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: Self.queue)
        timer.schedule(deadline: deadline)
        timer.setEventHandler(handler: restart)
        timer.activate()
        wait = (monitor, timer)
    }

    /// With no default route, this machine and its neighbours can still be reached. A datagram socket sends nothing.
    class func hasRoute(to url: URL) -> Bool {
        if NWPathMonitor().currentPath.status == .satisfied { return true }
        guard let host = url.host(percentEncoded: false) else { return true }
        var hints = addrinfo()
        hints.ai_socktype = Int32(SOCK_DGRAM.rawValue)
        var list: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, "80", &hints, &list) == 0, let first = list else { return false }
        defer { freeaddrinfo(first) }
        return sequence(first: first, next: \.pointee.ai_next).map(\.pointee).contains { address in
            let probe: Int32 = socket(address.ai_family, address.ai_socktype, 0)
            defer { close(probe) }
            return connect(probe, address.ai_addr, address.ai_addrlen) == 0
        }
    }
}

extension URLSessionTask {
    /// Foundation keeps it private.
    fileprivate var session: URLSession? {
        sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
            .compactMap { $0.descendant("session") as? URLSession }.first
    }
}
