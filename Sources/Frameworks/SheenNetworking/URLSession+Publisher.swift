// Apart from `Combine`, so that only the programs which use the network link libcurl.
import Combine
import Foundation
@_exported import FoundationNetworking

extension URLSession {
    /// Loads a request for each subscriber, and publishes the answer.
    public struct DataTaskPublisher: Publisher, Sendable {
        public typealias Output = (data: Data, response: URLResponse)
        public typealias Failure = URLError

        /// What is loaded.
        public let request: URLRequest
        /// The session that loads it.
        public let session: URLSession

        /// Creates a publisher that loads `request`.
        public init(request: URLRequest, session: URLSession) { (self.request, self.session) = (request, session) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == URLError {
            var task: URLSessionDataTask?
            let answer = Future<Output, URLError> { promise in
                // A promise may be kept on any thread, though its type does not say so.
                nonisolated(unsafe) let promise = promise
                task = session.dataTask(with: request) { data, response, error in
                    if let response, error == nil { return promise(.success((data ?? Data(), response))) }
                    promise(.failure(error as? URLError ?? URLError(.unknown)))
                }
            }
            answer.handleEvents(receiveSubscription: { _ in task?.resume() }, receiveCancel: task?.cancel).subscribe(
                subscriber)
        }
    }

    /// A publisher that loads a URL.
    public func dataTaskPublisher(for url: URL) -> DataTaskPublisher { dataTaskPublisher(for: URLRequest(url: url)) }

    /// A publisher that loads a request.
    public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
        DataTaskPublisher(request: request, session: self)
    }
}
