import SheenFoundation
import Testing

@Suite struct TypeIDTests {
    @Test func truthValuesInJSONAreToldFromNumbers() throws {
        let values = try #require(JSONSerialization.jsonObject(with: Data("[true, 1, 1.5]".utf8)) as? [NSNumber])
        #expect(values.map(CFGetTypeID) == [CFBooleanGetTypeID(), CFNumberGetTypeID(), CFNumberGetTypeID()])
        #expect(values.map { CFNumberGetType($0) == .charType } == [true, false, false])
        #expect(values.map(CFNumberIsFloatType) == [false, false, true])
    }

    @Test func swiftValuesHaveTheTypeThatTheyBridgeTo() {
        let values: [Any] = ["a", [1], ["a": 1], Data(), Date(), NSNull()]
        let expected = [
            CFStringGetTypeID(), CFArrayGetTypeID(), CFDictionaryGetTypeID(), CFDataGetTypeID(), CFDateGetTypeID(),
            CFNullGetTypeID(),
        ]
        #expect(values.map(CFGetTypeID) == expected)
        #expect(Set(expected).count == expected.count)
    }
}
