import Combine

/// A value as bytes that closures make and read.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
    public let _forms: _TransferForms<Item>

    /// A form that goes both ways.
    public init(
        contentType: UTType, exporting: nonisolated(nonsending) @escaping @Sendable (Item) async throws -> Data,
        importing: nonisolated(nonsending) @escaping @Sendable (Data) async throws -> Item
    ) {
        _forms = _TransferForms(contentType, write: exporting, read: importing)
    }

    /// A form that values are only turned into.
    public init(
        exportedContentType: UTType, exporting: nonisolated(nonsending) @escaping @Sendable (Item) async throws -> Data
    ) {
        _forms = _TransferForms(exportedContentType, write: exporting, read: nil)
    }

    /// A form that values are only made from.
    public init(
        importedContentType: UTType, importing: nonisolated(nonsending) @escaping @Sendable (Data) async throws -> Item
    ) {
        _forms = _TransferForms(importedContentType, write: nil, read: importing)
    }

    public var body: _TransferForms<Item> { return _forms }
}

/// A codable value as bytes, by default JSON.
public struct CodableRepresentation<Item: Transferable & Codable, Encoder: TopLevelEncoder, Decoder: TopLevelDecoder>:
    TransferRepresentation
where Encoder.Output == Data, Decoder.Input == Data, Encoder: Sendable, Decoder: Sendable {
    public let _forms: _TransferForms<Item>

    /// A form with coders of your own.
    public init(for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder) {
        _forms = _TransferForms(
            contentType, write: { try encoder.encode($0) }, read: { try decoder.decode(Item.self, from: $0) })
    }

    /// A form in JSON.
    public init(for itemType: Item.Type = Item.self, contentType: UTType)
    where Encoder == JSONEncoder, Decoder == JSONDecoder {
        self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
    }

    public var body: _TransferForms<Item> { return _forms }
}

/// A value in the forms of another that stands for it.
public struct ProxyRepresentation<Item: Transferable, Proxy: Transferable>: TransferRepresentation {
    public let _forms: _TransferForms<Item>

    private init(write: (@Sendable (Item) throws -> Proxy)?, read: (@Sendable (Proxy) throws -> Item)?) {
        _forms = _TransferForms(
            Proxy.forms.map { inner in
                var form = TransferForm<Item>(type: inner.type)
                if let write, let encode = inner.write {
                    form.write = { try await encode(write($0)) }
                    form.isOffered = { (try? inner.isOffered(write($0))) ?? false }
                }
                if let read, let decode = inner.read { form.read = { try read(await decode($0)) } }
                return form
            })
    }

    /// A stand-in that goes both ways.
    public init(
        exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping @Sendable (Proxy) throws -> Item
    ) {
        self.init(write: exporting, read: importing)
    }

    /// A stand-in that values are only turned into.
    public init(exporting: @escaping @Sendable (Item) throws -> Proxy) { self.init(write: exporting, read: nil) }

    /// A stand-in that values are only made from.
    @_disfavoredOverload
    public init(importing: @escaping @Sendable (Proxy) throws -> Item) { self.init(write: nil, read: importing) }

    public var body: _TransferForms<Item> { return _forms }
}
