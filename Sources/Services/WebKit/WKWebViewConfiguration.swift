import SheenNetworking

/// Kinds of media.
public struct WKAudiovisualMediaTypes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let audio: Self = Self(rawValue: 1 << 0)
    public static let video: Self = Self(rawValue: 1 << 1)
}

/// Kinds of text that become links.
public struct WKDataDetectorTypes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: Self = Self(rawValue: 1 << 0)
    public static let link: Self = Self(rawValue: 1 << 1)
    public static let address: Self = Self(rawValue: 1 << 2)
    public static let calendarEvent: Self = Self(rawValue: 1 << 3)
}

/// When a script runs.
public enum WKUserScriptInjectionTime: Int, Sendable {
    case atDocumentStart, atDocumentEnd
}

/// What has begun a load.
public enum WKNavigationType: Int, Sendable {
    case linkActivated, formSubmitted, backForward, reload, formResubmitted
    case other = -1
}

/// Whether a load may begin.
public enum WKNavigationActionPolicy: Int, Sendable {
    case cancel, allow, download
}

/// Whether a load may go on.
public enum WKNavigationResponsePolicy: Int, Sendable {
    case cancel, allow, download
}

extension WKAudiovisualMediaTypes {
    /// Every kind.
    public static let all: Self = [.audio, .video]
}

/// Unavailable: settings for pages.
open class WKWebViewConfiguration: NSObject {
    public var preferences: WKPreferences = WKPreferences()
    public var defaultWebpagePreferences: WKWebpagePreferences = WKWebpagePreferences()
    public var userContentController: WKUserContentController = WKUserContentController()
    public var websiteDataStore: WKWebsiteDataStore = .default()
    public var applicationNameForUserAgent: String?
    public var allowsInlineMediaPlayback: Bool = false
    public var processPool: WKProcessPool = WKProcessPool()
    public var allowsAirPlayForMediaPlayback: Bool = true
    public var limitsNavigationsToAppBoundDomains: Bool = false
    public var allowsPictureInPictureMediaPlayback: Bool = true
    public var suppressesIncrementalRendering: Bool = false
    public var mediaTypesRequiringUserActionForPlayback: WKAudiovisualMediaTypes = .all
    public var dataDetectorTypes: WKDataDetectorTypes = []
}

/// Unavailable: settings for pages.
open class WKPreferences: NSObject {
    public var javaScriptEnabled: Bool = true
    public var javaScriptCanOpenWindowsAutomatically: Bool = false
    public var minimumFontSize: CGFloat = 0
}

/// Unavailable: settings for a page.
open class WKWebpagePreferences: NSObject {
    /// Which of a site's versions is asked for.
    public enum ContentMode: Int, Sendable {
        case recommended, mobile, desktop
    }

    public var allowsContentJavaScript: Bool = true
    public var preferredContentMode: ContentMode = .recommended
}

/// Unavailable: what web views would share.
open class WKProcessPool: NSObject {}

/// Unavailable: nothing makes one.
public final class WKWebsiteDataRecord: NSObject {
    public let displayName: String
    public let dataTypes: Set<String>

    init(_ never: Never) { switch never {} }
}

/// Unavailable: pages store nothing, so there is nothing to remove.
public final class WKWebsiteDataStore: NSObject {
    public let httpCookieStore: WKHTTPCookieStore = WKHTTPCookieStore()

    public static func `default`() -> WKWebsiteDataStore { WKWebsiteDataStore() }

    public static func nonPersistent() -> WKWebsiteDataStore { WKWebsiteDataStore() }

    public static func allWebsiteDataTypes() -> Set<String> { [] }

    public func removeData(
        ofTypes types: Set<String>, modifiedSince date: Date, completionHandler: @escaping () -> Void
    ) { web.reply(completionHandler) }

    public func removeData(ofTypes types: Set<String>, modifiedSince date: Date) async {}

    public func removeData(
        ofTypes types: Set<String>, for records: [WKWebsiteDataRecord], completionHandler: @escaping () -> Void
    ) { web.reply(completionHandler) }

    public func fetchDataRecords(
        ofTypes types: Set<String>, completionHandler: @escaping ([WKWebsiteDataRecord]) -> Void
    ) {
        web.reply { completionHandler([]) }
    }
}

/// Unavailable: it holds no cookies.
public final class WKHTTPCookieStore: NSObject {
    public func getAllCookies(_ completionHandler: @escaping ([HTTPCookie]) -> Void) {
        web.reply { completionHandler([]) }
    }

    public func setCookie(_ cookie: HTTPCookie, completionHandler: (() -> Void)? = nil) {
        web.reply { completionHandler?() }
    }

    public func delete(_ cookie: HTTPCookie, completionHandler: (() -> Void)? = nil) {
        web.reply { completionHandler?() }
    }

    public func allCookies() async -> [HTTPCookie] { web.answer([]) }
}

/// Unavailable: no script runs, and no message comes.
open class WKUserContentController: NSObject {
    open func addUserScript(_ script: WKUserScript) {}

    open func removeAllUserScripts() {}

    open func add(_ handler: any WKScriptMessageHandler, name: String) {}

    open func removeScriptMessageHandler(forName name: String) {}

    open func removeAllScriptMessageHandlers() {}
}

/// Unavailable: it never runs.
open class WKUserScript: NSObject {
    public let source: String

    public init(source: String, injectionTime: WKUserScriptInjectionTime, forMainFrameOnly: Bool) {
        self.source = source
    }
}

/// Unavailable: hears nothing.
@MainActor @preconcurrency
public protocol WKScriptMessageHandler: NSObjectProtocol {}
