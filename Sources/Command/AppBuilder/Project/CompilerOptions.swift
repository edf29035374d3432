/// What a project's settings come to, for each tool.
struct CompilerOptions {
    /// Flags that take a value, and mean the same on Linux.
    private static let passedWithValue: Set<String> = [
        "-D", "-Xcc", "-I", "-default-isolation", "-enable-experimental-feature", "-package-name",
    ]
    /// The starts of flags that change only messages, speed, or what a binary framework exports.
    private static let harmless: [String] = [
        "-Xfrontend", "-warn", "-no-warn", "-suppress", "-debug-time", "-strict-", "-O", "-g", "-W", "-cross-module",
        "-enable-actor-data-race", "-enable-bare-slash", "-enable-testing", "-enable-library-evolution", "-require-",
        "-whole-module", "-wmo", "-no-verify-emitted", "-disallow-use-new-driver",
    ]
    /// Files written for Apple's systems import more through SwiftUI than they do here, and its types are isolated
    /// differently, so these would give errors that Xcode does not.
    private static let ignoredFeatures: Set<String> = [
        "MemberImportVisibility", "StrictConcurrency", "GlobalConcurrency", "RegionBasedIsolation",
    ]

    var swift: [String] = []
    /// For C and C++ alike, and for the headers that Swift imports.
    var c: [String] = []
    var cOnly: [String] = []
    var cxxOnly: [String] = []
    var linker: [String] = []
    /// The libraries whose flags pkg-config knows.
    var pkgConfigNames: [String] = []
    var metalMacros: [String: String] = [:]
    var generatesAssetSymbols: Bool = true
    /// Whether those symbols are also members of `Color`, `UIColor` and `UIImage`.
    var generatesAssetExtensions: Bool = true

    /// The compilation conditions that are set.
    var conditions: Set<String> {
        Set(
            zip([""] + swift, swift).compactMap { $0 == "-D" ? $1 : $1.hasPrefix("-D") ? String($1.dropFirst(2)) : nil }
        )
    }

    /// Code for Swift 6 is compiled in Swift 5 mode, with the features that change what it means.
    mutating func adoptSwift6() {
        let features: [String] = [
            "ConciseMagicFile", "DisableOutwardActorInference", "ForwardTrailingClosures",
            "GlobalActorIsolatedTypesUsability", "ImplicitOpenExistentials", "InferSendableFromCaptures",
            "IsolatedDefaultValues",
        ]
        for feature in features { enable(feature) }
    }

    mutating func enable(_ upcomingFeature: String) {
        if !Self.ignoredFeatures.contains(upcomingFeature) { swift += ["-enable-upcoming-feature", upcomingFeature] }
    }

    /// Takes in flags that were written for `swiftc` on a Mac, and returns those that are not understood.
    mutating func add(swiftFlags: [String]) -> [String] {
        var rest: ArraySlice<String> = swiftFlags[...]
        var unknown: [String] = []
        while let flag = rest.popFirst() {
            if flag == "-enable-upcoming-feature", let feature = rest.popFirst() {
                enable(feature)
            } else if Self.passedWithValue.contains(flag), let value = rest.popFirst() {
                // CocoaPods names module maps that only its own build makes.
                let map: Substring? = value.wholeMatch(of: /-fmodule-map-file=(.*)/)?.1
                if map.map({ String($0).exists }) == false {
                    unknown.append(value)
                } else if !Self.ignoredFeatures.contains(where: value.hasPrefix) {
                    swift += [flag, value]
                }
            } else if flag.hasPrefix("-D") || flag.hasPrefix("-I") {
                swift.append(flag)
            } else if flag.hasPrefix("-"), !Self.harmless.contains(where: flag.hasPrefix) {
                unknown.append(flag)
            }
        }
        return unknown
    }

    /// Takes in `NAME` or `NAME=VALUE`.
    mutating func defineForMetal(_ definition: String) {
        let parts: [Substring] = definition.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        metalMacros[String(parts[0])] = parts.count == 2 ? String(parts[1]) : "1"
    }
}
