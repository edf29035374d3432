import Foundation
import SheenSupport

/// What `UserDefaults` does in a program with Sheen: these methods take the place of Foundation's own.
///
/// Foundation's typed getters and setters stay, since they all call `object(forKey:)` or `set(_:forKey:)`. So do its
/// volatile domains, which hold the command line's arguments.
final class SavedDefaults: UserDefaults {
    override func object(forKey key: String) -> Any? {
        if let argument = super.volatileDomain(forName: Self.argumentDomain)[key] { return argument }
        for domain in SearchList.domains(of: suite) {
            if let value = domain[key] { return value.object }
        }
        return nil
    }

    override func url(forKey key: String) -> URL? { Setting(object: object(forKey: key))?.url }

    override func dictionaryRepresentation() -> [String: Any] {
        var all: [String: Any] = super.volatileDomain(forName: Self.argumentDomain)
        for domain in SearchList.domains(of: suite) {
            all.merge(domain.values.mapValues(\.object)) { earlier, _ in earlier }
        }
        return all
    }

    override func set(_ value: Any?, forKey key: String) {
        guard let value else { return removeObject(forKey: key) }
        announce(Persistence.domain(suite).change(storable([key: value])))
    }

    override func set(_ url: URL?, forKey key: String) { set(url.map { $0 as Any }, forKey: key) }

    override func removeObject(forKey key: String) { announce(Persistence.domain(suite).change([key: nil])) }

    override func register(defaults: [String: Any]) { announce(SearchList.registration.change(storable(defaults))) }

    override func addSuite(named name: String) { announce(SearchList.add(name, to: suite)) }

    override func removeSuite(named name: String) { announce(SearchList.remove(name, from: suite)) }

    override func persistentDomain(forName name: String) -> [String: Any]? {
        let values: [String: Setting] = Persistence.domain(name).values
        return values.isEmpty ? nil : values.mapValues(\.object)
    }

    override func setPersistentDomain(_ domain: [String: Any], forName name: String) {
        announce(Persistence.domain(name).replace(with: storable(domain)))
    }

    override func removePersistentDomain(forName name: String) { setPersistentDomain([:], forName: name) }

    override func volatileDomain(forName name: String) -> [String: Any] {
        guard name == Self.registrationDomain else { return super.volatileDomain(forName: name) }
        return SearchList.registration.values.mapValues(\.object)
    }

    override func setVolatileDomain(_ domain: [String: Any], forName name: String) {
        if name == Self.registrationDomain { return announce(SearchList.registration.replace(with: storable(domain))) }
        // Foundation would merge the two.
        super.removeVolatileDomain(forName: name)
        super.setVolatileDomain(storable(domain).mapValues(\.object), forName: name)
    }

    override func removeVolatileDomain(forName name: String) {
        if name == Self.registrationDomain { return announce(SearchList.registration.replace(with: [:])) }
        super.removeVolatileDomain(forName: name)
    }

    override func synchronize() -> Bool { Persistence.save() }
}

extension UserDefaults {
    /// Foundation keeps the name to itself.
    fileprivate var suite: String? {
        if self === UserDefaults.standard { return nil }
        let classes = sequence(first: Mirror(reflecting: self as AnyObject), next: \.superclassMirror)
        guard let name = classes.first(where: { $0.subjectType == UserDefaults.self })?.descendant("suite") else {
            preconditionFailure("this Foundation names its suites in a way that Sheen does not know")
        }
        return name as? String
    }

    fileprivate func announce(_ changedKeys: [String]) {
        guard !changedKeys.isEmpty else { return }
        Persistence.scheduleSave()
        StoredKey.refresh(changedKeys)
        NotificationCenter.default.post(name: UserDefaults.didChangeNotification, object: self)
    }
}

/// Leaves out, with a warning, the values for which Apple's class throws an exception.
private func storable(_ objects: [String: Any]) -> [String: Setting] {
    objects.reduce(into: [:]) { result, entry in
        result[entry.key] = (entry.value as? URL).flatMap(Setting.init(url:)) ?? Setting(object: entry.value)
        guard result[entry.key] == nil else { return }
        Log.warnOnce(
            "UserDefaults has not stored '\(entry.key)': its \(type(of: entry.value)) is not a property list value")
    }
}
