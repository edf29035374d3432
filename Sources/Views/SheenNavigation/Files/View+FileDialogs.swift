import SheenSupport

/// Shows the desktop's dialog where there is one, and else a ``FileBrowser`` on a sheet.
struct FileDialog: ViewModifier {
    @Environment(\.fileDialog) private var options: FileDialogOptions
    @Environment(\.systemFileChooser) private var chooser: SystemFileChooser?
    @Retained(BoxReference.init) private var place: BoxReference
    @State private var chosen: [URL] = []
    @State private var hasChooserFailed: Bool = false
    @Binding var isPresented: Bool
    let purpose: FileBrowser.Purpose
    let onChoice: ([URL]) -> Void
    let onCancellation: () -> Void

    /// The desktop's dialog cannot ask the app about each file.
    private var usesSheet: Bool { chooser == nil || hasChooserFailed || options.isEnabled != nil }

    private var folder: URL? {
        options.customizationID.flatMap { FileDialogOptions.lastFolders[$0] } ?? options.directory
    }

    /// The app hears once the sheet has gone, however it was closed, so that it may show one of its own.
    func body(content: Content) -> some View {
        content.referenced(by: place)
            .sheet(isPresented: usesSheet ? $isPresented : .constant(false)) {
                finish(with: exchange(&chosen, with: []))
            } content: {
                FileBrowser(in: folder ?? UserFolder.home, for: purpose) { files in
                    chosen = files
                    isPresented = false
                }
            }
            .onChange(of: isPresented && !usesSheet, initial: true) { if $1 { Task { await askDesktop() } } }
    }

    private func askDesktop() async {
        let environment: EnvironmentValues = place.box?.node?.environment ?? EnvironmentValues()
        let request = SystemFileChooser.Request(
            purpose: purpose, folder: folder, title: options.message?.string(in: environment),
            confirmationLabel: options.confirmationLabel?.string(in: environment))
        guard let files = await chooser?.choose(request) else {
            hasChooserFailed = true
            return
        }
        guard isPresented else { return }
        // The app may drop what it is exporting as soon as the binding is false, and this value still has it.
        isPresented = false
        finish(with: files)
    }

    private func finish(with files: [URL]) {
        guard let first = files.first else { return onCancellation() }
        if let id = options.customizationID { FileDialogOptions.lastFolders[id] = first.deletingLastPathComponent() }
        onChoice(options.keepsLinks ? files : files.map { $0.resolvingSymlinksInPath() })
    }
}

extension View {
    /// Lets the user choose files while a binding is true.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        modifier(
            FileDialog(
                isPresented: isPresented,
                purpose: .opening(allowedContentTypes, allowsSeveral: allowsMultipleSelection),
                onChoice: { onCompletion(.success($0)) }, onCancellation: onCancellation))
    }

    /// Lets the user choose one file while a binding is true.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false)
        {
            onCompletion($0.map { $0[0] })
        }
    }

    /// Lets the user move a file into another folder while a binding is true.
    public func fileMover(
        isPresented: Binding<Bool>, file: URL?, onCompletion: @escaping (Result<URL, any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View {
        fileMover(
            isPresented: isPresented, files: file.map { [$0] } ?? [], onCompletion: { onCompletion($0.map { $0[0] }) },
            onCancellation: onCancellation)
    }

    /// Lets the user move files into another folder while a binding is true. One whose name is taken gets a number.
    public func fileMover(
        isPresented: Binding<Bool>, files: some Collection<URL>,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        placing(Array(files), while: isPresented, onCompletion, onCancellation) { file, folder in
            if file.deletingLastPathComponent().resolvingSymlinksInPath().path == folder.path { return file }
            let destination: URL = folder.appendingFreeName(like: file.lastPathComponent)
            try FileManager.default.moveItem(at: file, to: destination)
            return destination
        }
    }

    /// Asks for a folder, and has `place` put each item in it.
    func placing<Item>(
        _ items: [Item], while isPresented: Binding<Bool>, _ onCompletion: @escaping (Result<[URL], any Error>) -> Void,
        _ onCancellation: @escaping () -> Void,
        purpose: FileBrowser.Purpose = .opening([.folder], allowsSeveral: false),
        place: @escaping @MainActor (Item, URL) async throws -> URL
    ) -> some View {
        let placeAll: ([URL]) -> Void = { choice in
            Task.immediate {
                do {
                    var placed: [URL] = []
                    for item in items { placed.append(try await place(item, choice[0])) }
                    onCompletion(placed.isEmpty ? .failure(CocoaError(.userCancelled)) : .success(placed))
                } catch {
                    onCompletion(.failure(error))
                }
            }
        }
        return modifier(
            FileDialog(
                isPresented: items.isEmpty ? .constant(false) : isPresented, purpose: purpose, onChoice: placeAll,
                onCancellation: onCancellation))
    }
}

extension URL {
    /// A place in this folder where nothing is.
    package func appendingFreeName(like name: String) -> URL {
        let taken = Set((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [])
        return appendingPathComponent(name.replacing("/", with: ":").numbered(whileTaken: taken.contains))
    }

    /// The same, for a file of a type.
    package func appendingFreeName(like name: String, conformingTo type: UTType) -> URL {
        appendingFreeName(
            like: appendingPathComponent(name.replacing("/", with: ":"), conformingTo: type).lastPathComponent)
    }
}
