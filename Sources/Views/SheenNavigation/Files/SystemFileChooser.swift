/// The desktop's own dialog for files.
package struct SystemFileChooser {
    package struct Request {
        package let purpose: FileBrowser.Purpose
        package let folder: URL?
        package let title: String?
        package let confirmationLabel: String?
    }

    /// Gives no files if the user cancels, and `nil` if the desktop has no such dialog.
    let choose: @MainActor (Request) async -> [URL]?

    package init(choose: @escaping @MainActor (Request) async -> [URL]?) {
        self.choose = choose
    }
}

extension EnvironmentValues {
    private enum SystemFileChooserKey: EnvironmentKey {
        static var defaultValue: SystemFileChooser? { nil }
    }

    package var systemFileChooser: SystemFileChooser? {
        get { self[SystemFileChooserKey.self] }
        set { self[SystemFileChooserKey.self] = newValue }
    }
}
