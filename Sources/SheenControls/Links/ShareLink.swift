/// What a share sheet would show of an item. There is none, so only the title is used, to name a file.
public struct SharePreview<Image, Icon> {
    fileprivate let title: Text

    /// A preview with a picture and an icon.
    public init(_ title: some StringProtocol, image: Image, icon: Icon) { self.title = Text(title) }

    /// A preview with a picture.
    public init(_ title: some StringProtocol, image: Image) where Icon == Never { self.title = Text(title) }

    /// A preview with a picture.
    public init(_ title: Text, image: Image) where Icon == Never { self.title = title }

    /// A preview with an icon.
    public init(_ title: some StringProtocol, icon: Icon) where Image == Never { self.title = Text(title) }

    /// A preview with only a title.
    public init(_ title: some StringProtocol) where Image == Never, Icon == Never { self.title = Text(title) }

    /// A preview with only a title.
    public init(_ title: Text) where Image == Never, Icon == Never { self.title = title }
}

/// A button that hands an item on. With no share sheet, it copies text and addresses, and saves all else in Downloads.
public struct ShareLink<Label: View>: View {
    @Retained(Hint.init) private var hint: Hint
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var outcome: Text = Text("Copied")
    private let item: any Transferable
    private var name: Text?
    package let label: Label

    /// A link with any label.
    public init(item: some Transferable, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label) {
        (self.item, self.label) = (item, label())
    }

    /// A link with any label and a preview.
    public init<Picture, Icon>(
        item: some Transferable, subject: Text? = nil, message: Text? = nil, preview: SharePreview<Picture, Icon>,
        @ViewBuilder label: () -> Label
    ) {
        (self.item, self.label, name) = (item, label(), preview.title)
    }

    public var body: some View {
        Button(action: { Task.immediate { await share() } }, label: { label }).hint(hint, saying: outcome)
    }

    private func share() async {
        do {
            let type: UTType = item.exportedContentTypes().first ?? .data
            let data: Data = try await item.exported(as: type)
            if type.conforms(to: .plainText) || type.conforms(to: .url) {
                hint.graph.services.clipboard.text = String(decoding: data, as: UTF8.self)
                outcome = Text("Copied")
            } else {
                let title: String = item.suggestedFilename ?? name?.string(in: environment) ?? ""
                outcome = Text(
                    "Saved as \(try environment.sharingFolder().saveNewFile(data, named: title, as: type).path)")
            }
        } catch {
            outcome = Text(error.localizedDescription)
        }
        hint.show(for: 2)
    }
}

extension EnvironmentValues {
    private enum SharingFolderKey: EnvironmentKey {
        static var defaultValue: () -> URL { { .downloadsDirectory } }
    }

    package var sharingFolder: () -> URL {
        get { self[SharingFolderKey.self] }
        set { self[SharingFolderKey.self] = newValue }
    }
}

extension URL {
    /// Writes into this folder under a name that no file has yet.
    fileprivate func saveNewFile(_ data: Data, named title: String, as type: UTType) throws -> URL {
        let name: String = title.replacing("/", with: "-").trimmingCharacters(in: CharacterSet(charactersIn: ". "))
        let wanted: URL = appendingPathComponent(name.isEmpty ? "Shared" : name, conformingTo: type)
        let (stem, ending) = (wanted.deletingPathExtension().lastPathComponent, wanted.pathExtension)
        var (file, number) = (wanted, 1)
        while FileManager.default.fileExists(atPath: file.path) {
            number += 1
            file = appendingPathComponent("\(stem) \(number)").appendingPathExtension(ending)
        }
        try data.write(to: file, options: .withoutOverwriting)
        return file
    }
}

extension ShareLink where Label == SheenControls.Label<Text, Image> {
    /// A link with a text as its title.
    public init<Picture, Icon>(
        _ title: Text = Text("Share…"), item: some Transferable, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<Picture, Icon>? = SharePreview<Never, Never>?.none
    ) {
        self.init(item: item) { Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") }) }
        name = preview?.title
    }

    /// A link with a translated title.
    public init<Picture, Icon>(
        _ titleKey: LocalizedStringKey, item: some Transferable, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<Picture, Icon>? = SharePreview<Never, Never>?.none
    ) {
        self.init(Text(titleKey), item: item, preview: preview)
    }

    /// A link with a title.
    @_disfavoredOverload
    public init<Picture, Icon>(
        _ title: some StringProtocol, item: some Transferable, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview<Picture, Icon>? = SharePreview<Never, Never>?.none
    ) {
        self.init(Text(title), item: item, preview: preview)
    }
}
