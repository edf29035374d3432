import SheenControls

/// Tells a picker how many wheels and rows it has.
@MainActor @preconcurrency
public protocol UIPickerViewDataSource: NSObjectProtocol {
    /// The number of wheels.
    func numberOfComponents(in pickerView: UIPickerView) -> Int

    /// The number of a wheel's rows.
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

/// Gives a picker's rows their titles, and hears of choices.
@MainActor @preconcurrency
public protocol UIPickerViewDelegate: NSObjectProtocol {
    /// A row's plain title.
    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?

    /// A styled title, which comes before the plain one.
    func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
        -> NSAttributedString?

    /// By default the wheels share the width.
    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat

    /// The user has turned a wheel.
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

extension UIPickerViewDelegate {
    public func pickerView(_: UIPickerView, titleForRow: Int, forComponent: Int) -> String? { nil }

    public func pickerView(_: UIPickerView, attributedTitleForRow: Int, forComponent: Int) -> NSAttributedString? {
        nil
    }

    public func pickerView(_: UIPickerView, widthForComponent: Int) -> CGFloat { .infinity }

    public func pickerView(_: UIPickerView, didSelectRow: Int, inComponent: Int) {}
}

/// Wheels side by side.
open class UIPickerView: UIView {
    open weak var dataSource: (any UIPickerViewDataSource)? { didSet { faceDidChange() } }
    open weak var delegate: (any UIPickerViewDelegate)? { didSet { faceDidChange() } }

    private var selectedRows: [Int: Int] = [:] { didSet { faceDidChange() } }

    /// The number of wheels.
    open var numberOfComponents: Int { max(dataSource?.numberOfComponents(in: self) ?? 0, 0) }

    /// The number of a wheel's rows.
    open func numberOfRows(inComponent component: Int) -> Int {
        max(dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0, 0)
    }

    /// The row that a wheel shows; -1 if it has none.
    open func selectedRow(inComponent component: Int) -> Int {
        min(selectedRows[component] ?? 0, numberOfRows(inComponent: component) - 1)
    }

    /// Turns a wheel, and does not tell the delegate.
    open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) {
        selectedRows[component] = max(row, 0)
    }

    /// Asks for all the rows again.
    open func reloadAllComponents() { faceDidChange() }

    /// The same.
    open func reloadComponent(_ component: Int) { faceDidChange() }

    open override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 216) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override func makeFace() -> AnyView? {
        let wheels: [AnyView] = (0..<numberOfComponents).map { AnyView(wheel($0)) }
        return AnyView(HStack(spacing: 0) { ForEach(wheels.indices, id: \.self) { wheels[$0] } })
    }

    private func wheel(_ component: Int) -> some View {
        let chosen: Int = selectedRow(inComponent: component)
        let selection = Binding<Int>(get: { chosen }) { [weak self] row in
            guard let self else { return }
            selectedRows[component] = row
            delegate?.pickerView(self, didSelectRow: row, inComponent: component)
        }
        let titles: [Text] = (0..<numberOfRows(inComponent: component)).map { row in
            delegate?.pickerView(self, attributedTitleForRow: row, forComponent: component).map { Text(styled: $0) }
                ?? Text(verbatim: delegate?.pickerView(self, titleForRow: row, forComponent: component) ?? "?")
        }
        return Picker(selection: selection) {
            ForEach(titles.indices, id: \.self) { titles[$0] }
        } label: {
        }
        .pickerStyle(.wheel).labelsHidden()
        .frame(minWidth: 0, maxWidth: delegate?.pickerView(self, widthForComponent: component) ?? .infinity)
    }
}
