import SheenViews
import SheenWindow

/// A desktop opens a link or a file by starting the program that claims it, with that as an argument.
@MainActor
enum OpenedURLs {
    private static let claimsFiles: Bool = Bundle.main.infoDictionary?["CFBundleDocumentTypes"] != nil

    /// Under which a running copy of an app that claims anything is found.
    private static var identifier: String? {
        claimsFiles || !ExternalEvent.ownSchemes.isEmpty ? Bundle.main.bundleIdentifier : nil
    }

    private static var arguments: [URL] {
        CommandLine.arguments.dropFirst().compactMap { word in
            if let url = URL(string: word), isOwn(url) { return url }
            let isFile: Bool = !word.hasPrefix("-") && FileManager.default.fileExists(atPath: word)
            return isFile && (claimsFiles || DocumentSession.isInUse)
                ? URL(filePath: word).absoluteURL.standardized : nil
        }
    }

    private static func isOwn(_ url: URL) -> Bool {
        ExternalEvent.ownSchemes.contains(url.scheme?.lowercased() ?? "")
            || (url.isFileURL && (claimsFiles || DocumentSession.isInUse))
    }

    /// Returns whether a copy of the app that is running has taken the arguments, which leaves this one nothing to do.
    static func forwardToRunningCopy() -> Bool {
        guard let identifier, !arguments.isEmpty else { return false }
        return SessionBus.forward(arguments, to: identifier)
    }

    /// Delivers the arguments to the app's windows, and from then on those of later copies.
    static func receive() {
        ExternalEvent.receiver = { event in
            for window in WindowController.open { event.deliver(in: window.scene.host.rootBox) }
        }
        Task {
            for url in arguments { ExternalEvent.receiver(.url(url)) }
            guard let identifier else { return }
            SessionBus.receiveURLs(as: identifier) { urls in
                WindowController.open.first?.raise()
                for url in urls where isOwn(url) { ExternalEvent.receiver(.url(url)) }
            }
        }
    }
}
