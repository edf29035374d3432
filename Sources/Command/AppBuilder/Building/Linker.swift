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

    let workshop: Workshop
    let purpose: Purpose

    /// `work` is a folder for its own files.
    func link(_ project: CompiledProject, to program: String, work: String) throws {
        let toolchain: Toolchain = workshop.toolchain
        var flags: [String] = ["--defsym=main=\(purpose.entryPoint.symbol)", "--gc-sections"]
        // Merging strings takes much of the time of a large link.
        if !purpose.isForShipping { flags += ["-O0", "--build-id=none"] }
        var words: [String] = [toolchain.swiftc, "-o", program, "-lstdc++"] + (toolchain.hasLLD ? ["-use-ld=lld"] : [])
        let stepped = (purpose.isRepeatable ? Self.repeatable : []).flatMap { prefix, names in
            names.map { ($0, prefix + $0) }
        }
        for (name, standIn) in Self.localised + stepped {
            // Exported, they take the place of the originals in the runtime's shared libraries too.
            flags += ["--defsym=\(name)=\(standIn)", "--export-dynamic-symbol=\(name)"]
        }
        let sheen = try purpose.isForShipping ? project.sheen.staticLinking() : project.sheen.sharedLinking()
        flags += sheen.flags
        if purpose.isEditable { flags.append("--export-dynamic") }
        if purpose.isForShipping {
            var libraries: [String] = Self.staticLibraries
            if !project.imports.isDisjoint(with: ["SheenNetworking", "FoundationNetworking"]) {
                libraries += ["_CFURLSessionInterface", "curl"]
            }
            if !project.imports.isDisjoint(with: ["CoreData", "FoundationXML"]) {
                libraries += ["_CFXMLInterface", "xml2"]
            }
            words += ["-static-stdlib"] + libraries.map { "-l" + $0 }
            flags += ["--strip-all", "--no-export-dynamic"]
        }
        let lists: [String] = try [
            writeArguments(project.objects, to: work + "/objects"), writeArguments(flags, to: work + "/linker-flags"),
        ]
        words += ["@" + lists[0], "-Xclang-linker", "-Wl,@" + lists[1]] + project.linkerFlags
        try Stamp(work + "/link-stamp", words: words, files: project.objects + lists + sheen.files).ifStale(
            outputs: [program]) {
                // An earlier run may still be using the old file.
                unlink(program)
                try Tool(words).run(orFail: "\(program.fileName) does not link")
            }
    }
}
