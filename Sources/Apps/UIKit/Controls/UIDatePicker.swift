import SheenControls

/// A control that chooses a date or a time.
open class UIDatePicker: UIControl {
    /// What is chosen.
    public enum Mode: Int, Sendable {
        case time, date, dateAndTime

        fileprivate var components: DatePickerComponents {
            self == .time ? .hourAndMinute : self == .date ? .date : [.date, .hourAndMinute]
        }
    }

    // The date, its limits, and how it is shown.
    open var date: Date = Date() { didSet { faceDidChange() } }
    open var minimumDate: Date? { didSet { faceDidChange() } }
    open var maximumDate: Date? { didSet { faceDidChange() } }
    open var datePickerMode: Mode = .dateAndTime { didSet { restyle() } }
    open var preferredDatePickerStyle: UIDatePickerStyle = .automatic { didSet { restyle() } }
    open var locale: Locale? { didSet { restyle() } }
    open var timeZone: TimeZone? { didSet { restyle() } }

    /// The step of the minutes' wheel. One that does not divide an hour, or is over 30, is refused.
    open var minuteInterval: Int = 1 {
        didSet {
            if !(1...30).contains(minuteInterval) || !60.isMultiple(of: minuteInterval) { minuteInterval = oldValue }
            faceDidChange()
            publish { $0.minuteInterval = minuteInterval }
        }
    }

    /// Sets the date, and tells no target.
    open func setDate(_ date: Date, animated: Bool) {
        faceDidChange(animated: animated)
        self.date = date
    }

    open override var intrinsicContentSize: CGSize { faceSize(for: .unspecified) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override func makeFace() -> AnyView? {
        let binding = Binding<Date>(get: { [date] in date }) { [weak self] in
            self?.date = $0
            self?.announceValue()
        }
        let (first, last) = (minimumDate ?? .distantPast, maximumDate ?? .distantFuture)
        // Limits in the wrong order are both ignored.
        let range: ClosedRange<Date> = first <= last ? first...last : .distantPast ... .distantFuture
        let picker = DatePicker(selection: binding, in: range, displayedComponents: datePickerMode.components) {}
            .labelsHidden().disabled(!isEnabled)
            .modifyingEnvironment { [locale, timeZone, minuteInterval] in
                $0.ownAppearance = ControlAppearance.current.untracked
                $0.ownAppearance?.minuteInterval = minuteInterval
                $0.locale = locale ?? $0.locale
                $0.timeZone = timeZone ?? $0.timeZone
            }
        return switch preferredDatePickerStyle {
        case .automatic, .compact: AnyView(picker.datePickerStyle(.compact))
        case .wheels: AnyView(picker.datePickerStyle(.wheel))
        case .inline: AnyView(picker.datePickerStyle(.graphical))
        }
    }

    override func adopt(proxy: UIView) {
        super.adopt(proxy: proxy)
        if minuteInterval == 1, let proxy = proxy as? UIDatePicker { minuteInterval = proxy.minuteInterval }
    }

    private func restyle() {
        faceDidChange()
        invalidateIntrinsicContentSize()
    }
}

/// The looks of a date picker.
public enum UIDatePickerStyle: Int, Sendable {
    case automatic, wheels, compact, inline
}
