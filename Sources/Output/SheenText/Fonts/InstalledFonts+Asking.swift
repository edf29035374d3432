internal import CPango
import Synchronization

/// Tells whether a font of some name would be drawn as itself, or as a stand-in that was chosen for it.
package enum FontNames {
    /// The fonts as they were when the app had added `count` of its own.
    private static let known: Mutex<(count: Int32, fonts: InstalledFonts)?> = Mutex(nil)

    /// The names of the first font in a file; `nil` if it has none.
    package static func names(inFile path: String) -> (postScript: String?, full: String?)? {
        guard let pattern = FcFreeTypeQuery(path, 0, nil, nil) else { return nil }
        defer { FcPatternDestroy(pattern) }
        return (InstalledFonts.string(FC_POSTSCRIPT_NAME, of: pattern), InstalledFonts.string(FC_FULLNAME, of: pattern))
    }

    /// The PostScript names in each family.
    package static var byFamily: [String: [String]] { installed.postScriptNames.mapValues { $0.sorted() } }

    package static func contains(_ name: String) -> Bool {
        let (installed, spelt): (InstalledFonts, FontName) = (installed, FontName(name))
        return installed[name] != nil || installed[spelt.family] != nil || spelt.standIn.isKnown
    }

    private static var installed: InstalledFonts {
        let count: Int32 = FcConfigGetFonts(nil, FcSetApplication)?.pointee.nfont ?? 0
        return known.withLock { known in
            let fonts: InstalledFonts = known.flatMap { $0.count == count ? $0.fonts : nil } ?? InstalledFonts()
            known = (count, fonts)
            return fonts
        }
    }
}
