@_exported import CoreGraphics
@_exported import SheenFoundation
import SheenText
import SheenViews
import Synchronization

/// Who can use a font. Here it is always this program alone.
public enum CTFontManagerScope: UInt32, Sendable {
    case none, process, persistent, session

    public static var user: Self { .persistent }
}

/// Why a font was not registered.
public enum CTFontManagerError: Int, Sendable {
    case fileNotFound = 101
    case insufficientPermissions, unrecognizedFormat, invalidFontData, alreadyRegistered
}

/// The domain of those errors.
public let kCTFontManagerErrorDomain: CFString = "com.apple.CoreText.CTFontManagerErrorDomain"

/// Their files must stay open.
private let registered: Mutex<[CGFont]> = Mutex([])

/// Makes the fonts in a file available by their names.
@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    let path: String = fontURL.path
    if MainThread.wait(for: { PangoTextShaper.shared.registerFont(at: path) }) { return true }
    let cause: CTFontManagerError = FileManager.default.fileExists(atPath: path) ? .unrecognizedFormat : .fileNotFound
    error?.pointee = .passRetained(NSError(domain: kCTFontManagerErrorDomain, code: cause.rawValue))
    return false
}

/// Makes a font available by its names.
@discardableResult
public func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> Bool
{
    registered.withLock { $0.append(font) }
    return CTFontManagerRegisterFontsForURL(URL(fileURLWithPath: font.path), .process, error)
}

/// Registers several files, and then gives the handler the errors.
public func CTFontManagerRegisterFontURLs(
    _ fontURLs: CFArray, _ scope: CTFontManagerScope, _ enabled: Bool, _ registrationHandler: ((CFArray, Bool) -> Bool)?
) {
    let errors: [CFError] = fontURLs.compactMap { $0 as? URL }.compactMap { url in
        var error: Unmanaged<CFError>?
        CTFontManagerRegisterFontsForURL(url, scope, &error)
        return error?.takeRetainedValue()
    }
    _ = registrationHandler?(errors, true)
}
