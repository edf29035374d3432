import Foundation
import SheenImages
import SheenSupport
import Testing

@testable import AppBuilder

@Suite(.enabled(if: FileManager.default.isExecutableFile(atPath: "/usr/bin/desktop-file-validate")))
struct DebianPackageTests {
    private let info: [String: Any] = [
        "CFBundleIdentifier": "com.example.My-Notes", "CFBundleShortVersionString": "1.2", "CFBundleVersion": "34",
        "CFBundleDisplayName": "Bob's \"Notes\" $(id) \\ 100%\nExec=evil",
        "CFBundleURLTypes": [["CFBundleURLSchemes": ["Notes", "bad;scheme", "https"]]],
        "CFBundleDocumentTypes": [["LSItemContentTypes": ["public.png"]]],
    ]

    @Test func aPackageHoldsTheProgramItsIconAndAnEntryInWhichNamesStayText() throws {
        let folder = try TemporaryFolder()
        let set = try makeFolder(folder.path + "/app/Assets.xcassets/AppIcon.appiconset")
        try Bitmap(width: 64, height: 64, fill: [255, 0, 0, 255]).writePNG(to: set + "/a.png")
        try write(#"{"images": [{"filename": "a.png"}, {"idiom": "ipad"}]}"#, to: set + "/Contents.json")
        let program = try folder.write("#!/bin/sh\necho ran\n", to: "app/Bob's Notes")
        chmod(program, 0o700)
        let file = try DebianPackage(info: info).write(
            program: program, libraries: ["libSDL2-2.0.so.0"], into: folder.path)
        #expect(file.hasPrefix("com.example.my-notes_1.2-34_"))

        let (package, root) = ("\(folder.path)/\(file)", folder.path + "/root")
        #expect(
            try Tool(["/usr/bin/dpkg-deb", "--field", package, "Depends"]).output(orFail: "").contains("libsdl2-2.0-0"))
        try Tool(["/usr/bin/dpkg-deb", "--extract", package, root]).run(orFail: "")
        #expect(try Tool([root + "/usr/bin/com.example.my-notes"]).output(orFail: "") == "ran\n")
        let entry = root + "/usr/share/applications/com.example.My-Notes.desktop"
        #expect(try Tool(["/usr/bin/desktop-file-validate", entry]).output(orFail: "") == "")
        let lines = try fileText(atPath: entry).split(separator: "\n")
        #expect(lines.contains(#"Name=Bob's "Notes" $(id) \\ 100% Exec=evil"#))
        #expect(lines.filter { $0.hasPrefix("Exec") } == ["Exec=/usr/bin/com.example.my-notes %U"])
        #expect(lines.contains("MimeType=image/png;x-scheme-handler/notes;"))
        let icon = try Bitmap(contentsOfFile: root + "/usr/share/icons/hicolor/48x48/apps/com.example.My-Notes.png")
        #expect(icon[24, 24] == [255, 0, 0, 255] && icon[0, 0].w == 0)
    }

    @Test(arguments: [
        ("CFBundleIdentifier", "../../etc/x"), ("CFBundleIdentifier", "bash"), ("CFBundleVersion", "1\nEssential: yes"),
    ])
    func whatCannotNameAPackageIsRefused(key: String, value: String) {
        #expect(throws: SheenError.self) { try DebianPackage(info: info.merging([key: value]) { $1 }) }
    }
}
