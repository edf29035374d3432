// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Link where Label == Text {
    /// A link with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, destination: URL) {
        self.init(LocalizedStringKey(showing: title), destination: destination)
    }
}

extension ShareLink where Label == DefaultShareLinkLabel {
    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init<Item: Transferable>(
        _ title: LocalizedStringResource, item: Item, subject: Text? = nil, message: Text? = nil
    ) where Data == CollectionOfOne<Item>, PreviewImage == Never, PreviewIcon == Never {
        self.init(LocalizedStringKey(showing: title), item: item, subject: subject, message: message)
    }

    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init<Item: Transferable>(
        _ title: LocalizedStringResource, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<PreviewImage, PreviewIcon>
    ) where Data == CollectionOfOne<Item> {
        self.init(LocalizedStringKey(showing: title), item: item, subject: subject, message: message, preview: preview)
    }

    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, items: Data, subject: Text? = nil, message: Text? = nil)
    where PreviewImage == Never, PreviewIcon == Never {
        self.init(LocalizedStringKey(showing: title), items: items, subject: subject, message: message)
    }

    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, items: Data, subject: Text? = nil, message: Text? = nil,
        preview: @escaping (Data.Element) -> SharePreview<PreviewImage, PreviewIcon>
    ) {
        self.init(
            LocalizedStringKey(showing: title), items: items, subject: subject, message: message, preview: preview)
    }
}

extension SharePreview {
    /// A preview with a picture and an icon.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image: Image, icon: Icon) {
        self.init(LocalizedStringKey(showing: title), image: image, icon: icon)
    }

    /// A preview with a picture.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image: Image) where Icon == Never {
        self.init(LocalizedStringKey(showing: title), image: image)
    }

    /// A preview with an icon.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, icon: Icon) where Image == Never {
        self.init(LocalizedStringKey(showing: title), icon: icon)
    }

    /// A preview with only a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource) where Image == Never, Icon == Never {
        self.init(LocalizedStringKey(showing: title))
    }
}
