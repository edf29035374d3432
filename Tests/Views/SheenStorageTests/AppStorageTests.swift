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
}
