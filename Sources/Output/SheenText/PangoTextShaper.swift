internal import CPango
import CoreGraphics
import SheenDisplay
import SheenSupport

/// Shapes text with Pango, and remembers recent layouts.
@MainActor
package final class PangoTextShaper: TextShaper {
    package static let shared: PangoTextShaper = PangoTextShaper()

    private(set) var cache: LayoutCache = LayoutCache()
    /// Made on first use, so that an app without text never reads a font.
    private var loadedTypesetter: (any Typesetter)?

    package func layout(_ text: StyledText, within limit: CGSize) -> any TextLayout {
        let limit = CGSize(width: Self.usable(limit.width), height: Self.usable(limit.height))
        if let known = cache.layout(of: text, within: limit) { return known }
        let layout = PangoTextLayout(text, within: limit, typesetter: typesetter)
        cache.insert(layout)
        return layout
    }

    /// Makes the font files in a folder, at any depth, available by their names.
    package func registerFonts(inFolder path: String) {
        let extensions: Set<String> = ["ttf", "otf", "ttc", "otc"]
        let files: [URL] = ((try? FileManager.default.subpathsOfDirectory(atPath: path)) ?? [])
            .map { URL(fileURLWithPath: path).appendingPathComponent($0) }
            .filter { extensions.contains($0.pathExtension.lowercased()) }
        for file in files where !registerFont(at: file.path) { Log.warnOnce("\(file.path): the font cannot be read") }
    }

    /// Makes the fonts in a file available by their names, and returns whether it has any.
    package func registerFont(at path: String) -> Bool {
        guard FcConfigAppFontAddFile(nil, path) != FcFalse else { return false }
        loadedTypesetter = nil
        cache = LayoutCache()
        return true
    }

    private var typesetter: any Typesetter {
        if let loadedTypesetter { return loadedTypesetter }
        let made: any Typesetter = PangoTypesetter() ?? BoxTypesetter()
        loadedTypesetter = made
        return made
    }

    private static func usable(_ limit: CGFloat) -> CGFloat { limit.isNaN ? .infinity : max(limit, 0) }
}
