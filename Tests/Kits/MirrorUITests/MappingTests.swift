import MirrorUI
import SheenControls
import SheenTesting
import SheenTextInput
import Testing

private enum Gear: Int {
    case park, drive
}

private final class Car {
    @MirrorUI var gear: Gear = .park
    @MirrorUI var numberPlate: String = "A"
    @MirrorUI var quality: Quality = .low
}

// Mappings are made outside any actor, as apps in Swift 5 mode make them.
private let gearMapping: ViewMapping = ViewMapping(for: Gear.self) { (ref: Ref<Gear>, context) -> AnyView in
    let isDriving = Binding(get: { ref.value == .drive }, set: { ref.value = $0 ? .drive : .park })
    return AnyView(Toggle(context.propertyName, isOn: isDriving).labelsHidden())
}

private let plateMapping: ViewMapping = ViewMapping(for: String.self) { ref, context in
    var draft: String {
        get { context.state.value["draft"] as? String ?? ref.value }
        set { context.state.value["draft"] = newValue }
    }
    let field = TextField(context.propertyName, text: Binding(get: { draft }, set: { draft = $0 })) {
        ref.value = draft.uppercased()
        context.state.value["draft"] = nil
    }
    return AnyView(field)
}

@MainActor struct MappingTests {
    @Test func aMappingShowsAsSoonAsItIsAddedAndItsEditsCanBeUndone() throws {
        let (car, mapper) = (Car(), ViewMapper())
        let host = TestHost(inspecting: car, mapper: mapper)
        #expect(host.contains("No mapping for Gear"))
        mapper.add(mapping: gearMapping)
        try host.tap("Gear")
        #expect(car.gear == .drive)
        try host.tap("Undo")
        #expect(car.gear == .park)
    }

    @Test func aMappingKeepsStateOfItsOwn() throws {
        let car = Car()
        let host = TestHost(inspecting: car, mapper: ViewMapper(mappings: [plateMapping]))
        try host.tap("Number Plate")
        host.type("bc")
        #expect(try host.text(in: "Number Plate") == "Abc")
        #expect(car.numberPlate == "A")
        host.press(.return)
        #expect(car.numberPlate == "ABC")
    }

    @Test func theLatestMappingWinsAlsoForEnums() {
        let mappings = ["first", "second"].map { word in ViewMapping(for: Quality.self) { _, _ in Text(word) } }
        let host = TestHost(inspecting: Car(), mapper: ViewMapper(mappings: mappings))
        #expect(host.contains("second") && !host.contains("first"))
    }
}
