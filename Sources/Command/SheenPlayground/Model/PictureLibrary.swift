import ShaderRunner
import SheenImages
import SheenViews

/// The pictures of the shader's textures. Built-in ones are kept, so that a reload need not draw them again.
@MainActor
final class PictureLibrary {
    /// A picture that the user has chosen.
    @MainActor final class File {
        let name: String
        let bitmap: Bitmap
        let thumbnail: Image?

        init(path: String) throws {
            name = URL(fileURLWithPath: path).lastPathComponent
            bitmap = try Bitmap(contentsOfFile: path)
            thumbnail = try? Image(Bitmap(contentsOfFile: path, filling: PictureLibrary.thumbnailSize))
        }
    }

    private static let thumbnailSize: PixelSize = PixelSize(width: 120, height: 80)

    /// By ``ImageInput/name``.
    let files: Cell<[String: File]> = Cell([:])
    private var builtIn: [BuiltInPicture: Bitmap] = [:]
    private var thumbnails: [BuiltInPicture: Image] = [:]

    /// The file's picture, or else the built-in one at `size`.
    func bitmap(for input: ImageInput, size: PixelSize) throws -> Bitmap {
        if let file = files.value[input.name] { return file.bitmap }
        if let kept = builtIn[input.defaultPicture], kept.size == size { return kept }
        let bitmap = try input.defaultPicture.bitmap(size: size)
        builtIn[input.defaultPicture] = bitmap
        return bitmap
    }

    func thumbnail(for input: ImageInput) -> Image? {
        if let file = files.value[input.name] { return file.thumbnail }
        let picture = input.defaultPicture
        thumbnails[picture] = thumbnails[picture] ?? (try? Image(picture.bitmap(size: Self.thumbnailSize)))
        return thumbnails[picture]
    }
}

extension Image {
    @MainActor fileprivate init(_ bitmap: Bitmap) throws {
        let size = CGSize(width: bitmap.width, height: bitmap.height)
        let picture = Picture(.encoded(Data(try bitmap.encodedAsPNG())), size: size)
        self.init(source: .picture(picture, scale: 2), label: nil)
    }
}
