import MirrorUI
import SheenTesting
import SheenViews
import Testing

@MainActor struct EditingTests {
    let object: Everything = Everything()

    @Test func fieldsWriteEveryKindOfNumberAndText() throws {
        let host = TestHost(inspecting: object)
        let entries: KeyValuePairs<String, String> = [
            "Name": "Grace", "Lives": "99", "Huge": "18446744073709551615", "Damage": " 7,25 ", "Single": "1e3",
            "Length": "−2", "Point Y": "3", "Size Width": "4", "Rect Height": "5", "Weights 1": "6", "Axis Z": "7",
            "Turn": "180", "Volume": "0,75",
        ]
        for (label, text) in entries { try host.enter(text, in: label) }
        #expect(object.name == "Grace")
        #expect(object.lives == 5)
        #expect(object.huge == UInt64.max)
        #expect(object.damage == 7.25)
        #expect(object.single == 1000)
        #expect(object.length == -2)
        #expect(object.point == CGPoint(x: 0, y: 3))
        #expect(object.size == CGSize(width: 4, height: 0))
        #expect(object.rect == CGRect(x: 0, y: 0, width: 0, height: 5))
        #expect(object.weights == [6])
        #expect(object.axis == SIMD3(0, 0, 7))
        #expect(object.turn.radians == Double.pi)
        #expect(object.audio.volume == 0.75)
    }

    @Test func everyIntegerTypeTakesItsOwnExtremes() throws {
        final class Holder<Number: FixedWidthInteger> {
            @MirrorUI var number: Number = 1
        }
        func check<Number: FixedWidthInteger>(_: Number.Type) throws {
            let holder = Holder<Number>()
            let host = TestHost(inspecting: holder)
            for extreme in [Number.min, Number.max] {
                try host.enter("\(extreme)", in: "Number")
                #expect(holder.number == extreme)
            }
        }
        let types: [any FixedWidthInteger.Type] = [
            Int.self, Int8.self, Int16.self, Int32.self, Int64.self, UInt.self, UInt8.self, UInt16.self, UInt32.self,
            UInt64.self,
        ]
        for type in types { try check(type) }
    }

    @Test func textThatDoesNotParseReverts() throws {
        let host = TestHost(inspecting: object)
        for text in ["abc", "256", "-1", "1.5", "1,000", "0x10"] { try host.enter(text, in: "Byte") }
        for text in ["nan", "1e99", "1,2,3", "1 2"] { try host.enter(text, in: "Single") }
        #expect(object.byte == 254 && object.single == 0.1)
        #expect(try host.text(in: "Byte") == "254")
        #expect(try host.text(in: "Single") == "0.1")
    }

    @Test func switchesSteppersAndSlidersWrite() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Is On")
        for _ in 0..<3 { try host.tap("Byte", role: "stepper", at: 0.75) }
        try host.tap("Lives", role: "stepper", at: 0.25)
        try host.tap("Damage", role: "slider", at: 0.5)
        #expect(object.isOn)
        #expect(object.byte == 255)
        #expect(object.lives == 3)
        #expect(object.damage == 10)
    }

    @Test func anEnumHasAMenu() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Quality")
        host.settle()
        try host.tap("Very High")
        #expect(object.quality == .veryHigh)
    }

    @Test func aColourHasAPicker() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Tint")
        host.settle()
        try host.tap("Green")
        let distances = zip(object.tint.channels, Color.green.channels).map { abs($0 - $1) }
        #expect(distances.allSatisfy { $0 < 0.005 })
    }

    @Test func anOptionalKeepsItsValueWhileItIsOff() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Limit")
        #expect(object.limit == 0)
        try host.enter("12", in: "Limit Value")
        try host.tap("Limit")
        #expect(object.limit == nil)
        try host.tap("Limit")
        #expect(object.limit == 12)
    }

    @Test func listsGrowAndShrink() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Add to Weights")
        try host.enter("2", in: "Weights 2")
        #expect(object.weights == [1, 2])
        try host.tap("Remove Weights 1")
        #expect(object.weights == [2])
    }

    @Test func groupsCollapseAndCyclesEnd() throws {
        let host = TestHost(inspecting: object)
        #expect(host.contains("Volume") && host.contains("Shown above"))
        try host.tap("Audio")
        #expect(!host.contains("Volume"))
    }

    @Test func searchFindsPropertiesInsideGroups() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Audio")
        try host.enter("VOL", in: "Search")
        #expect(host.contains("Volume") && !host.contains("Lives") && !host.contains("Owner"))
    }

    @Test func aDragIsOneStepToUndo() throws {
        let host = TestHost(inspecting: object)
        try host.tap("Is On")
        let slider = try host.find("Damage", role: "slider")
        host.drag(from: slider.center, to: CGPoint(x: slider.frame.maxX, y: slider.center.y), duration: 1)
        #expect(object.damage == 20)
        try host.tap("Undo")
        #expect(object.damage == 5 && object.isOn)
        host.press("z", modifiers: .control)
        #expect(!object.isOn)
        try host.tap("Redo")
        try host.tap("Redo")
        #expect(object.damage == 20 && object.isOn)
    }

    @Test func resettingCanBeUndone() throws {
        let host = TestHost(inspecting: object)
        #expect(try !host.find("Reset All").isEnabled)
        (object.lives, object.name, object.audio.volume) = (1, "Grace", 1)
        try host.tap("Reset Lives")
        #expect(object.lives == 4 && object.name == "Grace")
        try host.tap("Reset All")
        #expect(object.name == "Ada" && object.audio.volume == 0.5)
        try host.tap("Undo")
        #expect(object.name == "Grace" && object.audio.volume == 1)
    }

    @Test func everyViewOfAnObjectFollowsIt() throws {
        let audio = Audio()
        let (first, second) = (TestHost(inspecting: audio), TestHost(inspecting: audio))
        try first.enter("0.25", in: "Volume")
        #expect(try second.text(in: "Volume") == "0.25")
        audio.volume = 1
        #expect(try first.text(in: "Volume") == "1")
    }
}
