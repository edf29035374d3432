import SheenSupport

extension URL {
    /// Always true: an app on Linux needs no leave to read a file that the user has chosen.
    public func startAccessingSecurityScopedResource() -> Bool { true }

    /// Has no meaning on Linux.
    public func stopAccessingSecurityScopedResource() {}

    /// The user's documents.
    public static var documentsDirectory: URL { userFolder(.documentDirectory) }
    /// Where apps keep their data.
    public static var applicationSupportDirectory: URL { userFolder(.applicationSupportDirectory) }
    /// Where apps keep what they can make again.
    public static var cachesDirectory: URL { userFolder(.cachesDirectory) }
    /// The user's desktop.
    public static var desktopDirectory: URL { userFolder(.desktopDirectory) }
    /// The user's downloads.
    public static var downloadsDirectory: URL { userFolder(.downloadsDirectory) }
    /// The user's pictures.
    public static var picturesDirectory: URL { userFolder(.picturesDirectory) }

    /// Apps take it for granted that these folders exist, so a missing one is made.
    private static func userFolder(_ kind: FileManager.SearchPathDirectory) -> URL {
        do {
            return try FileManager.default.url(for: kind, in: .userDomainMask, appropriateFor: nil, create: true)
        } catch {
            Log.warnOnce("using the temporary folder in the place of a user folder: \(error.localizedDescription)")
            return FileManager.default.temporaryDirectory
        }
    }
}
