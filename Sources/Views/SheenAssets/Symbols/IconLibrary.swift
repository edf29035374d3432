import CoreGraphics
import SheenSupport

/// The installed Bootstrap icons.
enum IconLibrary {
    /// The width of the icons' lines on the grid.
    private static let lineWidth: CGFloat = 1

    static func contents(ofIcon name: String) -> Data? {
        guard let folder = SystemFolder.icons else {
            Log.warnOnce("most symbols show as placeholders until the package bootstrap-icons is installed")
            return nil
        }
        let path: String = "\(folder)/\(name).svg"
        guard access(path, F_OK) == 0 else { return nil }
        return Log.warningOnFailure { Data(try fileText(atPath: path).utf8) }
    }

    /// An icon, with its lines brought near to a width. A filled icon stays as it is, lest its details close up.
    static func drawing(named name: String, lineWidth wanted: CGFloat) -> Drawing? {
        guard let data = contents(ofIcon: name) else { return nil }
        let drawing = Drawing(layers: SVGIcon.layers(in: data, side: Drawing.em))
        guard !drawing.bounds.isEmpty else { return nil }
        if name.contains("-fill") { return drawing }
        return Drawing(layers: drawing.layers.map { $0.thickened(by: min((wanted - lineWidth) / 2, 0.3)) })
    }
}
