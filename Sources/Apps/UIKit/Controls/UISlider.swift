import SheenControls

/// A control that chooses a number from a range.
open class UISlider: UIControl {
    // The range, and whether targets hear of every change, or only of the last.
    open var minimumValue: Float = 0 { didSet { faceDidChange() } }
    open var maximumValue: Float = 1 { didSet { faceDidChange() } }
    open var isContinuous: Bool = true
    /// The colour of the track up to the thumb.
    open var minimumTrackTintColor: UIColor? { didSet { faceDidChange() } }
    /// The colour of the rest.
    open var maximumTrackTintColor: UIColor? { didSet { restyle() } }
    /// The colour of the thumb.
    open var thumbTintColor: UIColor? { didSet { restyle() } }

    private var chosen: Float = 0 { didSet { faceDidChange() } }
    private var isEditing: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layout.hugging[1] = .defaultHigh
    }

    /// Always `nil`: Sheen reads no archives of views.
    public required init?(coder: NSCoder) { nil }

    /// The number, which is kept in the range.
    open var value: Float {
        get { max(min(chosen, maximumValue), minimumValue) }
        set { if !newValue.isNaN { chosen = max(min(newValue, maximumValue), minimumValue) } }
    }

    /// Sets the number, and tells no target.
    open func setValue(_ value: Float, animated: Bool) {
        faceDidChange(animated: animated)
        self.value = value
    }

    open override var isTracking: Bool { isEditing }
    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: faceSize(for: .unspecified).height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    // The face follows the touch.
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}

    override func makeFace() -> AnyView? {
        let binding = Binding<Float>(get: { [value] in value }) { [weak self] in
            guard let self else { return }
            value = $0
            if isContinuous || !isEditing { announceValue() }
        }
        let slider = Slider(value: binding, in: minimumValue...max(maximumValue, minimumValue)) {
            [weak self] isEditing in
            self?.isEditing = isEditing
            if !isEditing, self?.isContinuous == false { self?.announceValue() }
            self?.sendActions(for: isEditing ? .touchDown : .touchUpInside)
        }
        var look: ControlAppearance = ControlAppearance.current.untracked
        apply(to: &look)
        return AnyView(
            slider.tint(Color(minimumTrackTintColor ?? tintColor)).environment(\.ownAppearance, look).disabled(
                !isEnabled))
    }

    private func apply(to look: inout ControlAppearance) {
        look.sliderTrack = maximumTrackTintColor.color
        look.sliderThumb = thumbTintColor.color
    }

    private func restyle() {
        faceDidChange()
        publish(apply)
    }

    override func adopt(proxy: UIView) {
        super.adopt(proxy: proxy)
        minimumTrackTintColor = minimumTrackTintColor ?? (proxy as? UISlider)?.minimumTrackTintColor
        maximumTrackTintColor = maximumTrackTintColor ?? (proxy as? UISlider)?.maximumTrackTintColor
        thumbTintColor = thumbTintColor ?? (proxy as? UISlider)?.thumbTintColor
    }
}
