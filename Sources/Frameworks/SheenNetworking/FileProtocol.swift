import CProgramHooks
import Foundation
import FoundationNetworking
import UniformTypeIdentifiers

/// Loads `file:` URLs, as sessions on iOS do.
private final class FileProtocol: URLProtocol {
    override class func canInit(with request: URLRequest) -> Bool { request.url?.isFileURL == true }

    override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

    override func startLoading() {
        guard let url = request.url else { return }
        do {
            let data = try Data(contentsOf: url)
            let response = URLResponse(
                url: url, mimeType: UTType(filenameExtension: url.pathExtension)?.preferredMIMEType,
                expectedContentLength: data.count, textEncodingName: nil)
            client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .notAllowed)
            client?.urlProtocol(self, didLoad: data)
            client?.urlProtocolDidFinishLoading(self)
        } catch {
            let details: [String: Any] = [NSURLErrorFailingURLErrorKey: url, NSUnderlyingErrorKey: error]
            client?.urlProtocol(self, didFailWithError: URLError(Self.code(for: url), userInfo: details))
        }
    }

    override func stopLoading() {}

    private static func code(for url: URL) -> URLError.Code {
        var isFolder: ObjCBool = false
        guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else { return .fileDoesNotExist }
        return isFolder.boolValue ? .fileIsDirectory : .noPermissionsToReadFile
    }
}

/// An app may use nothing of this module but what it exports, so the linker is asked for this symbol by name.
@_cdecl("sheen_link_SheenNetworking") @Sendable
public func _startNetworking() { sheen_before_main { _ = URLProtocol.registerClass(FileProtocol.self) } }

@section(".init_array") @used
private let constructor: @convention(c) @Sendable () -> Void = _startNetworking
