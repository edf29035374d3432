/// How far the loading of an `AsyncImage` has come.
public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    /// The image, once it has loaded.
    public var image: Image? { if case .success(let image) = self { image } else { nil } }

    /// Why the image could not be loaded.
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// An image that is loaded from a URL.
public struct AsyncImage<Content: View>: View {
    @Retained(ImageLoader.init) private var loader: ImageLoader
    private let url: URL?
    private let scale: CGFloat
    private let transaction: Transaction
    /// `nil` shows a grey placeholder.
    private let content: (AsyncImagePhase) -> Content?

    /// Shows whatever `content` makes of each phase.
    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        (self.url, self.scale, self.transaction, self.content) = (url, scale, transaction, content)
    }

    /// Shows the image, and until then a grey area.
    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        (self.url, self.scale, transaction, content) = (url, scale, Transaction(), { $0.image })
    }

    /// Shows what `content` makes of the image, and until then `placeholder`.
    public init<Loaded: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Loaded, Placeholder> {
        self.init(url: url, scale: scale) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    public var body: some View {
        let phase: AsyncImagePhase =
            switch loader.result(for: url, transaction: transaction) {
            case .success(let picture): .success(Image(source: .picture(picture, scale: scale), label: nil))
            case .failure(let error): .failure(error)
            case nil: .empty
            }
        if let shown = content(phase) { shown } else { Color.system("secondarySystemFill") }
    }
}
