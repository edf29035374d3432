import SheenSupport

// These answer as on a device where nobody is signed in to iCloud.
extension FileManager {
    /// Always `nil`: there is no iCloud.
    public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }

    /// Always `nil`: there is no iCloud.
    public func url(forUbiquityContainerIdentifier containerIdentifier: String?) -> URL? {
        Log.warnOnce("iCloud is not available on Linux, so the app has no container there")
        return nil
    }

    /// Always false: there is no iCloud.
    public func isUbiquitousItem(at url: URL) -> Bool { false }

    /// Always fails: there is no iCloud.
    public func startDownloadingUbiquitousItem(at url: URL) throws {
        throw CocoaError(.ubiquitousFileUnavailable, userInfo: [NSURLErrorKey: url])
    }
}

extension URL {
    /// The same as `checkResourceIsReachable()`, since no file waits in iCloud.
    public func checkPromisedItemIsReachable() throws -> Bool { try checkResourceIsReachable() }
}
