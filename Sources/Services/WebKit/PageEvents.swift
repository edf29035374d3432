import SheenNetworking

// No page ever loads, so nothing makes these. They exist for the delegate methods that apps write.

/// Unavailable: a message from a page.
public final class WKScriptMessage: NSObject {
    public let name: String
    public let body: Any
    public let frameInfo: WKFrameInfo
    public let webView: WKWebView?

    init(_ never: Never) { switch never {} }
}

/// Unavailable: a load that is about to begin.
public final class WKNavigationAction: NSObject {
    public let request: URLRequest
    public let navigationType: WKNavigationType
    public let sourceFrame: WKFrameInfo
    public let targetFrame: WKFrameInfo?
    public let shouldPerformDownload: Bool

    init(_ never: Never) { switch never {} }
}

/// Unavailable: a server's answer.
public final class WKNavigationResponse: NSObject {
    public let response: URLResponse
    public let isForMainFrame: Bool
    public let canShowMIMEType: Bool

    init(_ never: Never) { switch never {} }
}

/// Unavailable: a frame of a page.
public final class WKFrameInfo: NSObject {
    public let isMainFrame: Bool
    public let request: URLRequest
    public let securityOrigin: WKSecurityOrigin
    public let webView: WKWebView?

    init(_ never: Never) { switch never {} }
}

/// Unavailable: where a frame's content is from.
public final class WKSecurityOrigin: NSObject {
    public let `protocol`: String
    public let host: String
    public let port: Int

    init(_ never: Never) { switch never {} }
}

/// Unavailable: a window that a page asks for.
public final class WKWindowFeatures: NSObject {}
