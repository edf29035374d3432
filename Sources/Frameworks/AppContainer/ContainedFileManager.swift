import Foundation

/// Answers from the app's container. Foundation's other ways to a special folder all end in these two.
final class ContainedFileManager: FileManager, @unchecked Sendable {
    override var temporaryDirectory: URL { Container.current?.temporaryFolder ?? super.temporaryDirectory }

    override func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
        guard let container = Container.current else { return super.urls(for: directory, in: domainMask) }
        // On Linux, what Foundation has in the other domains is the user's home and their trash.
        guard domainMask.contains(.userDomainMask), let name = directory.pathInHome else { return [] }
        return [container.folder(name)]
    }
}

extension FileManager.SearchPathDirectory {
    /// Where Apple's systems have it in the user's domain.
    fileprivate var pathInHome: String? {
        switch self {
        case .documentDirectory: "Documents"
        case .libraryDirectory, .allLibrariesDirectory: "Library"
        case .applicationSupportDirectory: "Library/Application Support"
        case .cachesDirectory: "Library/Caches"
        case .autosavedInformationDirectory: "Library/Autosave Information"
        case .documentationDirectory: "Library/Documentation"
        case .inputMethodsDirectory: "Library/Input Methods"
        case .preferencePanesDirectory: "Library/PreferencePanes"
        case .desktopDirectory: "Desktop"
        case .downloadsDirectory: "Downloads"
        case .moviesDirectory: "Movies"
        case .musicDirectory: "Music"
        case .picturesDirectory: "Pictures"
        case .sharedPublicDirectory: "Public"
        case .trashDirectory: ".Trash"
        case .applicationDirectory, .allApplicationsDirectory: "Applications"
        case .demoApplicationDirectory: "Applications/Demos"
        case .adminApplicationDirectory: "Applications/Utilities"
        case .developerDirectory: "Developer"
        case .developerApplicationDirectory: "Developer/Applications"
        default: nil
        }
    }
}
