@_exported import UniformTypeIdentifiers

/// A value that can be dragged, copied, shared or saved.
public protocol Transferable: SendableMetatype {
    associatedtype Representation: TransferRepresentation

    /// The forms that the value travels in, best first.
    @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

/// One or more forms that a value travels in.
public protocol TransferRepresentation<Item>: Sendable {
    associatedtype Item: Transferable
    associatedtype Body: TransferRepresentation

    /// The representations that this one is made of.
    @TransferRepresentationBuilder<Item> var body: Body { get }

    /// Sheen's hook: the forms themselves. Apps neither call nor implement it.
    var _forms: _TransferForms<Item> { get }
}

extension TransferRepresentation {
    public var _forms: _TransferForms<Item> { body._forms as? _TransferForms<Item> ?? _TransferForms([]) }

    /// Offers the forms only for the values that pass a test.
    public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool) -> some TransferRepresentation<Item>
    {
        _forms.changing { form in
            form.isOffered = { [earlier = form.isOffered] in earlier($0) && condition($0) }
        }
    }

    /// Names the file that the value is saved as.
    public func suggestedFileName(_ fileName: String) -> some TransferRepresentation<Item> {
        suggestedFileName { _ in fileName }
    }

    /// Names the file that each value is saved as.
    public func suggestedFileName(_ fileName: @escaping @Sendable (Item) -> String?) -> some TransferRepresentation<
        Item
    > {
        _forms.changing { $0.fileName = fileName }
    }
}

/// Turns values into bytes of one type, or back. It runs where its caller does, so a quick one never suspends.
struct TransferForm<Item>: Sendable {
    let type: UTType
    var write: (nonisolated(nonsending) @Sendable (Item) async throws -> Data)?
    var read: (nonisolated(nonsending) @Sendable (Data) async throws -> Item)?
    var isOffered: @Sendable (Item) -> Bool = { _ in true }
    var fileName: @Sendable (Item) -> String? = { _ in nil }
}

/// What a builder makes of several representations.
public struct _TransferForms<Item: Transferable>: TransferRepresentation {
    let all: [TransferForm<Item>]

    init(_ all: [TransferForm<Item>]) {
        self.all = all
    }

    /// One form, whose closures run where their caller does.
    package init(
        _ type: UTType, write: (nonisolated(nonsending) @Sendable (Item) async throws -> Data)?,
        read: (nonisolated(nonsending) @Sendable (Data) async throws -> Item)?
    ) {
        self.init([TransferForm(type: type, write: write, read: read)])
    }

    public var _forms: Self { self }
    public var body: Self { return self }

    fileprivate func changing(_ change: (inout TransferForm<Item>) -> Void) -> Self {
        var forms: [TransferForm<Item>] = all
        for index in forms.indices { change(&forms[index]) }
        return Self(forms)
    }
}

/// Builds a representation from the statements of a closure.
@resultBuilder
public struct TransferRepresentationBuilder<Item: Transferable> {
    /// Takes the forms of one representation.
    public static func buildExpression<Content: TransferRepresentation>(_ content: Content) -> _TransferForms<Item>
    where Content.Item == Item {
        content._forms
    }

    /// Joins forms in order, best first.
    public static func buildBlock(_ parts: _TransferForms<Item>...) -> _TransferForms<Item> {
        _TransferForms(parts.flatMap(\.all))
    }

    /// An `if` that fails adds no forms.
    public static func buildOptional(_ part: _TransferForms<Item>?) -> _TransferForms<Item> { part ?? buildBlock() }

    /// Lets `if #available` stand in the closure.
    public static func buildLimitedAvailability(_ part: _TransferForms<Item>) -> _TransferForms<Item> { part }
}

extension Transferable {
    static var forms: [TransferForm<Self>] { (transferRepresentation._forms as? _TransferForms<Self>)?.all ?? [] }

    var offeredForms: [TransferForm<Self>] { Self.forms.filter { $0.write != nil && $0.isOffered(self) } }

    /// The types that values can be made from.
    public static func importedContentTypes() -> [UTType] { forms.filter { $0.read != nil }.map(\.type) }

    /// The types that this value can be turned into.
    public func exportedContentTypes() -> [UTType] { offeredForms.map(\.type) }

    /// The name of the file that the value is saved as.
    public var suggestedFilename: String? { offeredForms.lazy.compactMap { $0.fileName(self) }.first }

    /// The value as bytes of a type, or of its best one.
    public nonisolated(nonsending) func exported(as contentType: UTType?) async throws -> Data {
        let form: TransferForm<Self>? = offeredForms.first { contentType.map($0.type.conforms) != false }
        guard let write = form?.write else { throw CocoaError(.fileWriteUnknown) }
        return try await write(self)
    }

    /// A value made from bytes of a type, or of its best one.
    public nonisolated(nonsending) init(importing data: Data, contentType: UTType?) async throws {
        let form: TransferForm<Self>? = Self.forms.first {
            $0.read != nil && contentType?.conforms(to: $0.type) != false
        }
        guard let read = form?.read else { throw CocoaError(.fileReadCorruptFile) }
        self = try await read(data)
    }
}
