import MetalKit
import SheenHosting
import SheenSupport
import SheenTesting
import SwiftUI
import Testing

/// What an app sees of its asset catalogue.
@MainActor
final class AssetTests {
    private let folder: TemporaryFolder
    private let bundle: Bundle

    init() throws {
        let folder = try TemporaryFolder()
        bundle = try #require(Bundle(path: folder.path))
        self.folder = folder
    }

    /// JSON is written with single quotes.
    private func addSet(_ path: String, _ json: String) throws {
        try folder.write(json.replacing("'", with: "\""), to: "A.xcassets/\(path)/Contents.json")
    }

    private func addPNG(_ path: String, width: Int, _ pixels: [UInt8]) throws {
        let image = CGImage(width: width, height: pixels.count / 4 / width, premultipliedPixels: pixels)
        try image.pngData().write(to: URL(fileURLWithPath: "\(folder.path)/A.xcassets/\(path)"))
    }

    /// Two squares of half an em, side by side.
    private func addSymbol(_ name: String, secondClass: String = "hierarchical-1:secondary") throws {
        try addSet("\(name).symbolset", "{'symbols': [{'filename': 'a.svg'}]}")
        let text: String = """
            <svg><g id='Regular-M'><rect class='hierarchical-0:primary' width='50' height='50'/>
            <rect class='\(secondClass)' x='50' width='50' height='50'/></g></svg>
            """
        try folder.write(text, to: "A.xcassets/\(name).symbolset/a.svg")
    }

    private func halves(of view: some View) throws -> [[Int]] {
        let snapshot = try TestHost(view.font(.system(size: 40)), size: CGSize(width: 60, height: 60)).snapshot()
        return [snapshot[12, 30], snapshot[48, 30]].map { [$0.red, $0.green, $0.blue] }
    }

    private let red = Color(red: 1, green: 0, blue: 0)
    private let blue = Color(red: 0, green: 0, blue: 1)

    @Test func aCustomSymbolTakesTheFontAndTheStyles() throws {
        try addSymbol("pair")
        try addSymbol("pair.fill", secondClass: "hierarchical-0:primary")
        let image = Image(ImageResource(name: "pair", bundle: bundle))
        #expect(try halves(of: image.foregroundStyle(red)) == [[255, 0, 0], [255, 0, 0]])
        #expect(try halves(of: image.foregroundStyle(red, blue)) == [[255, 0, 0], [0, 0, 255]])
        #expect(try halves(of: image.foregroundStyle(red, blue).symbolVariant(.fill)) == [[255, 0, 0], [255, 0, 0]])
        #expect(try halves(of: image.foregroundStyle(red).imageScale(.small))[0] == [255, 255, 255])
        #expect(UIImage(named: "pair", in: bundle)?.cgImage != nil)
    }

    @Test func aPDFIsSizedInPointsAndCanBeATemplate() throws {
        let pdf: String = """
            %PDF-1.4
            1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
            2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
            3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 2 3]/Contents 4 0 R>> endobj
            4 0 obj <</Length 12>> stream
            0 0 1 3 re f
            endstream endobj
            trailer <</Root 1 0 R>>
            """
        try addSet(
            "Half.imageset",
            "{'images': [{'filename': 'a.pdf'}], 'properties': {'template-rendering-intent': 'template'}}")
        try folder.write(pdf, to: "A.xcassets/Half.imageset/a.pdf")
        let view = Image("Half", bundle: bundle).resizable().foregroundStyle(blue)
        let snapshot = try TestHost(view, size: CGSize(width: 60, height: 90)).snapshot()
        #expect(snapshot[28, 30].red == 0 && snapshot[28, 30].blue == 255 && snapshot[32, 30].red == 255)
        #expect(UIImage(named: "Half", in: bundle)?.size == CGSize(width: 2, height: 3))
        #expect(UIImage(data: Data(pdf.utf8))?.size == CGSize(width: 2, height: 3))
    }

    @Test func aPictureThatCannotBeDrawnIsNamed() throws {
        PictureCodec.install()
        let path: String = try folder.write("plain words", to: "a.heic")
        let warnings: [String] = Log.recording { #expect(UIImage(named: "a", in: bundle) == nil) }
        #expect(warnings.count == 1 && warnings[0].hasPrefix("cannot draw '\(path)'") && warnings[0].contains("format"))
    }

    private func texture(_ name: String) throws -> any MTLTexture {
        try MTKTextureLoader(device: #require(MTLCreateSystemDefaultDevice()))
            .newTexture(name: name, scaleFactor: 2, bundle: bundle)
    }

    private func firstTexel(_ texture: any MTLTexture, level: Int = 0, slice: Int = 0) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 4)
        texture.getBytes(
            &bytes, bytesPerRow: 4, bytesPerImage: 4, from: MTLRegionMake2D(0, 0, 1, 1), mipmapLevel: level,
            slice: slice)
        return bytes
    }

    @Test(
        arguments: [
            ("", MTLPixelFormat.rgba8Unorm_srgb, [51, 0, 0, 51]),
            ("'interpretation': 'non-premultiplied-colors'", .rgba8Unorm_srgb, [255, 0, 0, 51]),
            ("'interpretation': 'data', 'origin': 'bottom-left'", .rgba8Unorm, [0, 255, 0, 255]),
        ] as [(String, MTLPixelFormat, [UInt8])])
    func aTextureSetSaysHowItIsRead(properties: String, format: MTLPixelFormat, texel: [UInt8]) throws {
        try addSet("T.textureset", "{'properties': {\(properties)}, 'textures': [{'filename': 'U.mipmapset'}]}")
        try addSet("T.textureset/U.mipmapset", "{'levels': [{'mipmap-level': 'base', 'filename': 'a.png'}]}")
        try addPNG("T.textureset/U.mipmapset/a.png", width: 1, [51, 0, 0, 51, 0, 255, 0, 255])
        let texture = try texture("T")
        #expect(texture.pixelFormat == format && texture.mipmapLevelCount == 2)
        #expect(firstTexel(texture) == texel)
        #expect(abs(Int(firstTexel(texture, level: 1)[3]) - 153) <= 1)
    }

    @Test func aCubeTakesItsFacesAndTheirLevels() throws {
        let faces: [String] = ["x+", "x-", "y+", "y-", "z+", "z-"]
        let entries: [String] = faces.reversed().map { "{'cube-face': '\($0)', 'filename': '\($0).mipmapset'}" }
        try addSet("C.cubetextureset", "{'textures': [\(entries.joined(separator: ","))]}")
        for (index, face) in faces.enumerated() {
            let set: String = "C.cubetextureset/\(face).mipmapset"
            let levels: String =
                "{'mipmap-level': 'base', 'filename': 'a.png'}, {'mipmap-level': 'mipmap-level-1', 'filename': 'b.png'}"
            try addSet(set, "{'properties': {'level-mode': 'fixed'}, 'levels': [\(levels)]}")
            try addPNG(set + "/a.png", width: 4, (0..<16).flatMap { _ in [UInt8(index), 0, 0, 255] })
            try addPNG(set + "/b.png", width: 2, (0..<4).flatMap { _ in [0, UInt8(index), 0, 255] })
        }
        let cube = try texture("C")
        #expect(cube.textureType == .typeCube && cube.mipmapLevelCount == 2)
        #expect(
            [firstTexel(cube, slice: 3), firstTexel(cube, level: 1, slice: 4)] == [[3, 0, 0, 255], [0, 4, 0, 255]])
    }

    @Test func aResourceFollowsTheEnvironmentsLanguageAndKeepsItsArgumentsPlain() throws {
        try folder.write(#""HELLO" = "Hallo **%@**";"#, to: "de.lproj/Localizable.strings")
        let resource = LocalizedStringResource(
            "HELLO", defaultValue: "Hello \("*Ann*")", bundle: .atURL(bundle.bundleURL))
        #expect(TestHost(Text(resource)).texts == ["Hello *Ann*"])
        #expect(TestHost(Text(resource).environment(\.locale, Locale(identifier: "de"))).texts == ["Hallo *Ann*"])
    }
}
