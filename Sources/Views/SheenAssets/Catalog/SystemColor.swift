import SheenDisplay

/// The colours of UIKit and AppKit, by name.
package enum SystemColor {
    /// The colour for a name such as `systemBlue` or `labelColor`.
    package static func named(_ name: String, isDark: Bool) -> RGBA? {
        let key: String = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
        guard let pair = table[aliases[key] ?? key] else { return nil }
        return unpacked(isDark ? pair.dark : pair.light)
    }

    /// The variant of the system colour that has these two values, if there is one.
    package static func withIncreasedContrast(light: RGBA, dark: RGBA, isDark: Bool) -> RGBA? {
        variants[[light, dark]].map { unpacked(isDark ? $0.dark : $0.light) }
    }

    private static func unpacked(_ value: UInt32) -> RGBA { RGBA(hex: value >> 8, alpha: Float(value & 0xFF) / 255) }

    private static let variants: [[RGBA]: (light: UInt32, dark: UInt32)] = increased.reduce(into: [:]) {
        result, entry in
        if let usual = table[entry.key] { result[[unpacked(usual.light), unpacked(usual.dark)]] = entry.value }
    }

    private static let increased: [String: (light: UInt32, dark: UInt32)] = [
        "systemRed": (0xD700_15FF, 0xFF69_61FF), "systemOrange": (0xC934_00FF, 0xFFB3_40FF),
        "systemYellow": (0xB250_00FF, 0xFFD4_26FF), "systemGreen": (0x248A_3DFF, 0x30DB_5BFF),
        "systemMint": (0x0C81_7BFF, 0x66D4_CFFF), "systemTeal": (0x0082_99FF, 0x5DE6_FFFF),
        "systemCyan": (0x0071_A4FF, 0x70D7_FFFF), "systemBlue": (0x0040_DDFF, 0x409C_FFFF),
        "systemIndigo": (0x3634_A3FF, 0x7D7A_FFFF), "systemPurple": (0x8944_ABFF, 0xDA8F_FFFF),
        "systemPink": (0xD30F_45FF, 0xFF64_82FF), "systemBrown": (0x7F65_45FF, 0xB594_69FF),
        "systemGray2": (0x8E8E_93FF, 0x7C7C_80FF), "systemGray3": (0xAEAE_B2FF, 0x5454_56FF),
        "systemGray4": (0xBCBC_C0FF, 0x4444_46FF), "systemGray5": (0xD8D8_DCFF, 0x3636_38FF),
        "secondaryLabel": (0x3C3C_43CC, 0xEBEB_F5B3), "tertiaryLabel": (0x3C3C_43B3, 0xEBEB_F58C),
        "separator": (0x3C3C_438C, 0xEBEB_F566),
    ]

    /// As `0xRRGGBBAA`.
    private static let table: [String: (light: UInt32, dark: UInt32)] = [
        "systemRed": (0xFF3B_30FF, 0xFF45_3AFF), "systemOrange": (0xFF95_00FF, 0xFF9F_0AFF),
        "systemYellow": (0xFFCC_00FF, 0xFFD6_0AFF), "systemGreen": (0x34C7_59FF, 0x30D1_58FF),
        "systemMint": (0x00C7_BEFF, 0x63E6_E2FF), "systemTeal": (0x30B0_C7FF, 0x40C8_E0FF),
        "systemCyan": (0x32AD_E6FF, 0x64D2_FFFF), "systemBlue": (0x007A_FFFF, 0x0A84_FFFF),
        "systemIndigo": (0x5856_D6FF, 0x5E5C_E6FF), "systemPurple": (0xAF52_DEFF, 0xBF5A_F2FF),
        "systemPink": (0xFF2D_55FF, 0xFF37_5FFF), "systemBrown": (0xA284_5EFF, 0xAC8E_68FF),
        "systemGray": (0x8E8E_93FF, 0x8E8E_93FF), "systemGray2": (0xAEAE_B2FF, 0x6363_66FF),
        "systemGray3": (0xC7C7_CCFF, 0x4848_4AFF), "systemGray4": (0xD1D1_D6FF, 0x3A3A_3CFF),
        "systemGray5": (0xE5E5_EAFF, 0x2C2C_2EFF), "systemGray6": (0xF2F2_F7FF, 0x1C1C_1EFF),
        "label": (0x0000_00FF, 0xFFFF_FFFF), "secondaryLabel": (0x3C3C_4399, 0xEBEB_F599),
        "tertiaryLabel": (0x3C3C_434D, 0xEBEB_F54D), "quaternaryLabel": (0x3C3C_432E, 0xEBEB_F529),
        "separator": (0x3C3C_434A, 0x5454_5899), "opaqueSeparator": (0xC6C6_C8FF, 0x3838_3AFF),
        "systemBackground": (0xFFFF_FFFF, 0x0000_00FF), "tertiarySystemBackground": (0xFFFF_FFFF, 0x2C2C_2EFF),
        "systemGroupedBackground": (0xF2F2_F7FF, 0x0000_00FF),
        "secondarySystemGroupedBackground": (0xFFFF_FFFF, 0x1C1C_1EFF),
        "tertiarySystemGroupedBackground": (0xF2F2_F7FF, 0x2C2C_2EFF),
        "systemFill": (0x7878_8033, 0x7878_805C), "secondarySystemFill": (0x7878_8029, 0x7878_8052),
        "tertiarySystemFill": (0x7676_801F, 0x7676_803D), "quaternarySystemFill": (0x7474_8014, 0x7676_802E),
        "darkText": (0x0000_00FF, 0x0000_00FF), "lightText": (0xFFFF_FF99, 0xFFFF_FF99),
        "windowBackground": (0xECEC_ECFF, 0x3232_32FF), "controlBackground": (0xFFFF_FFFF, 0x1E1E_1EFF),
    ]

    private static let aliases: [String: String] = [
        "secondarySystemBackground": "systemGray6", "placeholderText": "tertiaryLabel", "link": "systemBlue",
        "tint": "systemBlue", "controlAccent": "systemBlue", "text": "label", "controlText": "label",
        "textBackground": "controlBackground", "grid": "opaqueSeparator", "disabledControlText": "tertiaryLabel",
    ]
}
