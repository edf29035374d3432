import AppBuilder
import Foundation
import SheenSupport

/// A kind of package that `sheen build` can write.
enum PackageFormat: String, CaseIterable {
    case deb
}

extension Option {
    static let package: Option = Option(
        "--package", value: "FORMAT", completion: .words(PackageFormat.words),
        help: "Write a package with the app's icon and menu entry: \(listed(PackageFormat.words))")
    static let fullscreen: Option = Option("--fullscreen", help: "Fill the screen, as SHEEN_FULLSCREEN=1 does")
}

extension Arguments {
    /// The environment carries it, since the window may be another program's.
    func passOnFullscreen() { if has(.fullscreen) { setenv("SHEEN_FULLSCREEN", "1", 1) } }
}
