import Foundation
import SheenDisplay
import SheenSupport

extension Typeface {
    /// The installed font of that name, or else the nearest stand-in with the weight and slant that the name spells.
    init(named name: String, style: FontDescription, installed: InstalledFonts) {
        let spelt = FontName(name)
        let exact: InstalledFonts.Entry? = installed[name]
        let face: FontName.Style = exact?.style ?? (exact == nil ? spelt.style : FontName.Style())
        var font: FontDescription = style
        if font.weight == 400 { font.weight = face.weight }
        if font.stretch == 1 { font.stretch = face.stretch }
        font.isItalic = font.isItalic || face.isItalic

        let standIn: FontName.StandIn = spelt.standIn
        font.family = standIn.design
        if let entry = exact ?? installed[spelt.family] ?? standIn.families.lazy.compactMap({ installed[$0] }).first {
            self.init(family: entry.family, style: font)
        } else {
            if !standIn.isKnown { Log.warnOnce("the font \"\(name)\" is not installed; the system font stands in") }
            self.init(standard: font)
        }
    }
}
