import SheenSupport

extension URL {
    /// Always true: an app on Linux needs no leave to read a file that the user has chosen.
    public func startAccessingSecurityScopedResource() -> Bool { true }

    /// Has no meaning on Linux.
    public func stopAccessingSecurityScopedResource() {}

    /// Where the app keeps what its user has made.
    public static var documentsDirectory: URL { folder(.documentDirectory) }
    /// Where the app keeps all that is not a document.
    public static var libraryDirectory: URL { folder(.libraryDirectory) }
    /// Where the app keeps its data.
    public static var applicationSupportDirectory: URL { folder(.applicationSupportDirectory) }
    /// Where the app keeps what it can make again.
    public static var cachesDirectory: URL { folder(.cachesDirectory) }
    /// The app's own `Desktop` folder.
    public static var desktopDirectory: URL { folder(.desktopDirectory) }
    /// The app's own `Downloads` folder.
    public static var downloadsDirectory: URL { folder(.downloadsDirectory) }
    /// The app's own `Movies` folder.
    public static var moviesDirectory: URL { folder(.moviesDirectory) }
    /// The app's own `Music` folder.
    public static var musicDirectory: URL { folder(.musicDirectory) }
    /// The app's own `Pictures` folder.
    public static var picturesDirectory: URL { folder(.picturesDirectory) }
    /// The app's own `Public` folder.
    public static var sharedPublicDirectory: URL { folder(.sharedPublicDirectory) }
    /// The app's own `.Trash` folder.
    public static var trashDirectory: URL { folder(.trashDirectory) }

    /// Outside an app, Foundation knows no library, and makes no folder.
    private static func folder(_ kind: FileManager.SearchPathDirectory) -> URL {
        let folder: URL =
            FileManager.default.urls(for: kind, in: .userDomainMask).first
            ?? homeDirectory.appendingPathComponent("Library", isDirectory: true)
        do {
            try makePrivateFolder(folder.path)
        } catch {
            Log.warnOnce("\(error)")
        }
        return folder
    }
}

extension FileManager {
    /// The folder that the apps of a group share; `nil` if the identifier is empty or the folder cannot be made.
    public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
        guard !groupIdentifier.isEmpty else { return nil }
        let home = AppHome(group: groupIdentifier)
        do {
            try home.create()
            return URL(fileURLWithPath: home.path, isDirectory: true)
        } catch {
            Log.warnOnce("the group '\(groupIdentifier)' has no container: \(error)")
            return nil
        }
    }
}
