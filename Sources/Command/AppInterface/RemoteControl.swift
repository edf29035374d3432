import Foundation
import SheenSupport

/// What `sheen drive` starts a program with. The commands then come over ``RemoteChannel/descriptor``.
package struct DriveRequest: Codable, Sendable {
    package static let variable: String = "SHEEN_DRIVE"

    package let settings: SnapshotSettings
    /// The name of a preview to show in place of the app.
    package let preview: String?

    package init(settings: SnapshotSettings, preview: String?) {
        self.settings = settings
        self.preview = preview
    }
}

/// One thing for a driven program to do. Only `advance` lets time pass.
package enum RemoteCommand: Codable, Sendable {
    /// Finds the middle of the view with a label or identifier.
    case locate(String)
    case pointerDown(CGPoint)
    case pointerMove(CGPoint)
    case pointerUp
    case scroll(at: CGPoint, by: CGSize)
    case type(String)
    /// A key's name after those of its modifiers.
    case press([String])
    case open(URL)
    case advance(seconds: Double)
    /// Writes the window's RGBA bytes to a file.
    case draw(path: String)
    case describe
}

/// The answer to one command.
package struct RemoteReply: Codable, Sendable {
    package var error: String?
    package var point: CGPoint?
    /// The window's in points, or after `draw` in pixels.
    package var size: CGSize?
    package var views: [ViewDescription]?

    package init() {}
}

/// A text, image, control or labelled view, and those inside it. What has its usual value is `nil`.
package struct ViewDescription: Codable, Sendable {
    package var role: String?
    package var label: String?
    package var value: String?
    package var identifier: String?
    package var disabled: Bool?
    package var selected: Bool?
    package var focused: Bool?
    /// x, y, width and height in the window's points.
    package var frame: [Double] = []
    package var children: [ViewDescription]?

    package init() {}
}

/// Lines of JSON over a socket, which leaves the app its standard input and output.
package final class RemoteChannel {
    /// Where a driven program finds its end.
    package static let descriptor: Int32 = 3

    private let socket: Int32
    private var unread: Data = Data()

    package init(owning socket: Int32) {
        self.socket = socket
    }

    deinit { close(socket) }

    /// A channel, and the other end for a program, which the caller closes.
    package static func pair() throws -> (channel: RemoteChannel, other: Int32) {
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw SheenError(cannot: "run", "the app")
        }
        return (RemoteChannel(owning: ends[0]), ends[1])
    }

    /// Whether a message, or the end, has begun to come within some seconds.
    package func hasMessage(within seconds: Double) -> Bool {
        var watched = pollfd(fd: socket, events: Int16(POLLIN), revents: 0)
        return !unread.isEmpty || poll(&watched, 1, Int32(seconds * 1000)) > 0
    }

    /// If the other end has gone, the next ``receive(_:)`` tells.
    package func send(_ message: some Encodable) throws {
        var rest: Data = try message.jsonData() + [UInt8(ascii: "\n")]
        while !rest.isEmpty {
            let count: Int = rest.withUnsafeBytes { Glibc.send(socket, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            if count < 0, errno != EINTR { return }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    /// `nil` when the other end has gone.
    package func receive<Message: Decodable>(_ type: Message.Type) throws -> Message? {
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
        while !unread.contains(UInt8(ascii: "\n")) {
            let count: Int = read(socket, &chunk, chunk.count)
            guard count > 0 || count < 0 && errno == EINTR else { return nil }
            unread += chunk.prefix(max(count, 0))
        }
        let line: Data = unread.prefix { $0 != UInt8(ascii: "\n") }
        unread = Data(unread.dropFirst(line.count + 1))
        return try JSONDecoder().decode(type, from: line)
    }
}
