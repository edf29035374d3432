import SheenNavigation
import SheenWindow

extension SystemFileChooser {
    @MainActor static let portal: SystemFileChooser = SystemFileChooser { request in
        var dialog = SessionBus.FileRequest(title: request.title ?? "Open")
        dialog.confirmation = request.confirmationLabel
        dialog.folder = request.folder
        switch request.purpose {
        case .opening(let types, let allowsSeveral):
            dialog.allowsSeveral = allowsSeveral
            dialog.wantsFolder = !types.isEmpty && types.allSatisfy { $0.conforms(to: .directory) }
            if !dialog.wantsFolder, !types.contains(where: \.patterns.isEmpty) {
                dialog.patterns = types.flatMap(\.patterns)
            }
        case .saving(let name, let type):
            dialog.title = request.title ?? "Save"
            dialog.name =
                URL(filePath: "/").appendingPathComponent(name.replacing("/", with: ":"), conformingTo: type)
                .lastPathComponent
        }
        let owner: WindowController? = WindowController.open.first(where: \.hasKeyboard) ?? WindowController.open.first
        return await SessionBus.chooseFiles(dialog, over: owner?.window)
    }
}

extension UTType {
    /// What a desktop knows such files by; nothing for a type that is too wide to say.
    fileprivate var patterns: [String] {
        let families: [UTType: [String]] = [
            .image: ["image/*"], .audio: ["audio/*"], .movie: ["video/*"], .video: ["video/*"], .text: ["text/*"],
        ]
        return families[self] ?? [preferredMIMEType, preferredFilenameExtension.map { "*." + $0 }].compactMap(\.self)
    }
}
