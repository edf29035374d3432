import Testing

@testable import AppBuilder

struct BuildSettingsTests {
    private func settings(_ files: [String: String]) throws -> (values: BuildSettings, warnings: [String]) {
        let fixture = try Fixture(files)
        var settings = BuildSettings(
            target: "My App", given: ["SRCROOT": "/a b"], conditions: ["sdk": "iphoneos", "config": "Debug"])
        let warnings = try settings.read(configFile: fixture.root + "/A.xcconfig")
        return (settings, warnings.map { $0.replacing(fixture.root + "/", with: "") })
    }

    @Test(arguments: [
        ("X = a\nX = $(inherited) b\nX = ${X} c", "a b c"), ("X = $(Y)\nY = early\nY = late", "late"),
        ("X = $(URL_$(KIND))\nKIND = TEST\nURL_TEST = https:/$()/host // a comment", "https://host"),
        ("X = org.$(PRODUCT_NAME:rfc1034identifier:lower).$(PRODUCT_MODULE_NAME)", "org.my-app.My_App"),
        ("X = $(UNSET:default=d)$(UNSET) $SRCROOT $5", "d /a b $5"), ("X = a$(Y)\nY = b$(X)", "ab"),
        ("X = a\nX[sdk=iphone*][config=Debug] = $(inherited)b\nX[sdk=macosx*] = c\nX[config=Release] = d", "ab"),
        ("\u{FEFF}X = a \\\r\n  b;\r\n", "a  b"),
    ])
    func valuesResolve(text: String, expected: String) throws {
        let read = try settings(["A.xcconfig": text])
        #expect(read.values["X"] == expected)
        #expect(read.warnings == [])
    }

    @Test func listsSplitBeforeTheyExpand() throws {
        let text = #"""
            MORE = b "c d"
            X = a
            X = $(inherited) $(MORE) $(SRCROOT)/e '$(SRCROOT)' NAME=\"f\" g\ h $(UNSET)
            """#
        #expect(
            try settings(["A.xcconfig": text]).values.words("X") == [
                "a", "b", "c d", "/a b/e", "/a b", "NAME=\"f\"", "g h",
            ])
    }

    @Test func includesAreFollowedAndFaultsAreLocated() throws {
        let read = try settings([
            "A.xcconfig":
                "#include \"base/B.xcconfig\"\n#include? \"Local.xcconfig\"\n#include \"C.xcconfig\"\nwhat\nX = $(X)a",
            "Base/B.xcconfig": "#include \"../A.xcconfig\"\nX = b",
        ])
        #expect(read.values["X"] == "ba")
        #expect(
            read.warnings.map { $0.prefix { $0 != " " } } == ["Base/B.xcconfig:1:", "A.xcconfig:3:", "A.xcconfig:4:"])
    }
}
