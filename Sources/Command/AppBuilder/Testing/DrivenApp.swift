import AppInterface
import Foundation
import SheenImages
import SheenSupport

/// A folder's app, running with no window on the stepped clock and taking commands. Its home lasts as long as this object.
package final class DrivenApp {
    private let request: DriveRequest
    private let run: IsolatedRun
    private var process: (id: pid_t, channel: RemoteChannel)?

    package init(folder: String, options: BuildOptions, request: DriveRequest) throws {
        var purpose = Purpose(name: "drive")
        purpose.entryPoint = ("AppDriver", "sheen_driver_main")
        purpose.isRepeatable = true
        self.request = request
        run = try IsolatedRun(
            of: BuiltApp(folder: folder, options: options, for: purpose), language: request.settings.language)
        try restart()
    }

    deinit { quit() }

    /// Sends the app to the background, ends it, and starts it with what it has saved.
    package func restart() throws {
        if let status = quit(), status != 0 { throw stopped(with: status) }
        let (channel, other) = try RemoteChannel.pair()
        defer { close(other) }
        process = (try run.start(with: [DriveRequest.variable: request.jsonText()], socket: other), channel)
    }

    @discardableResult
    package func send(_ command: RemoteCommand) throws -> RemoteReply {
        guard process != nil else { throw SheenError("the app is not running; 'restart' starts it") }
        try process?.channel.send(command)
        guard let reply = try process?.channel.receive(RemoteReply.self) else { throw stopped(with: quit() ?? 0) }
        if let error = reply.error { throw SheenError(error) }
        return reply
    }

    package func picture() throws -> Bitmap {
        let path: String = run.folder.path + "/pixels"
        let size: CGSize = try send(.draw(path: path)).size ?? .zero
        return Bitmap(
            width: Int(size.width), height: Int(size.height), alpha: .straight, bytes: try fileContents(atPath: path))
    }

    /// Returns the exit status, if it was running.
    @discardableResult
    private func quit() -> Int32? {
        // The app ends when its channel closes.
        guard let id = process?.id else { return nil }
        process = nil
        return Subprocess.wait(for: id)
    }

    private func stopped(with status: Int32) -> SheenError {
        SheenError("the app has stopped: \(run.crash(status: status))")
    }
}
