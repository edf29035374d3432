import Foundation

/// Links the user's objects with Sheen's.
struct Linker {
    /// The calls that `CAppRunner` stands in for, and the prefix of each stand-in.
    private static let repeatable: [(prefix: String, names: [String])] = [
        ("sheen_stepped_", ["clock_gettime", "gettimeofday", "timerfd_settime"]),
        ("sheen_seeded_", ["syscall", "arc4random", "arc4random_uniform"]),
    ]
    /// Foundation's getters of the current locale and calendar, and what `AppRunner` has in their place.
    private static let localised: [(name: String, standIn: String)] = ["7current", "19autoupdatingCurrent"].flatMap {
        [
            ("$s20FoundationEssentials6LocaleV\($0)ACvgZ", "sheen_user_locale"),
            ("$s20FoundationEssentials8CalendarV\($0)ACvgZ", "sheen_user_calendar"),
        ]
    }
    /// The objects name only the libraries that a shared runtime needs, since that is what they were compiled for.
    private static let staticLibraries: [String] = [
        "CoreFoundation", "_FoundationCShims", "_FoundationCollections", "_FoundationICU", "swiftSynchronization",
    ]

    let toolchain: Toolchain
    let sheen: SheenBuild
    let purpose: Purpose

    /// `work` is a folder for its own files.
    func link(_ own: [String], importing imports: Set<String>, to program: String, work: String) throws {
        var flags: [String] = ["--defsym=main=\(purpose.entryPoint.symbol)", "--gc-sections"]
        var words: [String] = [toolchain.swiftc, "-o", program, "-lstdc++"] + (toolchain.hasLLD ? ["-use-ld=lld"] : [])
        let stepped = (purpose.isRepeatable ? Self.repeatable : []).flatMap { prefix, names in
            names.map { ($0, prefix + $0) }
        }
        for (name, standIn) in Self.localised + stepped {
            // Exported, they take the place of the originals in the runtime's shared libraries too.
            flags += ["--defsym=\(name)=\(standIn)", "--export-dynamic-symbol=\(name)"]
        }
        if purpose.isForShipping {
            var libraries: [String] = Self.staticLibraries
            if imports.contains("SheenNetworking") { libraries += ["_CFURLSessionInterface", "curl"] }
            if imports.contains("FoundationXML") { libraries += ["_CFXMLInterface", "xml2"] }
            words += ["-static-stdlib"] + libraries.map { "-l" + $0 }
            flags += ["--strip-all", "--no-export-dynamic"]
        }
        let objects: [String] = own + sheen.objects
        let list: String = objects.map { String(reflecting: $0) }.joined(separator: "\n")
        words += flags.flatMap { ["-Xlinker", $0] } + ["@" + (try write(list, to: work + "/objects"))]
        try Stamp(work + "/link-stamp", words: words, files: objects).ifStale(outputs: [program]) {
            // An earlier run may still be using the old file.
            unlink(program)
            try Tool(words).run(orFail: "\(program.fileName) does not link")
        }
    }
}
