import Combine
import SheenControls
import SheenStorage
import SheenTesting
import SheenViews
import Testing

private enum Theme: String {
    case light, dark
}

private struct Count: View {
    @AppStorage("shared count") var count: Int = 0

    var body: some View { Text("\(count)") }
}

@MainActor
struct AppStorageTests {
    @Test func viewsFollowEachOtherAndDirectWrites() {
        let host = TestHost(VStack { ForEach(0..<2) { _ in Count() } })
        #expect(host.texts == ["0", "0"])
        Count().$count.wrappedValue += 1
        #expect(host.texts == ["1", "1"])
        #expect(UserDefaults.standard.integer(forKey: "shared count") == 1)
        UserDefaults.standard.set(7, forKey: "shared count")
        #expect(host.texts == ["7", "7"])
    }

    @Test func rawValuesOptionalsAndAddresses() {
        @AppStorage("theme") var theme: Theme = .light
        @AppStorage("address") var address: URL?
        @SceneStorage("theme") var sceneTheme: Theme?
        theme = .dark
        #expect(UserDefaults.standard.string(forKey: "theme") == "dark")
        #expect(sceneTheme == nil)
        UserDefaults.standard.set("sepia", forKey: "theme")
        #expect(theme == .light)
        address = URL(string: "https://example.com/a?b")
        #expect(address?.absoluteString == "https://example.com/a?b")
        address = nil
        #expect(UserDefaults.standard.object(forKey: "address") == nil)
    }

    @Test func aValueOfAnotherTypeIsConvertedOrPassedOver() {
        @AppStorage("mixed") var whole: Int = -1
        @AppStorage("mixed") var real: Double = -1
        @AppStorage("mixed") var flag: Bool = false
        real = 2.5
        #expect(whole == 2 && flag)
        real = .nan
        #expect(whole == -1)
    }

    @Test func anObservableObjectAnnouncesItsChangeFirst() {
        final class Model: ObservableObject {
            @AppStorage("model level") var level: Int = 1
        }
        let model = Model()
        var seen: [Int] = []
        let subscription = model.objectWillChange.sink { seen.append(model.level) }
        model.level = 2
        model.level += 1
        #expect(seen == [1, 2] && model.level == 3)
        subscription.cancel()
    }

    @Test func viewsFollowASuiteThroughAnotherObjectAndARemovedDomain() throws {
        let name = UUID().uuidString
        let host = TestHost(Count().defaultAppStorage(try #require(UserDefaults(suiteName: name))))
        UserDefaults(suiteName: name)?.set(4, forKey: "shared count")
        #expect(host.texts == ["4"])
        UserDefaults.standard.removePersistentDomain(forName: name)
        #expect(host.texts == ["0"])
    }

    @Test func eachWindowHasItsOwnSceneStorage() throws {
        struct Page: View {
            @SceneStorage("page") var page: Int = 1

            var body: some View { Button("Page \(page)") { page += 1 } }
        }
        func window(_ name: String) -> TestHost { TestHost(Page().environment(\.sceneName, name)) }
        let (left, right) = (window("left"), window("right"))
        try left.tap("Page 1")
        #expect(left.texts == ["Page 2"] && right.texts == ["Page 1"])
        #expect(window("left").texts == ["Page 2"])
    }

    @Test func anAddressThatWasSavedAsTextIsRead() {
        @AppStorage("old address") var address: URL?
        UserDefaults.standard.set("https://example.com/a?b", forKey: "old address")
        #expect(address?.query() == "b")
    }
}
