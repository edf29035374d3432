import AppInterface
import Foundation
import SheenSupport

/// Which pictures to take, and what to do with them.
package struct SnapshotPlan {
    /// One combination of device, scheme, type size and language.
    package struct Variant {
        /// What follows a preview's name in its file's, such as `.iphone-se.dark`.
        package var suffix: String = ""
        package var settings: SnapshotSettings

        package init(_ settings: SnapshotSettings) {
            self.settings = settings
        }
    }

    /// How pictures are compared with their baselines.
    package struct Check {
        /// The share of the pixels that may differ.
        package var tolerance: Double = 0
        /// Where new pictures and differences go; by default a folder in the cache.
        package var failures: String?

        package init() {}
    }

    package var output: String
    package private(set) var variants: [Variant]
    /// Shell patterns for the names of previews or of their files.
    package var only: [String] = []
    package var skip: [String] = []
    /// `nil` to record.
    package var check: Check?
    /// Whether each picture also gets an accessibility audit.
    package var audits: Bool = false

    package init(output: String, settings: SnapshotSettings) {
        self.output = output.hasSuffix("/") ? output : output + "/"
        variants = [Variant(settings)]
    }

    /// Takes every picture with each of `values`. Only a setting that varies shows in the files' names.
    package mutating func vary<Value>(
        _ values: [(name: String, value: Value)], apply: (inout SnapshotSettings, Value) -> Void
    ) {
        var seen: Set<String> = []
        let distinct: [(name: String, value: Value)] = values.filter { seen.insert($0.name).inserted }
        guard !distinct.isEmpty else { return }
        variants = variants.flatMap { variant in
            distinct.map { name, value in
                var next: Variant = variant
                if distinct.count > 1 { next.suffix += "." + name }
                apply(&next.settings, value)
                return next
            }
        }
    }

    func includes(_ names: [String]) -> Bool {
        (only.isEmpty || Self.matches(only, names)) && !Self.matches(skip, names)
    }

    static func matches(_ patterns: [String], _ names: [String]) -> Bool {
        patterns.contains { pattern in names.contains { fnmatch(pattern.lowercased(), $0.lowercased(), 0) == 0 } }
    }
}
