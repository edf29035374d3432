import Foundation

/// The values that a `ShaderView` gives its fragment function in buffer 1.
public protocol ShaderInputProtocol: AnyObject {
    /// An input that starts at `time` seconds.
    init(time: Float)

    /// Seconds since the view appeared. The view sets it before each frame.
    var time: Float { get set }
    /// Yours to call and to observe. The view reads the input on every frame, so it needs no notice.
    var onChange: (() -> Void)? { get set }

    /// Takes over the values of another input.
    func updateProperties(from input: any ShaderInputProtocol)
    /// The bytes of the shader's struct. Extra bytes, and missing padding at the end, do no harm.
    func metalData() -> Data
}

/// Another name for ``ShaderInputProtocol``.
public typealias ShaderInputable = ShaderInputProtocol

/// The input of a shader that needs only the time. Subclass it to add values.
open class ShaderInput: ShaderInputProtocol {
    open var time: Float
    open var onChange: (() -> Void)?

    public required init(time: Float) {
        self.time = time
    }

    /// An input at time 0.
    public convenience init() {
        self.init(time: 0)
    }

    open func updateProperties(from input: any ShaderInputProtocol) {
        time = input.time
    }

    open func metalData() -> Data {
        withUnsafeBytes(of: time) { Data($0) }
    }
}
