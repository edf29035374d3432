import CoreGraphics
import SheenAssets
import SheenDisplay
import SheenSupport
import Testing

final class AssetCatalogTests {
    let root: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

    deinit { try? FileManager.default.removeItem(at: root) }

    /// Images are told apart by their widths. JSON is written with single quotes.
    func bundle(images: [String: UInt8] = [:], contents: [String: String] = [:]) throws -> Bundle {
        var files: [String: Data] = images.mapValues { Header.png(width: $0) }
        for (folder, json) in contents { files[folder + "/Contents.json"] = Data(json.replacing("'", with: "\"").utf8) }
        for (path, data) in files {
            let file: URL = root.appendingPathComponent(path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: file)
        }
        return try #require(Bundle(path: root.path))
    }

    func image(_ name: String, in bundle: Bundle, scale: CGFloat = 1, isDark: Bool = false) -> ImageAsset? {
        AssetCatalog.image(named: name, in: bundle, scale: scale, isDark: isDark)
    }

    @Test func imageSetsChooseByAppearanceIdiomAndScale() throws {
        let set: String = "App/Media.xcassets/Group/Logo.imageset"
        let json: String = """
            {'properties': {'template-rendering-intent': 'template'}, 'images': [
              {'idiom': 'watch', 'filename': 'w.png', 'scale': '1x'}, {'idiom': 'universal', 'scale': '1x'},
              {'idiom': 'universal', 'filename': 'c.png', 'scale': '3x'},
              {'idiom': 'universal', 'filename': 'b.png', 'scale': '2x'},
              {'filename': 'd.png', 'appearances': [{'appearance': 'luminosity', 'value': 'dark'}]}]}
            """
        let files: [String: UInt8] = [set + "/w.png": 9, set + "/b.png": 2, set + "/c.png": 3, set + "/d.png": 4]
        let bundle: Bundle = try bundle(images: files, contents: [set: json])
        let logo: ImageAsset = try #require(image("Logo", in: bundle))
        #expect(logo.picture.size.width == 2 && logo.scale == 2 && logo.isTemplate)
        #expect(image("Logo", in: bundle, scale: 2)?.picture === logo.picture)
        #expect(image("Logo", in: bundle, scale: 2.5)?.scale == 3)
        #expect(image("Logo", in: bundle, isDark: true)?.picture.size.width == 4)
        #expect(image("b", in: bundle) == nil)
    }

    @Test func namespacesPrefixNames() throws {
        let bundle: Bundle = try bundle(
            images: ["A.xcassets/Flags/UK.imageset/x.png": 1],
            contents: [
                "A.xcassets/Flags": "{'properties': {'provides-namespace': true}}",
                "A.xcassets/Flags/UK.imageset": "{'images': [{'filename': 'x.png'}]}",
            ])
        #expect(image("Flags/UK", in: bundle)?.isTemplate == false)
        #expect(image("UK", in: bundle) == nil)
    }

    @Test func looseFilesAreFoundInAnyFolder() throws {
        let bundle: Bundle = try bundle(images: ["sky.png": 1, "sky@2x.png": 2, "Art/v1.2.JPG": 3])
        #expect(image("sky", in: bundle)?.scale == 1)
        #expect(image("sky.png", in: bundle, scale: 3)?.scale == 2)
        #expect(image("sky@2x.png", in: bundle)?.scale == 2)
        for name in ["v1.2", "v1.2.jpg", "Art/v1.2"] { #expect(image(name, in: bundle)?.picture.size.width == 3) }
    }

    @Test(
        arguments: [
            (
                "'color-space': 'srgb', 'components': {'red': '1.000', 'green': '0x80', 'blue': '51', 'alpha': '0.2'}",
                0xFF80_3333
            ),
            ("'components': {'red': 1, 'green': 0, 'blue': 0.2, 'alpha': 1}", 0xFF00_33FF),
            ("'color-space': 'gray-gamma-22', 'components': {'white': '1.0', 'alpha': '1'}", 0xFFFF_FFFF),
            (
                "'color-space': 'extended-linear-srgb', 'components': {'red': '0.5', 'green': '0.0', 'blue': '1.0'}",
                0xBC00_FFFF
            ),
            // The sRGB red primary, as CSS Color 4 gives it in Display P3.
            (
                "'color-space': 'display-p3', 'components': {'red': '0.9175', 'green': '0.2003', 'blue': '0.1386'}",
                0xFF00_00FF
            ),
            ("'platform': 'ios', 'reference': 'systemBlueColor'", 0x007A_FFFF),
        ] as [(String, UInt32)])
    func colourNotations(json: String, expected: UInt32) throws {
        let bundle: Bundle = try bundle(contents: ["A.xcassets/Ink.colorset": "{'colors': [{'color': {\(json)}}]}"])
        let color: RGBA = try #require(AssetCatalog.color(named: "Ink", in: bundle, isDark: false))
        let bytes: [UInt32] = [color.red, color.green, color.blue, color.alpha].map { UInt32(($0 * 255).rounded()) }
        #expect(bytes.reduce(0) { $0 << 8 | $1 } == expected)
    }

    @Test func coloursFollowTheScheme() throws {
        let json: String = """
            {'colors': [{'color': {'reference': 'darkTextColor'}},
              {'appearances': [{'value': 'dark'}, {'value': 'high'}], 'color': {'reference': 'systemRedColor'}},
              {'appearances': [{'value': 'dark'}], 'color': {'reference': 'labelColor'}}]}
            """
        let bundle: Bundle = try bundle(contents: [
            "A.xcassets/Ink.colorset": json, "A.xcassets/AccentColor.colorset": "{'colors': [{'idiom': 'universal'}]}",
        ])
        #expect(AssetCatalog.color(named: "Ink", in: bundle, isDark: false) == .black)
        #expect(AssetCatalog.color(named: "Ink", in: bundle, isDark: true) == .white)
        #expect(AssetCatalog.color(named: "AccentColor", in: bundle, isDark: false) == nil)
    }

    @Test func damageIsReportedOnceWithItsPath() throws {
        let bundle: Bundle = try bundle(contents: [
            "A.xcassets/Cut.imageset": "{'images': [",
            "A.xcassets/Gone.imageset": "{'images': [{'filename': 'x.png'}]}",
        ])
        let warnings: [String] = Log.recording {
            for name in ["Cut", "Gone"] {
                #expect(image(name, in: bundle) == nil && image(name, in: bundle, isDark: true) == nil)
            }
        }
        let catalog: String = root.path + "/A.xcassets"
        let expected: [String] = [
            "cannot read '\(catalog)/Cut.imageset/Contents.json': it is not valid JSON at line 1",
            "cannot read '\(catalog)/Gone.imageset/x.png': no such file or directory",
        ]
        #expect(warnings == expected)
    }

    @Test func filesAreFoundAsOnAMac() throws {
        let bundle: Bundle = try bundle(
            images: ["A.xcassets/A.imageset/cafe\u{301}.PNG": 1, "Sky.png": 2, "sky.png": 3, "Sea@2x.png": 4],
            contents: ["A.xcassets/A.imageset": "\u{FEFF}{'images': [{'filename': 'Caf\u{E9}.png'}]}"])
        #expect(["A", "Sky", "sky", "sea"].map { image($0, in: bundle)?.picture.size.width } == [1, 2, 3, 4])
    }

    @Test func aDataSetNamesItsFile() throws {
        let set = "A.xcassets/Notes.dataset"
        let bundle = try bundle(images: [set + "/n.bin": 1], contents: [set: "{'data': [{'filename': 'n.bin'}]}"])
        #expect(AssetCatalog.dataFile(named: "Notes", in: bundle)?.hasSuffix(set + "/n.bin") == true)
        #expect(AssetCatalog.dataFile(named: "n", in: bundle) == nil)
    }
}
