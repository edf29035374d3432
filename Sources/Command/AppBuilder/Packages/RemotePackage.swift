/// A package in a git repository, and the versions of it that will do.
struct RemotePackage {
    enum Requirement: Equatable {
        case range(from: String, below: String)
        case exact(String)
        case branch(String)
        case revision(String)
    }

    let url: String
    var requirement: Requirement

    /// The name of the package at a URL or path. In lower case, it is what SwiftPM tells packages apart by.
    static func name(of location: String) -> String { location.fileName.replacing(/\.git$/, with: "") }

    var name: String { Self.name(of: url) }

    var identity: String { name.lowercased() }

    /// As a manifest writes it.
    var declaration: String {
        let versions: String =
            switch requirement {
            case .range(let lower, let upper): "\(lower.debugDescription)..<\(upper.debugDescription)"
            case .exact(let version): "exact: \(version.debugDescription)"
            case .branch(let name): "branch: \(name.debugDescription)"
            case .revision(let hash): "revision: \(hash.debugDescription)"
            }
        return ".package(url: \(url.debugDescription), \(versions))"
    }
}

extension RemotePackage.Requirement {
    /// From the `requirement` of a reference in an Xcode project.
    init?(xcodeFields fields: [String: String]) {
        let least: String = Self.completed(fields["minimumVersion"] ?? "")
        let numbers: [Int] = Self.numbers(in: least)
        switch fields["kind"] {
        case "upToNextMajorVersion" where numbers.count == 3: self = .range(from: least, below: "\(numbers[0] + 1).0.0")
        case "upToNextMinorVersion" where numbers.count == 3:
            self = .range(from: least, below: "\(numbers[0]).\(numbers[1] + 1).0")
        case "versionRange": self = .range(from: least, below: Self.completed(fields["maximumVersion"] ?? ""))
        case "exactVersion": self = .exact(Self.completed(fields["version"] ?? ""))
        case "branch": self = .branch(fields["branch"] ?? "")
        case "revision": self = .revision(fields["revision"] ?? "")
        default: return nil
        }
    }

    /// What satisfies both this and `other`; `nil` if nothing does. As in SwiftPM, a branch or revision overrides versions.
    func intersection(_ other: Self) -> Self? {
        switch (self, other) {
        case (.range(let lower, let upper), .range(let otherLower, let otherUpper)):
            let from: String = Self.precedes(lower, otherLower) ? otherLower : lower
            let below: String = Self.precedes(upper, otherUpper) ? upper : otherUpper
            return Self.precedes(from, below) ? .range(from: from, below: below) : nil
        case (.exact(let version), .range(let lower, let upper)):
            return !Self.precedes(version, lower) && Self.precedes(version, upper) ? self : nil
        case (.range, _), (.exact, .branch), (.exact, .revision): return other.intersection(self)
        case (_, .range), (.branch, .exact), (.revision, .exact): return self
        default: return self == other ? self : nil
        }
    }

    /// Xcode takes `2.1` for `2.1.0`.
    private static func completed(_ version: String) -> String {
        version + String(repeating: ".0", count: max(0, 2 - version.count { $0 == "." }))
    }

    private static func numbers(in version: String) -> [Int] {
        version.prefix { $0 != "-" && $0 != "+" }.split(separator: ".").compactMap { Int($0) }
    }

    private static func precedes(_ version: String, _ other: String) -> Bool {
        numbers(in: version).lexicographicallyPrecedes(numbers(in: other))
    }
}
