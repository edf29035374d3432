import SheenViews

/// The state of one field. It connects the editing model to the app's value, to layout and to the clock.
@MainActor
final class FieldEditor: ReloadedState {
    private static let blinkInterval: Double = 0.5
    /// After this many blinks with no input the caret stays lit, so that an idle window draws nothing.
    private static let blinkLimit: Int = 7

    let graph: Graph
    weak var box: Box?
    private(set) var model: EditingModel = EditingModel(allowsLineBreaks: false)
    private(set) var content: FieldContent = FieldContent(.constant(""))
    private(set) var appearance: FieldAppearance = FieldAppearance(kind: .line, prompt: nil, in: EnvironmentValues())
    private(set) var environment: EnvironmentValues = EnvironmentValues()
    private(set) var isFocused: Bool = false
    private(set) var showsRing: Bool = false
    private(set) var isCaretLit: Bool = false
    /// The x that a run of moves up and down tries to stay at.
    var column: CGFloat?
    var viewport: FieldViewport = FieldViewport()
    /// The body reads this, and so follows the model.
    private let changes: Signal = Signal()
    private var blink: FrameClock.Alarm?
    private var lastEditTime: Double?
    /// The app's value, as text, when it was last seen.
    private var knownValue: String?
    /// The app's selection when it was last seen or told.
    private var knownSelection: TextSelection?
    private var lastLayout: FieldLayout?

    init(graph: Graph) {
        self.graph = graph
    }

    /// Takes the field's description from its body.
    func update(_ content: FieldContent, appearance: FieldAppearance, environment: EnvironmentValues) {
        changes.read()
        (self.content, self.appearance, self.environment) = (content, appearance, environment)
        let value = content.read(environment)
        if model.allowsLineBreaks != (appearance.kind != .line) {
            model = EditingModel(value, allowsLineBreaks: appearance.kind != .line)
        }
        // A change in the frame of an edit is the app's answer to it, such as a filter.
        let answersEdit = lastEditTime == graph.clock.time
        let keepsDraft = content.isFormatted && isFocused && (answersEdit || value == knownValue)
        if value != model.text, !keepsDraft {
            model.adopt(value, keepsHistory: answersEdit)
            viewport.followsCaret = true
        }
        knownValue = value
        followSelection()
        if isFocused, !environment.isEnabled { graph.performLater { [graph] in graph.focus.focus(nil) } }
    }

    /// Makes the body that calls it run again after each edit.
    func follow() { changes.read() }

    // MARK: Changing

    /// Changes the model, and writes a new text to the app's value.
    func edit(_ change: (inout EditingModel) -> Void) {
        let old = model.text
        change(&model)
        (column, viewport.followsCaret) = (nil, true)
        if model.text != old {
            lastEditTime = graph.clock.time
            content.write(model.text, environment)
            // No body may see the new text with indices into the old.
            reportSelection()
        }
        restartBlinking()
        changes.send()
    }

    /// Whichever of the app and the user has last changed the selection leads.
    private func followSelection() {
        guard let binding = content.selection else { return }
        if let wanted = binding.wrappedValue, wanted != knownSelection {
            model.select(wanted)
            viewport.followsCaret = true
        }
        knownSelection = binding.wrappedValue
        if isFocused || knownSelection != nil { graph.performLater { [weak self] in self?.reportSelection() } }
    }

    private func reportSelection() {
        guard let binding = content.selection, binding.wrappedValue == knownSelection,
            model.textSelection != knownSelection
        else { return }
        knownSelection = model.textSelection
        binding.wrappedValue = knownSelection
    }

    func setFocused(_ isFocused: Bool, byKeyboard: Bool) {
        guard isFocused != self.isFocused else { return }
        self.isFocused = isFocused
        showsRing = isFocused && (byKeyboard || appearance.hasBorder)
        let selectsAll = isFocused && byKeyboard && appearance.kind == .line
        edit { if selectsAll { $0.selectAll() } else { $0.move(to: $0.selection.head, extending: false) } }
        if !isFocused, appearance.kind == .line { viewport = FieldViewport() }
        // The focus also moves in the middle of an update, where the app must not change its state.
        if let report = content.onEditingChanged { graph.performLater { report(isFocused) } }
    }

    /// Tidies a formatted value and tells the app. Returns whether the app was listening.
    func submit() -> Bool {
        (knownValue, lastEditTime) = (nil, nil)
        changes.send()
        let actions = (content.onCommit.map { [$0] } ?? []) + environment.submitActions
        // A phone puts its keyboard away. An action may still move the focus on, or back.
        if appearance.kind == .line, environment.windowShape?.device.value != nil { graph.focus.focus(nil) }
        for action in actions { action() }
        return !actions.isEmpty
    }

    func restartBlinking(isWindowActive: Bool = true) {
        blink?.cancel()
        light(isFocused && isWindowActive)
        if isCaretLit, model.selection.isEmpty { scheduleBlink(remaining: Self.blinkLimit * 2) }
    }

    private func scheduleBlink(remaining: Int) {
        guard remaining > 0 else { return }
        blink = graph.clock.after(Self.blinkInterval) { [weak self] in
            guard let self else { return }
            light(!isCaretLit)
            scheduleBlink(remaining: remaining - 1)
        }
    }

    private func light(_ isLit: Bool) {
        isCaretLit = isLit
        box?.invalidate(.display)
    }

    // MARK: Layout

    var shown: ShownText { ShownText(model, isSecure: content.isSecure) }

    /// Where the text goes, in the box's space.
    var textFrame: CGRect {
        let (size, insets) = (box?.frame.size ?? .zero, appearance.insets)
        return CGRect(
            x: insets.width, y: insets.height, width: max(size.width - 2 * insets.width, 0),
            height: max(size.height - 2 * insets.height, 0))
    }

    var layout: FieldLayout? { layout(of: shown.string, width: textFrame.width) }

    /// A single line scrolls while it is edited, and otherwise ends in an ellipsis.
    func layout(of string: String, width: CGFloat) -> FieldLayout? {
        guard let shaper = graph.services.textShaper else { return nil }
        let format = FieldLayout.Format(
            style: appearance.style, width: width, wraps: appearance.kind != .line || !isFocused,
            isMirrored: appearance.isMirrored)
        if lastLayout?.format == format {
            lastLayout?.update(to: string, shaper: shaper)
        } else {
            lastLayout = FieldLayout(string, format: format, shaper: shaper)
        }
        return lastLayout
    }

    /// The origin of the scrolled text in the box's space.
    func origin(of layout: FieldLayout) -> CGPoint {
        let frame = textFrame
        let offset = viewport.settle(
            content: layout.size, in: frame.size, caret: isFocused ? layout.caretRect(at: shown.selection.head) : nil)
        let centring = appearance.kind == .line ? (frame.height - layout.size.height) / 2 : -offset.y
        return CGPoint(x: frame.minX - offset.x, y: frame.minY + centring)
    }
}
