import SheenNavigation
import SheenSupport

/// Hears what the user has chosen in a document picker.
@MainActor @preconcurrency
public protocol UIDocumentPickerDelegate: NSObjectProtocol {
    /// The files that were opened, or the copies that were saved.
    func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL])
    /// The user has chosen nothing.
    func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController)
}

extension UIDocumentPickerDelegate {
    public func documentPicker(_: UIDocumentPickerViewController, didPickDocumentsAt: [URL]) {}
    public func documentPickerWasCancelled(_: UIDocumentPickerViewController) {}
}

/// Lets the user choose files to open, or a place for a copy of some.
open class UIDocumentPickerViewController: UIViewController {
    // What hears of the choice, whether it may be of several files, and the folder that shows first.
    open weak var delegate: (any UIDocumentPickerDelegate)?
    open var allowsMultipleSelection: Bool = false
    open var directoryURL: URL?
    /// Extensions always show.
    open var shouldShowFileExtensions: Bool = true

    private var types: [UTType] = []
    private var exports: [URL] = []
    private var copies: Bool = false

    /// A picker of files of some types. With `asCopy` the app gets temporary copies, which it may move or delete.
    public init(forOpeningContentTypes contentTypes: [UTType], asCopy: Bool = false) {
        types = contentTypes
        copies = asCopy
        super.init(nibName: nil, bundle: nil)
    }

    /// A picker of a place for some files, which are moved there unless `asCopy` is set.
    public init(forExporting urls: [URL], asCopy: Bool = false) {
        exports = urls
        copies = asCopy
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder: NSCoder) { nil }

    open override func viewWillAppear(_ animated: Bool) {
        let purpose: FileBrowser.Purpose =
            exports.first.map {
                .saving(
                    name: $0.deletingPathExtension().lastPathComponent,
                    as: UTType(filenameExtension: $0.pathExtension) ?? .data)
            }
            ?? .opening(types, allowsSeveral: allowsMultipleSelection)
        view.embeddedContent = AnyView(
            FileBrowser(in: directoryURL ?? UserFolder.home, for: purpose) { [weak self] in self?.finish(with: $0) })
    }

    private func finish(with chosen: [URL]) {
        let files: [URL] =
            Log.warningOnFailure {
                try chosen.isEmpty ? [] : exports.isEmpty ? chosen.map(opened) : exported(to: chosen[0])
            } ?? []
        dismiss(animated: true)
        if files.isEmpty {
            delegate?.documentPickerWasCancelled(self)
        } else {
            delegate?.documentPicker(self, didPickDocumentsAt: files)
        }
    }

    private func opened(_ file: URL) throws -> URL { try copies ? file.temporaryCopy() : file }

    /// The user has agreed to replace the first file. The others go beside it, under names that are free.
    private func exported(to place: URL) throws -> [URL] {
        try exports.enumerated().map { index, file in
            let data = try Data(contentsOf: file)
            if index == 0 { try data.write(to: place, options: .atomic) }
            let saved: URL =
                try index == 0
                ? place : place.deletingLastPathComponent().saveNewFile(data, named: file.lastPathComponent, as: .data)
            if !copies, saved.resolvingSymlinksInPath() != file.resolvingSymlinksInPath() {
                try FileManager.default.removeItem(at: file)
            }
            return saved
        }
    }
}

/// Hears what the user has chosen in an image picker, and must dismiss it.
@MainActor @preconcurrency
public protocol UIImagePickerControllerDelegate: NSObjectProtocol {
    /// The user has chosen a picture.
    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any])
    /// The user has chosen nothing.
    func imagePickerControllerDidCancel(_ picker: UIImagePickerController)
}

extension UIImagePickerControllerDelegate {
    public func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo: [UIImagePickerController.InfoKey: Any]
    ) {
        picker.dismiss(animated: true)
    }

    public func imagePickerControllerDidCancel(_ picker: UIImagePickerController) { picker.dismiss(animated: true) }
}

/// Lets the user choose a picture file. There is no camera.
open class UIImagePickerController: UIViewController {
    /// Where pictures come from.
    public enum SourceType: Int, Sendable {
        case photoLibrary, camera, savedPhotosAlbum
    }

    /// What is told of a choice. The edited image is the original, since there is no editor.
    public enum InfoKey: String, Sendable {
        case originalImage, editedImage, imageURL, mediaType
    }

    /// One of a phone's cameras.
    public enum CameraDevice: Int, Sendable {
        case rear, front
    }

    /// What a camera takes.
    public enum CameraCaptureMode: Int, Sendable {
        case photo, video
    }

    // What hears of the choice, where that comes from, and whether there is an edited image.
    open weak var delegate: (any UIImagePickerControllerDelegate & UINavigationControllerDelegate)?
    open var sourceType: SourceType = .photoLibrary {
        didSet { if sourceType == .camera { Log.warnOnce("there is no camera; the user chooses a picture file") } }
    }
    open var allowsEditing: Bool = false
    /// The types that may be chosen. Any but pictures gets a warning.
    open var mediaTypes: [String] = ["public.image"] {
        didSet { if mediaTypes != ["public.image"] { Log.warnOnce("UIImagePickerController offers only pictures") } }
    }
    // There is no camera, so these have no meaning.
    open var cameraDevice: CameraDevice = .rear
    open var cameraCaptureMode: CameraCaptureMode = .photo

    /// False for the camera.
    open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { sourceType != .camera }

    open override func viewDidLoad() {
        let browser = FileBrowser(in: UserFolder.home, for: .opening([.image], allowsSeveral: false)) { [weak self] in
            self?.finish(with: $0.first)
        }
        view.embeddedContent = AnyView(browser)
    }

    private func finish(with file: URL?) {
        guard let delegate else { return dismiss(animated: true) }
        // The app may delete the file that it is given.
        guard let file, let copy = Log.warningOnFailure(file.temporaryCopy),
            let image = UIImage(contentsOfFile: copy.path)
        else {
            return delegate.imagePickerControllerDidCancel(self)
        }
        var info: [InfoKey: Any] = [.originalImage: image, .imageURL: copy, .mediaType: UTType.image.identifier]
        if allowsEditing { info[.editedImage] = image }
        delegate.imagePickerController(self, didFinishPickingMediaWithInfo: info)
    }
}

extension URL {
    fileprivate func temporaryCopy() throws -> URL {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let copy: URL = folder.appendingPathComponent(lastPathComponent)
        try FileManager.default.copyItem(at: resolvingSymlinksInPath(), to: copy)
        return copy
    }
}
