/// A `Package.swift`, as `swift package dump-package` prints it. Property names are SwiftPM's.
struct PackageManifest: Decodable {
    struct Condition: Decodable {
        var platformNames: [String]?
        var config: String?
        var traits: [String]?
    }

    struct Product: Decodable {
        var name: String
        var targets: [String]
    }

    struct Trait: Decodable {
        var name: String
        var enabledTraits: [String]?
    }

    struct SupportedPlatform: Decodable {
        var platformName: String
    }

    struct Version: Decodable {
        var _version: String
    }

    var name: String
    var toolsVersion: Version
    var targets: [Target]
    var dependencies: [Dependency]
    var products: [Product]?
    var platforms: [SupportedPlatform]?
    var traits: [Trait]?
    var swiftLanguageVersions: [String]?
    var cLanguageStandard: String?
    var cxxLanguageStandard: String?
    /// An app playground's arguments to `.iOSApplication`, which SwiftPM has not seen.
    var application: [String: String]?
}

// MARK: Other packages

extension PackageManifest {
    struct Dependency: Decodable {
        struct Details: Decodable {
            var identity: String
            var nameForTargetDependencyResolutionOnly: String?
            var traits: [Trait]?
            /// Of a package on disk.
            var path: String?
            var location: Location?
            var requirement: Requirement?
        }

        struct Location: Decodable {
            var local: [String]?
            var remote: [[String: String]]?
        }

        struct Requirement: Decodable {
            var range: [[String: String]]?
            var exact: [String]?
            var branch: [String]?
            var revision: [String]?
        }

        var details: Details

        /// The only key tells its kind, and so do its details.
        init(from decoder: any Decoder) throws {
            guard let details = try [String: [Details]](from: decoder).values.first?.first else {
                throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "empty"))
            }
            self.details = details
        }

        /// Whether a target means this package by `name`.
        func isCalled(_ name: String) -> Bool {
            details.identity == name.lowercased() || details.nameForTargetDependencyResolutionOnly == name
        }

        /// `nil` unless it is in a git repository.
        var remote: RemotePackage? {
            guard let url = details.location?.local?.first ?? details.location?.remote?.first?["urlString"],
                let written = details.requirement
            else { return nil }
            let requirement: RemotePackage.Requirement? =
                written.range?.first.map { .range(from: $0["lowerBound"] ?? "", below: $0["upperBound"] ?? "") }
                ?? written.exact?.first.map { .exact($0) } ?? written.branch?.first.map { .branch($0) }
                ?? written.revision?.first.map { .revision($0) }
            return requirement.map { RemotePackage(url: url, requirement: $0) }
        }
    }
}

// MARK: Targets

extension PackageManifest {
    struct Target: Decodable {
        struct Resource: Decodable {
            var path: String
            /// Its only key is `process`, `copy` or `embedInCode`.
            var rule: [String: [String: String]]
        }

        struct Setting: Decodable {
            /// One word, several or none.
            struct Value: Decodable {
                let words: [String]

                init(from decoder: any Decoder) throws {
                    let one: [String]? = (try? [String: String](from: decoder))?["_0"].map { [$0] }
                    words = one ?? (try? [String: [String]](from: decoder))?["_0"] ?? []
                }
            }

            var tool: String
            var kind: [String: Value]
            var condition: Condition?
        }

        /// A target, product or plugin that a target names, which SwiftPM prints as a kind and a list of arguments.
        struct Reference: Decodable {
            private struct Argument: Decodable {
                let text: String?
                let condition: Condition?

                init(from decoder: any Decoder) throws {
                    text = try? String(from: decoder)
                    condition = try? Condition(from: decoder)
                }
            }

            /// `target`, `product`, `byName` or `plugin`.
            let kind: String
            let name: String
            let package: String?
            let condition: Condition?

            init(from decoder: any Decoder) throws {
                let entry = try [String: [Argument]](from: decoder).first
                let arguments: [Argument] = entry?.value ?? []
                kind = entry?.key ?? ""
                name = arguments.first?.text ?? ""
                package = arguments.dropFirst().first?.text
                condition = arguments.last?.condition
            }
        }

        var name: String
        var type: String
        var path: String?
        var sources: [String]?
        var exclude: [String]?
        var publicHeadersPath: String?
        var pkgConfig: String?
        var resources: [Resource]?
        var settings: [Setting]?
        var dependencies: [Reference]?
        var pluginUsages: [Reference]?

        var moduleName: String { Module(name: name).name }
    }
}
