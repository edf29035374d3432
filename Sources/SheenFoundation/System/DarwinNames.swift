import SheenSupport

/// Core Foundation's string, which is simply `String` here.
public typealias CFString = String

/// The key of a bundle's build number.
public let kCFBundleVersionKey: CFString = "CFBundleVersion"
/// The key of a bundle's name.
public let kCFBundleNameKey: CFString = "CFBundleName"

/// The greatest finite `Float`.
public let MAXFLOAT: Float = .greatestFiniteMagnitude

/// Runs `body`. Linux has no autoreleased objects, so there is no pool to drain.
@inlinable public func autoreleasepool<Result, Failure>(invoking body: () throws(Failure) -> Result) throws(Failure)
    -> Result
{
    try body()
}

extension RunLoop.Mode {
    /// The mode for scrolling and dragging, which is the default mode here.
    public static var tracking: RunLoop.Mode { .default }
}

extension ProcessInfo {
    /// Always false.
    public var isLowPowerModeEnabled: Bool { false }
    /// Always false.
    public var isiOSAppOnMac: Bool { false }
    /// Always false.
    public var isMacCatalystApp: Bool { false }
}

extension NotificationCenter {
    /// The notifications of one name, from now on.
    public func notifications(named name: Notification.Name, object: (any AnyObject & Sendable)? = nil) -> AsyncStream<
        Notification
    > {
        let (stream, feed) = AsyncStream.makeStream(of: Notification.self)
        nonisolated(unsafe) let token: Any = addObserver(forName: name, object: object, queue: nil) {
            // Apple's sequence hands notifications to other threads in the same way.
            nonisolated(unsafe) let notification: Notification = $0
            feed.yield(notification)
        }
        feed.onTermination = { _ in self.removeObserver(token) }
        return stream
    }
}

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
