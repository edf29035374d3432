/// A string, URL or image that an item provider can hold.
public protocol NSItemProviderWriting {
    /// Sheen's hook for offering the object. Apps neither call nor implement it.
    func _register(with provider: NSItemProvider)
}

/// A string, URL or image that an item provider can give.
public protocol NSItemProviderReading {
    associatedtype _Source: Transferable

    /// Sheen's hook for making the object. Apps neither call nor implement it.
    static func _make(from source: _Source) -> Self
}

extension NSItemProviderReading where Self: Transferable {
    public static func _make(from source: Self) -> Self { source }
}

extension String: NSItemProviderReading {
    public typealias _Source = String
}

extension URL: NSItemProviderReading {
    public typealias _Source = URL
}

extension NSString: NSItemProviderWriting {
    public func _register(with provider: NSItemProvider) { provider.register(substring(from: 0)) }
}

extension NSItemProvider {
    /// Whether the item can be loaded as a string.
    public func canLoadObject(ofClass type: NSString.Type) -> Bool { canLoadObject(ofClass: String.self) }

    /// Loads the item as a string, and calls back on the main thread.
    @discardableResult
    public func loadObject(ofClass type: NSString.Type, completionHandler: @escaping (Any?, (any Error)?) -> Void)
        -> Progress
    {
        loadObject(ofClass: String.self) { completionHandler($0.map { NSString(string: $0) }, $1) }
    }
}

extension NSURL: NSItemProviderWriting {
    public func _register(with provider: NSItemProvider) {
        if let absoluteURL { provider.register(absoluteURL) }
    }
}
