@_exported import KeyValueObserving
@_exported import ServiceSupport
import ServiceViews
import SheenNetworking
import SwiftUI
@_exported import UIKit

let web: Service = Service("A web view", "it shows its address, and its loads and scripts fail")

/// Why a page or a script has failed.
public struct WKError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = WKError

        case unknown = 1
        case webContentProcessTerminated, webViewInvalidated, javaScriptExceptionOccurred,
            javaScriptResultTypeIsUnsupported
    }

    public static let errorDomain: String = "WKErrorDomain"
    public static let unknown: Code = .unknown
    public static let webContentProcessTerminated: Code = .webContentProcessTerminated
    public static let webViewInvalidated: Code = .webViewInvalidated
    public static let javaScriptExceptionOccurred: Code = .javaScriptExceptionOccurred
    public static let javaScriptResultTypeIsUnsupported: Code = .javaScriptResultTypeIsUnsupported

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Unavailable: it shows its address and a button to open that in the browser. Each load starts, and then fails.
open class WKWebView: UIView {
    public let configuration: WKWebViewConfiguration
    public let scrollView: UIScrollView = UIScrollView()
    public weak var navigationDelegate: (any WKNavigationDelegate)?
    public weak var uiDelegate: (any WKUIDelegate)?
    public var allowsBackForwardNavigationGestures: Bool = false
    public var allowsLinkPreview: Bool = true
    public var isInspectable: Bool = false
    public var customUserAgent: String?
    public var pageZoom: CGFloat = 1
    public var underPageBackgroundColor: UIColor?
    @_KVO public private(set) var url: URL?
    @_KVO public private(set) var title: String?
    @_KVO public private(set) var isLoading: Bool = false
    @_KVO public private(set) var estimatedProgress: Double = 0
    @_KVO public private(set) var canGoBack: Bool = false
    @_KVO public private(set) var canGoForward: Bool = false

    private var failure: WKError { web.error(WKError.self, .unknown) }

    public init(frame: CGRect, configuration: WKWebViewConfiguration) {
        self.configuration = configuration
        super.init(frame: frame)
        show(nil)
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, configuration: WKWebViewConfiguration()) }

    public required init?(coder: NSCoder) { nil }

    @discardableResult open func load(_ request: URLRequest) -> WKNavigation? { navigate(to: request.url) }

    @discardableResult open func loadFileURL(_ url: URL, allowingReadAccessTo readAccessURL: URL) -> WKNavigation? {
        navigate(to: url)
    }

    @discardableResult open func loadHTMLString(_ string: String, baseURL: URL?) -> WKNavigation? {
        navigate(to: URL(string: "about:blank"))
    }

    @discardableResult open func load(_ data: Data, mimeType: String, characterEncodingName: String, baseURL: URL)
        -> WKNavigation?
    { loadHTMLString("", baseURL: nil) }

    @discardableResult open func reload() -> WKNavigation? { startAndFail() }

    @discardableResult open func goBack() -> WKNavigation? { nil }

    @discardableResult open func goForward() -> WKNavigation? { nil }

    open func stopLoading() {}

    open func takeSnapshot(with configuration: NSObject?, completionHandler: @escaping (UIImage?, (any Error)?) -> Void)
    {
        web.reply { completionHandler(nil, self.failure) }
    }

    open func evaluateJavaScript(_ script: String, completionHandler: ((Any?, (any Error)?) -> Void)? = nil) {
        web.reply { completionHandler?(nil, self.failure) }
    }

    @discardableResult open func evaluateJavaScript(_ script: String) async throws -> Any? { throw failure }

    /// Many apps load in `updateUIView`, and change their state when told of a failure. Telling them again would loop.
    private func navigate(to address: URL?) -> WKNavigation? {
        guard address != url else { return WKNavigation() }
        url = address
        show(address?.scheme == "about" ? nil : address)
        return startAndFail()
    }

    private func startAndFail() -> WKNavigation {
        let navigation = WKNavigation()
        web.reply { [weak self] in
            guard let self else { return }
            navigationDelegate?.webView(self, didStartProvisionalNavigation: navigation)
            navigationDelegate?.webView(self, didFailProvisionalNavigation: navigation, withError: failure)
        }
        return navigation
    }

    private func show(_ address: URL?) {
        let placeholder = Placeholder(
            web, systemImage: "globe",
            detail: address?.isFileURL == true ? address?.lastPathComponent : address?.absoluteString
        ) {
            if let address, !address.isFileURL { Link("Open in Browser", destination: address) }
        }
        embeddedContent = AnyView(placeholder)
    }
}

/// Unavailable: one load.
public final class WKNavigation: NSObject {}

/// Unavailable: hears that each load starts and fails.
@MainActor @preconcurrency
public protocol WKNavigationDelegate: NSObjectProtocol {
    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!)

    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error)
}

extension WKNavigationDelegate {
    public func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!) {}

    public func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
    ) {}
}

/// Unavailable: hears nothing.
@MainActor @preconcurrency
public protocol WKUIDelegate: NSObjectProtocol {}
