import Foundation
import FoundationNetworking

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

/// The key, in a download's error, of what would let it go on. No error here has it.
public let NSURLSessionDownloadTaskResumeData: String = "NSURLSessionDownloadTaskResumeData"

extension URLSessionTask {
    /// Always true: data comes as it arrives. Setting it has no meaning on Linux.
    public var prefersIncrementalDelivery: Bool {
        get { true }
        set {}
    }
}

// Linux's sessions call neither. A delegate that passes its calls on to another can still name them.
extension URLSessionTaskDelegate {
    /// Has no meaning on Linux.
    public func urlSession(_ session: URLSession, didCreateTask task: URLSessionTask) {}

    /// Has no meaning on Linux.
    public func urlSession(_ session: URLSession, taskIsWaitingForConnectivity task: URLSessionTask) {}
}
