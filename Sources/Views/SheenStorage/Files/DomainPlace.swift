import AppContainer
import Foundation
import SheenSupport

/// Where a domain is saved, and where the first release saved it.
struct DomainPlace: Sendable {
    let path: String
    /// The first that exists is the one that was in use.
    private let formerPaths: [String]
    /// Picks its keys from a file that held those of others too.
    private var keyPrefix: String = ""

    init(
        suite: String?, of program: Program, in folder: String = UserFolder.configuration.path,
        formerly formerFolder: String = UserFolder.formerConfiguration.path
    ) {
        let own: String = folder + "/" + AppHome.fileName(for: program.identifier)
        let names: [String] = program.formerNames
        // Foundation's property lists followed `HOME`, and so are in `folder`.
        let formerStandard: [String] =
            names.map { "\(formerFolder)/\($0)/user-defaults.json" } + names.map { "\(folder)/\($0).plist" }
        guard let suite else {
            path = own + "/user-defaults.json"
            formerPaths = formerStandard
            return
        }
        let parent: String = suite.hasPrefix("group.") ? folder + "/sheen/groups" : own + "/suites"
        path = "\(parent)/\(AppHome.fileName(for: suite)).json"
        if suite.hasPrefix(SceneStores.prefix) {
            // All windows shared these, so each starts from them.
            formerPaths = formerStandard
            keyPrefix = SceneStores.prefix
        } else {
            formerPaths = ["\(folder)/\(suite).plist"]
        }
    }

    /// What the first release saved. Its file is only read.
    func formerValues() -> [String: Setting] {
        guard let former = formerPaths.first(where: { SettingsFile(path: $0).exists }) else { return [:] }
        do {
            let values =
                try former.hasSuffix(".plist") ? Self.propertyList(at: former) : SettingsFile(path: former).read()
            guard let values else { throw SheenError("'\(former)' is damaged") }
            return values.filter { $0.key.hasPrefix(keyPrefix) }
        } catch {
            Log.warnOnce("earlier settings cannot be brought along: \(error)")
            return [:]
        }
    }

    /// `nil` if it is damaged.
    private static func propertyList(at path: String) throws -> [String: Setting]? {
        let data = Data(try fileContents(atPath: path))
        let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
        return list?.compactMapValues(Setting.init(object:))
    }
}

extension Program {
    /// What the first release may have called the program's settings: the identifier in an `Info.plist` of its own, the
    /// name of its module if `sheen` built it, or else the name of its file.
    fileprivate var formerNames: [String] {
        let letters = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
        let module: String = letters.first?.isNumber == false ? letters : "_" + letters
        return declaresIdentifier ? [identifier.replacing("/", with: "-"), module, name] : [name, module]
    }
}
