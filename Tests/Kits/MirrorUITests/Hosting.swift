import MirrorUI
import SheenTesting
import SheenViews

extension TestHost {
    /// An inspector that is tall enough to need no scrolling.
    convenience init(inspecting object: AnyObject, mapper: ViewMapper = ViewMapper(), presets: String? = nil) {
        let view = MirrorView(object: object, viewMapper: mapper, presetFolder: presets.map(URL.init(fileURLWithPath:)))
        self.init(view, size: CGSize(width: 380, height: 2000))
    }

    /// Replaces the text of a field, and presses Return.
    func enter(_ text: String, in label: String) throws {
        tap(at: try find(label, role: "textField").center)
        press("a", modifiers: .control)
        type(text)
        press(.return)
    }

    func text(in label: String) throws -> String? { try find(label, role: "textField").value }

    /// Clicks a control, a fraction of the way along it.
    func tap(_ label: String, role: String, at fraction: CGFloat) throws {
        let frame = try find(label, role: role).frame
        tap(at: CGPoint(x: frame.minX + frame.width * fraction, y: frame.midY))
    }
}

enum Quality: String, CaseIterable {
    case low
    case veryHigh = "very-high"
}

final class Audio {
    @MirrorUI(range: 0...1) var volume: Double = 0.5
    weak var owner: Everything?
}

class Base {
    @MirrorUI var isOn: Bool = false
}

final class Everything: Base {
    @MirrorUI var name: String = "Ada"
    @MirrorUI(min: 0, max: 5) var lives: Int = 4
    @MirrorUI var byte: UInt8 = 254
    @MirrorUI var huge: UInt64 = 0
    @MirrorUI(range: 0...20) var damage: Double = 5
    @MirrorUI var single: Float = 0.1
    @MirrorUI var length: CGFloat = 1
    @MirrorUI var tint: Color = Color(red: 1, green: 0, blue: 0)
    @MirrorUI var point: CGPoint = .zero
    @MirrorUI var size: CGSize = .zero
    @MirrorUI var rect: CGRect = .zero
    @MirrorUI var quality: Quality = .low
    @MirrorUI var limit: Int? = nil
    @MirrorUI var weights: [Float] = [1]
    @MirrorUI var axis: SIMD3<Float> = .zero
    @MirrorUI var turn: Angle = .degrees(30)
    let audio: Audio = Audio()

    override init() {
        super.init()
        audio.owner = self
    }
}
