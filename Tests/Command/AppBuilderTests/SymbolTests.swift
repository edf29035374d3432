import Testing

@testable import AppBuilder

/// The constants that are made for assets and strings. `ProjectBuildTests` compiles and runs some.
struct SymbolTests {
    @Test(arguments: [
        ("dark-sky_2", "darkSky2"), ("URLIcon", "urlIcon"), ("3d", "_3d"), ("Image", "image"), ("HeroImage", "hero"),
        ("USA", "USA"),
    ])
    func anImageGetsTheSymbolThatTheCodeUses(name: String, symbol: String) throws {
        let fixture = try Fixture([
            "A.swift": "let picture: ImageResource = .\(symbol)", "A.xcassets/\(name).imageset/Contents.json": "{}",
        ])
        let source = try AssetSymbols(for: fixture.project().modules[0]).source
        #expect(source.contains("var `\(symbol)`: SwiftUI.ImageResource { SwiftUI.ImageResource(name: \"\(name)\""))
    }

    @Test(arguments: [
        ("Background", "let a = Color.background", ["ColorResource", "Color"]),
        ("Red", "let a = Color.red", ["ColorResource"]),
        ("Brand", "enum Other { static let brand = 1 }", ["ColorResource", "Color", "ShapeStyle"]),
        ("Brand", "extension Color { static let brand = Color(.brand) }", ["ColorResource"]),
    ])
    func aColourHidesNoMemberOfTheSameType(name: String, code: String, owners: [String]) throws {
        let fixture = try Fixture(["A.swift": code, "A.xcassets/\(name).colorset/Contents.json": "{}"])
        let source = try AssetSymbols(for: fixture.project().modules[0]).source
        #expect(source.matches(of: /extension SwiftUI\.(\w+)/).map { String($0.1) } == owners)
    }

    @Test(arguments: [
        ("2023_TRIP", "A trip", "_2023Trip", "var `_2023Trip`:"),
        ("GREETING", "Hello %@, 100%%", "greeting", "func `greeting`(_ argument0: Swift.String)"),
        (
            "Stock", "%2$(price).1lf for %1$(count)lld", "stock",
            "(count argument0: Swift.Int, price argument1: Swift.Double)"
        ),
    ])
    func aStringsPlaceholdersAreItsArguments(key: String, text: String, symbol: String, declaration: String) throws {
        let catalog = """
            {"sourceLanguage": "en", "strings": {"Found in code": {}, "\(key)": {"extractionState": "manual",
                "localizations": {"en": {"stringUnit": {"value": "\(text)"}}}}}}
            """
        let fixture = try Fixture(["A.swift": "let a = [.\(symbol), .foundInCode]", "Localizable.xcstrings": catalog])
        let source = try StringSymbols(for: fixture.project().modules[0]).source
        #expect(source.contains(declaration) && !source.contains("foundInCode"))
    }

    @Test func noSymbolHidesAModule() throws {
        let fixture = try Fixture(["A.swift": "import SwiftUI", "A.xcassets/swiftui.imageset/Contents.json": "{}"])
        #expect(try AssetSymbols(for: fixture.project().modules[0]).source == "")
    }
}
