import Foundation
import Synchronization
import Testing

@testable import SheenNetworking

private let routes = Mutex<Set<String>>([])

/// Takes every request, as if there were no network, and finds a route only to the paths in `routes`.
private final class OfflineGate: ConnectivityGate {
    override class func canInit(with request: URLRequest) -> Bool { true }
    override class func hasRoute(to url: URL) -> Bool { routes.withLock { $0.contains(url.path) } }
}

@Suite(.timeLimit(.minutes(1)))
struct ConnectivityTests {
    private func failure(of path: String, within seconds: TimeInterval) async throws -> URLError.Code? {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.protocolClasses = [OfflineGate.self]
        configuration.timeoutIntervalForResource = seconds
        // Nothing can listen on port 0.
        let url = try #require(URL(string: "http://127.0.0.1:0\(path)"))
        let session = URLSession(configuration: configuration)
        return await #expect(throws: URLError.self) { try await session.data(from: url) }?.code
    }

    @Test func withNoRouteARequestWaitsUntilItsTimeIsUp() async throws {
        let start = ContinuousClock.now
        #expect(try await failure(of: "/never", within: 0.3) == .timedOut)
        #expect(start.duration(to: .now) >= .seconds(0.3))
    }

    @Test func withARouteItGoesToTheLoader() async throws {
        routes.withLock { _ = $0.insert("/near") }
        #expect(try await failure(of: "/near", within: 600) != .timedOut)
    }

    @Test func theSettingKeepsTheOtherProtocols() {
        let configuration = URLSessionConfiguration.default
        let count = configuration.protocolClasses?.count
        configuration.waitsForConnectivity = true
        #expect(configuration.waitsForConnectivity)
        configuration.waitsForConnectivity = false
        #expect(!configuration.waitsForConnectivity && configuration.protocolClasses?.count == count)
    }
}
