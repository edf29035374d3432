import Foundation
import FoundationNetworking
import SheenSupport

// Linux has these only with a `delegate:` that has a default, so they cannot be named without it, as in a protocol.
extension URLSession {
    /// Loads a URL.
    public func data(from url: URL) async throws -> (Data, URLResponse) { try await data(from: url, delegate: nil) }

    /// Loads a request.
    public func data(for request: URLRequest) async throws -> (Data, URLResponse) {
        try await data(for: request, delegate: nil)
    }

    /// Sends some bytes.
    public func upload(for request: URLRequest, from bodyData: Data) async throws -> (Data, URLResponse) {
        try await upload(for: request, from: bodyData, delegate: nil)
    }

    /// Sends a file.
    public func upload(for request: URLRequest, fromFile fileURL: URL) async throws -> (Data, URLResponse) {
        try await upload(for: request, fromFile: fileURL, delegate: nil)
    }
}

extension URLCache {
    /// A cache that keeps its files in a folder, by default among the app's caches.
    public convenience init(memoryCapacity: Int, diskCapacity: Int, directory: URL? = nil) {
        self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, diskPath: directory?.path)
    }
}

extension URLSessionConfiguration {
    /// Always false: with no network, a request fails at once.
    public var waitsForConnectivity: Bool {
        get { false }
        set {
            if newValue { Log.warnOnce("waitsForConnectivity has no effect: with no network, a request fails at once") }
        }
    }
}
