/// What a share sheet would show of an item. There is none, so only the title is used, to name a file.
public struct SharePreview<Image, Icon> {
    let title: Text

    /// A preview with a picture and an icon.
    public init(_ title: Text, image: Image, icon: Icon) {
        self.title = title
    }

    /// A preview with a picture and an icon.
    public init(_ titleKey: LocalizedStringKey, image: Image, icon: Icon) {
        self.title = Text(titleKey)
    }

    /// A preview with a picture and an icon.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: Image, icon: Icon) {
        self.title = Text(title)
    }

    /// A preview with a picture.
    public init(_ title: Text, image: Image) where Icon == Never {
        self.title = title
    }

    /// A preview with a picture.
    public init(_ titleKey: LocalizedStringKey, image: Image) where Icon == Never {
        self.title = Text(titleKey)
    }

    /// A preview with a picture.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: Image) where Icon == Never {
        self.title = Text(title)
    }

    /// A preview with an icon.
    public init(_ title: Text, icon: Icon) where Image == Never {
        self.title = title
    }

    /// A preview with an icon.
    public init(_ titleKey: LocalizedStringKey, icon: Icon) where Image == Never {
        self.title = Text(titleKey)
    }

    /// A preview with an icon.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, icon: Icon) where Image == Never {
        self.title = Text(title)
    }

    /// A preview with only a title.
    public init(_ title: Text) where Image == Never, Icon == Never {
        self.title = title
    }

    /// A preview with only a title.
    public init(_ titleKey: LocalizedStringKey) where Image == Never, Icon == Never {
        self.title = Text(titleKey)
    }

    /// A preview with only a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol) where Image == Never, Icon == Never {
        self.title = Text(title)
    }
}
