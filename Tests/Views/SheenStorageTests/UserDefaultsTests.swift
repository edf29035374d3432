import Foundation
import SheenSupport
import Synchronization
import Testing

/// What `NSUserDefaults.h` says. This file imports nothing that mentions the class but Foundation.
struct UserDefaultsTests {
    private let name = UUID().uuidString
    private let defaults: UserDefaults

    init() throws { defaults = try #require(UserDefaults(suiteName: name)) }

    private func stored(_ value: Any) -> Any? {
        defaults.set(value, forKey: "value")
        return defaults.object(forKey: "value")
    }

    @Test func numbersComeBackAsAnyTypeThatHoldsThem() {
        #expect(stored(CGFloat(1.5)) as? CGFloat == 1.5 && defaults.double(forKey: "value") == 1.5)
        #expect(stored(Float(0.1)) as? Float == 0.1 && defaults.string(forKey: "value") == "0.1")
        #expect(stored(0.1) as? Double == 0.1 && defaults.float(forKey: "value") == 0.1)
        #expect(stored(Int.max) as? Int == .max && defaults.integer(forKey: "value") == .max)
        #expect(stored(Int.min) as? Int64 == .min && stored(UInt64.max) as? UInt64 == .max)
        #expect(stored(NSNumber(value: 9_007_199_254_740_993)) as? Int == 9_007_199_254_740_993)
        #expect(stored(3) as? Double == 3 && stored(true) as? Bool == true && stored(Int8(-2)) as? Int == -2)
        #expect(stored(2.75) as? Int == nil && defaults.integer(forKey: "value") == 2)
        #expect(stored([1.5 as CGFloat]) as? [CGFloat] == [1.5] && stored(["a": [1]]) as? [String: [Int]] == ["a": [1]])
    }

    @Test func foundationsObjectsAreStoredAsValues() {
        let list = NSMutableArray(array: [NSString("a")])
        defaults.set(list, forKey: "list")
        list.add("b")
        #expect(defaults.stringArray(forKey: "list") == ["a"])
        #expect(stored(NSData(data: Data([1]))) as? Data == Data([1]))
        #expect(stored(NSDictionary(dictionary: ["a": 1])) as? [String: Int] == ["a": 1])
    }

    @Test(arguments: ["https://example.com/a?b=c#d", "mailto:a@example.com", "file:///srv/a%20b", "file:///nowhere/"])
    func anAddressComesBackWhole(text: String) {
        defaults.set(URL(string: text), forKey: "address")
        #expect(defaults.url(forKey: "address")?.absoluteString == text)
        defaults.set(nil as URL?, forKey: "address")
        #expect(defaults.object(forKey: "address") == nil)
    }

    @Test func aStringIsAPathAndOtherDataNoAddress() {
        _ = stored("~/a")
        #expect(defaults.url(forKey: "value")?.path == NSHomeDirectory() + "/a")
        _ = stored(Data([1, 2]))
        #expect(defaults.url(forKey: "value") == nil)
    }

    @Test func whatIsNoPropertyListIsRefusedAndLosesNothing() {
        let deep: Any = (0..<600).reduce(0 as Any) { inner, _ in [inner] }
        _ = stored("kept")
        for bad in [UUID(), [1, UUID()] as [Any], [1: 2], [nil] as [Int?], deep] as [Any] {
            let warnings = Log.recording { #expect(stored(bad) as? String == "kept") }
            #expect(warnings.count == 1)
        }
    }

    @Test func theSearchListIsInOrder() throws {
        let (key, other) = (name, name + ".other")
        func found() -> String? {
            #expect(defaults.dictionaryRepresentation()[key] as? String == defaults.string(forKey: key))
            return defaults.string(forKey: key)
        }
        UserDefaults.standard.register(defaults: [key: "registered"])
        #expect(found() == "registered" && defaults.persistentDomain(forName: name) == nil)
        #expect(defaults.volatileDomain(forName: UserDefaults.registrationDomain)[key] as? String == "registered")
        UserDefaults(suiteName: other)?.set("added", forKey: key)
        defaults.addSuite(named: other)
        #expect(found() == "added" && UserDefaults.standard.string(forKey: key) == "registered")
        defaults.set("own", forKey: key)
        #expect(found() == "own")
        defaults.setVolatileDomain([key: "argument"], forName: UserDefaults.argumentDomain)
        #expect(found() == "argument")
        defaults.removeVolatileDomain(forName: UserDefaults.argumentDomain)
        defaults.removeObject(forKey: key)
        defaults.removeSuite(named: other)
        #expect(found() == "registered")
    }

    @Test func aValueThatEqualsTheRegisteredOneIsStillTheUsers() {
        defaults.register(defaults: [name: true])
        defaults.set(true, forKey: name)
        #expect(defaults.persistentDomain(forName: name) as? [String: Bool] == [name: true])
    }

    @Test func aDomainIsReplacedAndRemovedWhole() throws {
        defaults.set(1, forKey: "old")
        UserDefaults.standard.setPersistentDomain(["new": 2], forName: name)
        #expect(defaults.persistentDomain(forName: name) as? [String: Int] == ["new": 2])
        UserDefaults.standard.removePersistentDomain(forName: name)
        #expect(defaults.object(forKey: "new") == nil)
        UserDefaults.standard.set(3, forKey: name)
        #expect(defaults.persistentDomain(forName: try #require(Bundle.main.bundleIdentifier))?[name] as? Int == 3)
    }

    @Test func aChangeIsPostedOnceItCanBeRead() {
        let seen = Mutex<[Int]>([])
        let observer = NotificationCenter.default.addObserver(
            forName: UserDefaults.didChangeNotification, object: defaults, queue: nil
        ) { note in
            let value = (note.object as? UserDefaults)?.integer(forKey: "n") ?? -1
            seen.withLock { $0.append(value) }
        }
        defaults.set(1, forKey: "n")
        defaults.set(1, forKey: "n")
        defaults.removeObject(forKey: "n")
        NotificationCenter.default.removeObserver(observer)
        #expect(seen.withLock { $0 } == [1, 0])
    }
}
