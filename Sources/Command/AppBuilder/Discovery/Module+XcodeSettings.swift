extension Module {
    /// Takes in the build settings that change what the sources mean.
    mutating func apply(xcodeSettings settings: [String: String], projectFolder: String) {
        let variables = settings.merging(["SRCROOT": ".", "PROJECT_DIR": "."]) { $1 }
        func path(_ text: String) -> String {
            let expanded: String = text.replacing(/\$[({](\w+)[)}]/) { variables[String($0.1)] ?? "" }
            return projectFolder.appending(path: expanded)
        }
        func words(_ key: String) -> [String] {
            (settings[key] ?? "").matches(of: /"([^"]*)"|(\S+)/).map { String($0.1 ?? $0.2 ?? "") }
        }

        isForPhone = settings["SDKROOT"] == "iphoneos" && !words("SUPPORTED_PLATFORMS").contains("macosx")
        bridgingHeader = settings["SWIFT_OBJC_BRIDGING_HEADER"].map(path).flatMap {
            $0.exists && !$0.isFolder ? $0 : nil
        }
        for folder in (words("MTL_HEADER_SEARCH_PATHS") + words("HEADER_SEARCH_PATHS")).map(path) where folder.isFolder
        {
            addHeaderFolder(folder)
        }
        swiftFlags += words("SWIFT_ACTIVE_COMPILATION_CONDITIONS").filter { $0 != "DEBUG" && !$0.contains("$") }
            .map { "-D" + $0 }
        if settings["SWIFT_VERSION"]?.hasPrefix("6") == true { adoptSwift6() }
        if settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" {
            swiftFlags += ["-default-isolation", "MainActor"]
        }
        if settings["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" {
            for feature in ["InferIsolatedConformances", "NonisolatedNonsendingByDefault"] { enable(feature) }
        }
    }
}
