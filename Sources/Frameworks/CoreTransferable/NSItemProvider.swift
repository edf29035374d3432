/// One dragged or pasted item, in each of the forms that it has.
open class NSItemProvider: NSObject {
    private struct Offer {
        let type: UTType
        let load: nonisolated(nonsending) () async throws -> Data
    }

    /// The name of the file that the item would be saved as.
    public var suggestedName: String?
    private var offers: [Offer] = []

    /// An item with no forms yet.
    public override init() {}

    /// An item in the forms of an object.
    public convenience init(object: any NSItemProviderWriting) {
        self.init()
        registerObject(object, visibility: .all)
    }

    /// A string, URL or data as an item of some type.
    public convenience init(item: Any?, typeIdentifier: String?) {
        self.init()
        guard let typeIdentifier else { return }
        let text: String? = item as? String ?? (item as? URL)?.absoluteString
        offer(UTType(importedAs: typeIdentifier)) { item as? Data ?? Data((text ?? "").utf8) }
    }

    /// A file, as its address and as its contents.
    public convenience init?(contentsOf fileURL: URL?) {
        guard let fileURL, fileURL.isFileURL else { return nil }
        self.init()
        register(fileURL)
        offer(UTType(ofFile: fileURL)) { try Data(contentsOf: fileURL) }
        suggestedName = fileURL.lastPathComponent
    }

    package convenience init(holding item: some Transferable) {
        self.init()
        register(item)
    }

    // MARK: Offering

    /// Adds the forms of a value.
    public func register<Item: Transferable>(_ transferable: @autoclosure () -> Item) {
        let item: Item = transferable()
        for type in item.exportedContentTypes() { offer(type) { try await item.exported(as: type) } }
    }

    /// Adds the forms of an object.
    public func registerObject(_ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility)
    {
        for type in object.writableTypeIdentifiersForItemProvider {
            registerDataRepresentation(forTypeIdentifier: type, visibility: visibility) {
                object.loadData(withTypeIdentifier: type, forItemProviderCompletionHandler: $0)
            }
        }
    }

    /// Adds a form whose bytes a closure supplies when they are asked for.
    public func registerDataRepresentation(
        forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
        loadHandler: @escaping (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    ) {
        offer(UTType(importedAs: typeIdentifier)) {
            // Unlike a continuation, a stream survives a handler that answers twice.
            let (answers, answering) = AsyncThrowingStream.makeStream(of: Data.self)
            _ = loadHandler { data, error in
                if let data { answering.yield(data) }
                answering.finish(throwing: error)
            }
            for try await data in answers { return data }
            throw CocoaError(.fileReadUnknown)
        }
    }

    private func offer(_ type: UTType, load: nonisolated(nonsending) @escaping () async throws -> Data) {
        offers.append(Offer(type: type, load: load))
    }

    // MARK: Asking

    /// The item's types, best first.
    public var registeredContentTypes: [UTType] { offers.map(\.type) }
    /// The names of the item's types, best first.
    public var registeredTypeIdentifiers: [String] { offers.map(\.type.identifier) }

    /// Whether the item has a form of this type, or of a narrower one.
    public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
        conforms(toAnyOf: [UTType(importedAs: typeIdentifier)])
    }

    /// Whether the item can be loaded as an object of some type.
    public func canLoadObject<Object: NSItemProviderReading>(ofClass type: Object.Type) -> Bool {
        Object.readableTypeIdentifiersForItemProvider.contains(where: hasItemConformingToTypeIdentifier)
    }

    package func conforms(toAnyOf types: [UTType]) -> Bool {
        offers.contains { types.contains(where: $0.type.conforms) }
    }

    // MARK: Loading

    /// The item as a value, from the best form that the value's type can read.
    package nonisolated(nonsending) func load<Item: Transferable>(_ type: Item.Type) async throws -> Item {
        let offer: Offer = try bestOffer(among: Item.importedContentTypes())
        return try await Item(importing: offer.load(), contentType: offer.type)
    }

    private func bestOffer(among types: [UTType]) throws -> Offer {
        guard let offer = types.compactMap(offer(conformingTo:)).first else {
            throw CocoaError(.fileReadUnsupportedScheme)
        }
        return offer
    }

    /// An address is data too, but whoever asks for the data of a file means its contents.
    private func offer(conformingTo type: UTType) -> Offer? {
        let matches: [Offer] = offers.filter { $0.type.conforms(to: type) }
        return matches.first { !$0.type.conforms(to: .url) } ?? matches.first
    }

    /// Loads the item as a value, and calls back on the main thread.
    @discardableResult
    public func loadTransferable<Item: Transferable>(
        type transferableType: Item.Type, completionHandler: @escaping (Result<Item, any Error>) -> Void
    ) -> Progress {
        run({ try await self.load(Item.self) }, then: completionHandler)
    }

    /// Loads the item as an object, and calls back on the main thread.
    @discardableResult
    public func loadObject<Object: NSItemProviderReading>(
        ofClass type: Object.Type, completionHandler: @escaping (Object?, (any Error)?) -> Void
    ) -> Progress {
        run {
            let types: [UTType] = Object.readableTypeIdentifiersForItemProvider.map { UTType(importedAs: $0) }
            let offer: Offer = try self.bestOffer(among: types)
            return try Object.object(withItemProviderData: await offer.load(), typeIdentifier: offer.type.identifier)
        } then: {
            $0.report(to: completionHandler)
        }
    }

    /// Writes one form to a file, which is deleted when the handler returns, and calls back on the main thread.
    @discardableResult
    public func loadFileRepresentation(
        forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (URL?, (any Error)?) -> Void
    ) -> Progress {
        let folder: URL = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        return run {
            let offer: Offer = try self.bestOffer(among: [UTType(importedAs: typeIdentifier)])
            let name: String = URL(filePath: self.suggestedName ?? "Item").deletingPathExtension().lastPathComponent
            let file: URL = folder.appending(path: name).appendingPathExtension(for: offer.type)
            try FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            try await offer.load().write(to: file)
            return file
        } then: {
            $0.report(to: completionHandler)
            try? FileManager.default.removeItem(at: folder)
        }
    }

    /// Loads the item's bytes in some type, and calls back on the main thread.
    @discardableResult
    public func loadDataRepresentation(
        for contentType: UTType, completionHandler: @escaping (Data?, (any Error)?) -> Void
    )
        -> Progress
    {
        run {
            try await self.bestOffer(among: [contentType]).load()
        } then: {
            $0.report(to: completionHandler)
        }
    }

    /// Loads the item's bytes in some type, and calls back on the main thread.
    @discardableResult
    public func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (Data?, (any Error)?) -> Void
    ) -> Progress {
        loadDataRepresentation(for: UTType(importedAs: typeIdentifier), completionHandler: completionHandler)
    }

    /// Loads the item's bytes in some type, as `Data`, and calls back on the main thread.
    public func loadItem(
        forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
        completionHandler: ((Any?, (any Error)?) -> Void)? = nil
    ) {
        loadDataRepresentation(forTypeIdentifier: typeIdentifier) { completionHandler?($0, $1) }
    }

    private func run<Value>(
        _ work: nonisolated(nonsending) @escaping () async throws -> Value,
        then finish: @escaping (Result<Value, any Error>) -> Void
    ) -> Progress {
        let progress = Progress(totalUnitCount: 1)
        // Apple's signatures hand these to another thread unchecked. Here only the main thread runs them.
        nonisolated(unsafe) let (work, finish) = (work, finish)
        Task { @MainActor in
            do { finish(.success(try await work())) } catch { finish(.failure(error)) }
            progress.completedUnitCount = 1
        }
        return progress
    }
}

/// Which programs may see a form. A drag never leaves its window, so all mean the same.
public enum NSItemProviderRepresentationVisibility: Sendable {
    case all, team, group, ownProcess
}

extension Result {
    fileprivate func report(to handler: (Success?, (any Error)?) -> Void) {
        switch self {
        case .success(let value): handler(value, nil)
        case .failure(let error): handler(nil, error)
        }
    }
}
