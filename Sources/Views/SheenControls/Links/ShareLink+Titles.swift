/// A share link's title, with the symbol for sharing.
public struct DefaultShareLinkLabel: View {
    fileprivate let title: Text

    public var body: some View { Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") }) }
}

extension ShareLink where Label == DefaultShareLinkLabel {
    /// A titled link to one item.
    public init<Item: Transferable>(
        _ title: Text = Text("Share…"), item: Item, subject: Text? = nil, message: Text? = nil
    ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
        self.init(item: item) { DefaultShareLinkLabel(title: title) }
    }

    public init<Item: Transferable>(
        _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil
    ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
        self.init(item: item) { DefaultShareLinkLabel(title: Text(titleKey)) }
    }

    @_disfavoredOverload
    public init<Item: Transferable>(
        _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil
    ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
        self.init(item: item) { DefaultShareLinkLabel(title: Text(title)) }
    }

    /// A titled link to one item, whose preview names its file.
    public init<Item: Transferable>(
        _ title: Text = Text("Share…"), item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<PreviewImage, PreviewIcon>
    ) where Data == CollectionOfOne<Item> {
        self.init(item: item, preview: preview) { DefaultShareLinkLabel(title: title) }
    }

    public init<Item: Transferable>(
        _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<PreviewImage, PreviewIcon>
    ) where Data == CollectionOfOne<Item> {
        self.init(item: item, preview: preview) { DefaultShareLinkLabel(title: Text(titleKey)) }
    }

    @_disfavoredOverload
    public init<Item: Transferable>(
        _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<PreviewImage, PreviewIcon>
    ) where Data == CollectionOfOne<Item> {
        self.init(item: item, preview: preview) { DefaultShareLinkLabel(title: Text(title)) }
    }

    /// A titled link to several items.
    public init(_ title: Text = Text("Share…"), items: Data, subject: Text? = nil, message: Text? = nil)
    where PreviewImage == Never, PreviewIcon == Never {
        self.init(items: items) { DefaultShareLinkLabel(title: title) }
    }

    public init(_ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil)
    where PreviewImage == Never, PreviewIcon == Never {
        self.init(items: items) { DefaultShareLinkLabel(title: Text(titleKey)) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil)
    where PreviewImage == Never, PreviewIcon == Never {
        self.init(items: items) { DefaultShareLinkLabel(title: Text(title)) }
    }

    /// A titled link to several items, whose previews name their files.
    public init(
        _ title: Text = Text("Share…"), items: Data, subject: Text? = nil, message: Text? = nil,
        preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
    ) {
        self.init(items: items, preview: preview) { DefaultShareLinkLabel(title: title) }
    }

    public init(
        _ titleKey: LocalizedStringKey, items: Data, subject: Text? = nil, message: Text? = nil,
        preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
    ) {
        self.init(items: items, preview: preview) { DefaultShareLinkLabel(title: Text(titleKey)) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, items: Data, subject: Text? = nil, message: Text? = nil,
        preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
    ) {
        self.init(items: items, preview: preview) { DefaultShareLinkLabel(title: Text(title)) }
    }
}
