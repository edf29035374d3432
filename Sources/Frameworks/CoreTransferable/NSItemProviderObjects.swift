/// An object that an item provider can hold.
public protocol NSItemProviderWriting {
    /// The types of its forms, best first.
    static var writableTypeIdentifiersForItemProvider: [String] { get }
    /// Those of this object. By default they are its class's.
    var writableTypeIdentifiersForItemProvider: [String] { get }

    /// Gives the bytes of one form.
    func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress?
}

extension NSItemProviderWriting {
    public var writableTypeIdentifiersForItemProvider: [String] { Self.writableTypeIdentifiersForItemProvider }
}

/// An object that an item provider can give.
public protocol NSItemProviderReading {
    /// The types that it can be made from, best first.
    static var readableTypeIdentifiersForItemProvider: [String] { get }

    /// The object that some bytes of one of those types stand for.
    static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}

extension NSItemProviderReading {
    package static func required(_ object: Any?) throws -> Self {
        guard let object = object as? Self else { throw CocoaError(.fileReadCorruptFile) }
        return object
    }
}

extension String: NSItemProviderReading {
    public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.plainText.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) -> String {
        String(decoding: data, as: UTF8.self)
    }
}

extension URL: NSItemProviderReading {
    public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.url.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> URL {
        try required(URL(string: String(decoding: data, as: UTF8.self)))
    }
}

extension NSString: NSItemProviderWriting, NSItemProviderReading {
    public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.utf8PlainText.identifier] }
    public static var readableTypeIdentifiersForItemProvider: [String] { String.readableTypeIdentifiersForItemProvider }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        completionHandler(Data(description.utf8), nil)
        return nil
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        try required(NSString(string: String(decoding: data, as: UTF8.self)))
    }
}

extension NSURL: NSItemProviderWriting, NSItemProviderReading {
    public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.url.identifier] }
    public static var readableTypeIdentifiersForItemProvider: [String] { URL.readableTypeIdentifiersForItemProvider }

    public var writableTypeIdentifiersForItemProvider: [String] {
        (isFileURL ? [UTType.fileURL.identifier] : []) + Self.writableTypeIdentifiersForItemProvider
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        completionHandler(Data(absoluteString.utf8), nil)
        return nil
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        try required(NSURL(string: String(decoding: data, as: UTF8.self)))
    }
}
