import SheenControls

/// Two buttons that raise and lower a number.
open class UIStepper: UIControl {
    // The range, the size of a step, and whether a step past one end leads to the other.
    open var minimumValue: Double = 0 { didSet { faceDidChange() } }
    open var maximumValue: Double = 100 { didSet { faceDidChange() } }
    open var stepValue: Double = 1
    open var wraps: Bool = false { didSet { faceDidChange() } }

    private var chosen: Double = 0 { didSet { faceDidChange() } }

    /// A stepper has a size of its own, whatever the frame's.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        layout.hugging = [.defaultHigh, .defaultHigh]
        sizeToFit()
    }

    public required init?(coder: NSCoder) { nil }

    /// The number, which is kept in the range.
    open var value: Double {
        get { max(min(chosen, maximumValue), minimumValue) }
        set { if !newValue.isNaN { chosen = max(min(newValue, maximumValue), minimumValue) } }
    }

    open override var intrinsicContentSize: CGSize { faceSize(for: .unspecified) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override func makeFace() -> AnyView? {
        func step(_ sign: Double, toward end: Double, from start: Double) -> (() -> Void)? {
            guard wraps || value != end else { return nil }
            return { [weak self] in
                guard let self else { return }
                let next: Double = value + sign * stepValue
                value = wraps && sign * (next - end) > 0 ? start : next
                announceValue()
            }
        }
        let stepper = Stepper(
            label: {}, onIncrement: step(1, toward: maximumValue, from: minimumValue),
            onDecrement: step(-1, toward: minimumValue, from: maximumValue))
        return AnyView(stepper.labelsHidden().disabled(!isEnabled))
    }
}
