internal import CDesktop
import Foundation

/// The session's message bus, through which a desktop offers what its display server does not.
@MainActor
package enum SessionBus {
    /// What a file dialog is for.
    package struct FileRequest {
        package var title: String
        package var confirmation: String?
        package var folder: URL?
        /// The name to suggest for a file that is saved; `nil` to open files.
        package var name: String?
        package var allowsSeveral: Bool = false
        package var wantsFolder: Bool = false
        /// MIME types and shell patterns; none for any file.
        package var patterns: [String] = []

        package init(title: String) {
            self.title = title
        }
    }

    private final class Answer {
        let continuation: CheckedContinuation<[URL]?, Never>

        init(_ continuation: CheckedContinuation<[URL]?, Never>) {
            self.continuation = continuation
        }
    }

    /// Without an address, GIO would start a bus of its own.
    package static let exists: Bool = {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        return environment["DBUS_SESSION_BUS_ADDRESS"]?.isEmpty == false
            || environment["XDG_RUNTIME_DIR"].map { FileManager.default.fileExists(atPath: $0 + "/bus") } == true
    }()

    private static let isConnected: Bool = {
        guard exists, sheen_bus_connect() else { return false }
        sheen_glib_start { DispatchQueue.main.async { sheen_glib_serve() } }
        return true
    }()

    private static var onAccessibility: () -> Void = {}
    private static var onOpen: ([URL]) -> Void = { _ in }

    /// To be called after anything that leaves GLib with work.
    package static func noticeWork() { sheen_glib_notice_work() }

    /// Calls `action`, later, if the session has an accessibility bus.
    package static func whenAccessible(_ action: @escaping () -> Void) {
        guard isConnected else { return }
        onAccessibility = action
        sheen_bus_find_accessibility { MainActor.assumeIsolated { SessionBus.onAccessibility() } }
        noticeWork()
    }

    /// Hands URLs to the running program that has an identifier, and returns whether there is one.
    package static func forward(_ urls: [URL], to identifier: String) -> Bool {
        isConnected && withCStrings(urls.map(\.absoluteString)) { sheen_bus_forward(identifier, $0) }
    }

    /// Takes the URLs that later copies of the program forward.
    package static func receiveURLs(as identifier: String, with action: @escaping ([URL]) -> Void) {
        guard isConnected else { return }
        onOpen = action
        sheen_bus_listen(identifier) { list in
            let urls: [URL] = urls(in: list)
            MainActor.assumeIsolated { SessionBus.onOpen(urls) }
        }
        noticeWork()
    }

    /// Shows the portal's file dialog. It gives no files if the user cancels, and `nil` if there is no portal.
    package static func chooseFiles(_ request: FileRequest, over window: Window?) async -> [URL]? {
        guard isConnected else { return nil }
        let texts: [String?] = [
            window?.portalName ?? "", request.title, request.confirmation, request.folder?.path, request.name,
        ]
        return await withCheckedContinuation { continuation in
            withCStrings(texts + request.patterns) { strings in
                guard let parent = strings[0], let title = strings[1] else {
                    return continuation.resume(returning: nil)
                }
                let native = SheenFileRequest(
                    parent: parent, title: title, confirmation: strings[2], folder: strings[3], name: strings[4],
                    allows_several: request.allowsSeveral, wants_folder: request.wantsFolder,
                    patterns: strings + texts.count)
                sheen_bus_choose_files(native, Unmanaged.passRetained(Answer(continuation)).toOpaque()) {
                    answer, list in
                    let files: [URL]? = list.map { urls(in: $0).filter(\.isFileURL) }
                    Unmanaged<Answer>.fromOpaque(answer).takeRetainedValue().continuation.resume(returning: files)
                }
            }
            noticeWork()
        }
    }

    private static func withCStrings<Result>(_ strings: [String?], _ work: (SheenStringList) -> Result) -> Result {
        let copies: [UnsafeMutablePointer<CChar>?] = strings.map { $0.flatMap { strdup($0) } }
        defer { for copy in copies { free(copy) } }
        return work(copies.map { UnsafePointer($0) } + [nil])
    }
}

private func urls(in list: SheenStringList) -> [URL] {
    (0...).lazy.map { list[$0] }.prefix { $0 != nil }.compactMap { $0.flatMap { URL(string: String(cString: $0)) } }
}
