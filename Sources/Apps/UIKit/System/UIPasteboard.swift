import SheenSupport
import SheenViews

/// The desktop's clipboard. Other programs see its text. What else an app puts there stays within the app.
public final class UIPasteboard: Sendable {
    /// A limit on who may paste, and until when.
    public enum OptionsKey: Sendable {
        case localOnly, expirationDate
    }

    @MainActor private struct Contents {
        var items: [[String: Any]] = []
        /// What the clipboard held when `items` were set.
        var text: String?
        var changeCount: Int = 0
    }

    public static let general: UIPasteboard = UIPasteboard()
    /// Posted when the app has changed it.
    public static let changedNotification: Notification.Name = .init("UIPasteboardChangedNotification")

    private static let textType: String = "public.utf8-plain-text"
    private static let imageType: String = "public.png"
    @MainActor private static var known: Contents = Contents()

    /// Another program's text replaces all that the app has put there.
    @MainActor private static var contents: Contents {
        let text: String? = Screen.clipboard.text
        if text != known.text {
            known = Contents(items: text.map { [[textType: $0]] } ?? [], text: text, changeCount: known.changeCount + 1)
        }
        return known
    }

    /// Each item's forms, by their type identifiers.
    public var items: [[String: Any]] {
        get { MainThread.wait { HandedOver(Self.contents.items) }.value }
        set { setItems(newValue) }
    }

    /// Grows with each change.
    public var changeCount: Int { MainThread.wait { Self.contents.changeCount } }

    /// Replaces all that is there. A desktop's clipboard is always local.
    public func setItems(_ items: [[String: Any]], options: [OptionsKey: Any] = [:]) {
        let handed = HandedOver(items)
        let expiry: Date? = options[.expirationDate] as? Date
        MainThread.wait {
            let count: Int = Self.contents.changeCount + 1
            Screen.clipboard.text = handed.value.lazy.compactMap(Self.text).first
            Self.known = Contents(items: handed.value, text: Screen.clipboard.text, changeCount: count)
            NotificationCenter.default.post(name: Self.changedNotification, object: self)
            guard let expiry else { return }
            DispatchQueue.main.asyncAfter(deadline: .now() + expiry.timeIntervalSinceNow) {
                if self.changeCount == count { self.items = [] }
            }
        }
    }

    /// Makes one form the only item.
    public func setValue(_ value: Any, forPasteboardType pasteboardType: String) { items = [[pasteboardType: value]] }

    /// Makes some bytes the only item.
    public func setData(_ data: Data, forPasteboardType pasteboardType: String) { items = [[pasteboardType: data]] }

    /// One form of the first item.
    public func value(forPasteboardType pasteboardType: String) -> Any? { items.first?[pasteboardType] }

    /// The bytes of one form of the first item.
    public func data(forPasteboardType pasteboardType: String) -> Data? {
        let form: Any? = value(forPasteboardType: pasteboardType)
        return form as? Data ?? (form as? String)?.data(using: .utf8) ?? (form as? UIImage)?.pngData()
    }

    /// The text of each item that has some.
    public var strings: [String]? {
        get { hasStrings ? items.compactMap(Self.text) : nil }
        set { items = (newValue ?? []).map { [Self.textType: $0] } }
    }

    /// The text on the clipboard.
    public var string: String? {
        get { items.lazy.compactMap(Self.text).first }
        set { strings = newValue.map { [$0] } }
    }

    /// The text on the clipboard, if it is an address.
    public var url: URL? {
        get { string.flatMap { URL(string: $0) }.flatMap { $0.scheme == nil ? nil : $0 } }
        set { string = newValue?.absoluteString }
    }

    /// A picture that the app has put there.
    public var image: UIImage? {
        get {
            items.first?.values.lazy.compactMap { $0 as? UIImage ?? ($0 as? Data).flatMap { UIImage(data: $0) } }.first
        }
        set {
            if newValue != nil { Log.warnOnce("a picture on the clipboard can be pasted only within the app") }
            items = newValue.map { [[Self.imageType: $0]] } ?? []
        }
    }

    /// Whether there is text.
    public var hasStrings: Bool { string?.isEmpty == false }
    /// Whether that text is an address.
    public var hasURLs: Bool { url != nil }
    /// Whether there is a picture.
    public var hasImages: Bool { image != nil }

    private static func text(of item: [String: Any]) -> String? {
        let form: Any? = [textType, "public.plain-text", "public.text", "public.url"].lazy.compactMap { item[$0] }.first
        return form as? String ?? (form as? URL)?.absoluteString
            ?? (form as? Data).flatMap { String(data: $0, encoding: .utf8) }
    }
}
