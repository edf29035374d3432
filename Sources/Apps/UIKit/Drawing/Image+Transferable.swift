import CoreTransferable
import SheenHosting
import SheenViews

extension Image: Transferable {
    public static var transferRepresentation: some TransferRepresentation {
        DataRepresentation<Image>(exportedContentType: .png) { image in
            PictureCodec.install()
            guard let pixels = PictureCodec.pixels(of: image.pixels(in: EnvironmentValues()).picture) else {
                throw CocoaError(.fileReadCorruptFile)
            }
            return try pixels.pngData()
        }
        DataRepresentation<Image>(importedContentType: .image) { data in
            guard let image = UIImage(data: data) else { throw CocoaError(.fileReadCorruptFile) }
            return Image(uiImage: image)
        }
    }
}

extension UIImage: NSItemProviderWriting, NSItemProviderReading {
    public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.png.identifier] }
    public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.image.identifier] }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        completionHandler(pngData(), nil)
        return nil
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        try required(UIImage(data: data))
    }
}
