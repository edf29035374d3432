import SheenControls

/// The state of one row, header or footer of a list.
@MainActor
final class RowModel: NodeResource {
    /// How the row is drawn, apart from its views.
    struct Look: Equatable {
        var isFirst: Bool = true
        var isLast: Bool = true
        var isHighlighted: Bool = false
        /// Whether it is a header that rows pass under.
        var isPinned: Bool = false
        var isPressed: Bool = false
        var isHovered: Bool = false
        var hasFocusRing: Bool = false
        var hasSeparatorAbove: Bool = false
        var hasSeparatorBelow: Bool = false
        var tintAbove: Color?
        var tintBelow: Color?
    }

    let parts: Cell<RowParts> = Cell(RowParts())
    /// Strong, because weak references are slow; ``release()`` breaks the cycle.
    private(set) var box: Box?
    private(set) var list: ListModel?
    private(set) var part: SectionPart?
    private(set) var options: RowOptions = RowOptions()
    private(set) var link: ListRowLink?
    private(set) var isSelected: Bool = false
    private var optionsVersion: Int = -1
    var swipe: RowSwipe?
    var look: Look = Look() {
        didSet { if look != oldValue { box?.invalidate(.display) } }
    }

    var role: SectionPart.Role { part?.role ?? .row }

    func release() {
        (box, list, swipe, options) = (nil, nil, nil, RowOptions())
    }

    /// Reads what the row's modifiers say, and returns whether its accessories have changed.
    func prepare(_ box: Box, in list: ListModel) -> Bool {
        (self.box, self.list) = (box, list)
        let (oldRole, oldInsets) = (role, options.insets)
        (part, link) = (box[trait: SectionPartKey.self], box[trait: ListRowLinkKey.self])
        if let version = box.wrapped?.layoutVersion, version != optionsVersion {
            (options, optionsVersion) = (RowOptions(of: box), version)
        }
        // The list has measured its rows by now, knowing nothing of these.
        if role != oldRole || options.insets != oldInsets { box.invalidate(.layout) }
        let tag = list.selection?.tag(of: box)
        isSelected = tag.map { list.selection?.values.contains($0) == true } ?? false
        // A link that has no tag cannot take the selection from another, but it does take its highlight.
        let isSuperseded =
            isSelected && link != nil && list.children.contains { $0[trait: ListRowLinkKey.self]?.isActive == true }
        look.isHighlighted = (isSelected && !isSuperseded) || link?.isActive == true
        guard role == .row else { return false }

        var new = RowParts(background: options.background, badge: options.badge, swipeButtons: swipe?.buttons)
        new.isBadgeProminent = options.isBadgeProminent
        new.hasChevron = link?.showsChevron == true && !list.isEditing
        if list.isEditing {
            new.hasHandle = options.move != nil && options.isMovable
            let isTicking = tag != nil && list.selection?.isMultiple == true
            new.editControl =
                isTicking ? .tick(isSelected) : options.delete != nil && options.isDeletable ? .delete : nil
        }
        guard !(new.isEmpty && parts.untracked.isEmpty), !valuesMatch(new, parts.untracked) else { return false }
        parts.set(new, in: box.graph)
        return true
    }

    func setPlace(isFirst: Bool, isLast: Bool, next: RowModel?, hasFocusRing: Bool) {
        var new = look
        (new.isFirst, new.isLast, new.hasFocusRing) = (isFirst, isLast, hasFocusRing)
        let hidden = options.hiddenSeparators
        let hiddenAtEnds = hidden.union(options.hiddenSectionSeparators)
        new.hasSeparatorAbove = isFirst && !hiddenAtEnds.contains(.top)
        new.hasSeparatorBelow =
            !(isLast ? hiddenAtEnds : hidden).contains(.bottom) && next?.options.hiddenSeparators.contains(.top) != true
            && !look.isHighlighted && next?.look.isHighlighted != true
        new.tintAbove = options.sectionSeparatorTint.top ?? options.separatorTint.top
        new.tintBelow =
            (isLast ? options.sectionSeparatorTint.bottom : next?.options.separatorTint.top)
            ?? options.separatorTint.bottom
        look = new
    }

    // MARK: Editing

    var deleter: (action: (IndexSet) -> Void, list: any LazyRows, offset: Int)? {
        options.isDeletable ? locate(options.delete) : nil
    }

    var mover: (action: (IndexSet, Int) -> Void, list: any LazyRows, offset: Int)? {
        options.isMovable ? locate(options.move) : nil
    }

    func locate<Action>(_ edit: RowOptions.Edit<Action>?) -> (action: Action, list: any LazyRows, offset: Int)? {
        guard role == .row, let edit, let (list, offset) = box?.lazyRow(below: edit.owner) else { return nil }
        return (edit.action, list, offset)
    }
}

extension Box {
    /// The state of the list row that this box is.
    var rowModel: RowModel? {
        children.count > 1 ? (children[1] as? ElementBox<RowAccessories.Anchor>)?.element.model : nil
    }
}

extension RowModel: Responder {
    /// The button or link that the whole row stands for.
    private var control: (any Responder)? {
        guard let content = box?.wrapped else { return nil }
        let isButton = link != nil || content.layers.contains { $0.controlKind == .button }
        return isButton ? content.layers.lazy.compactMap(\.responder).first { $0.focusPolicy != .never } : nil
    }

    private var isSelectable: Bool { box.flatMap { list?.selection?.tag(of: $0) } != nil }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        if case .key(let key) = event { return key.phase != .up && handle(box.directed(key)) }
        guard case .droppedFiles = event else { return false }
        return dropTarget?.handle(event, in: box) == true
    }

    func describe(_ semantics: inout Semantics, in box: Box) {
        guard let list, list.isEnabled, semantics.form == .row else { return }
        if isSelectable { semantics.states.insert(.selectable) }
        semantics.isSelected = look.isHighlighted
        if isSelectable || list.rowAction != nil {
            semantics.actions.append(SemanticAction(.activate) { list.activate(box, toggles: list.isEditing) })
        }
        semantics.actions += editingActions
    }

    func hover(at point: CGPoint?, in box: Box) {
        look.isHovered = point != nil && list?.isEnabled == true && (link != nil || isSelectable)
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard let list, list.isEnabled, role == .row, event.button == .primary else { return [] }
        let point = box.point(fromWindow: event.position)
        if let swipe, swipe.isOpen {
            return box.accessory(.swipeButtons)?.frame.contains(point) == true ? [] : [RowSwipe.recognizer(for: self)]
        }
        let trailingGap = box.runsRightToLeft ? point.x : box.frame.width - point.x
        let isOnHandle = parts.untracked.hasHandle && trailingGap < RowMove.handleWidth
        if isOnHandle { return [RowMove.Lift(row: box, in: list, delay: 0)] }
        var recognizers = pressRecognizers(for: event, in: box)
        if !list.isEditing, HorizontalEdge.allCases.contains(where: { swipeButtons(at: $0) != nil }) {
            recognizers.append(RowSwipe.recognizer(for: self))
        }
        if mover != nil { recognizers.append(RowMove.Lift(row: box, in: list, delay: 0.45)) }
        return recognizers
    }

    private func pressRecognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard let list else { return [] }
        let isTicking = list.isEditing && list.selection?.isMultiple == true
        let toggles = isTicking || event.modifiers.holdsCommandKey
        let select = {
            list.select(box, modifiers: event.modifiers, toggles: toggles)
            if !toggles, !event.modifiers.contains(.shift) { list.rowAction?(box) }
        }
        let highlight: (Bool) -> Void = { [weak self] in self?.look.isPressed = $0 }
        if isTicking, isSelectable { return [RowTap(precedence: .high, setPressed: highlight, action: select)] }
        guard let control else {
            let takesTaps: Bool = isSelectable || list.rowAction != nil
            return takesTaps ? [RowTap(precedence: .normal, setPressed: highlight, action: select)] : []
        }
        let isOnContent = box.wrapped?.hitTest(box.point(fromWindow: event.position)) != nil
        let watcher = RowTap(precedence: .simultaneous, setPressed: highlight, action: link == nil ? {} : select)
        return [watcher] + (isOnContent ? [] : control.recognizers(for: event, in: box))
    }
}

/// A press that ends when the pointer wanders, so that it needs no other gesture to win against it.
@MainActor
private final class RowTap: Recognizer {
    let precedence: GesturePrecedence
    private let setPressed: (Bool) -> Void
    private let action: () -> Void
    private var start: CGPoint?

    init(precedence: GesturePrecedence, setPressed: @escaping (Bool) -> Void, action: @escaping () -> Void) {
        self.precedence = precedence
        self.setPressed = setPressed
        self.action = action
    }

    func receive(_ event: PointerEvent, in arena: GestureArena) {
        let origin = start ?? event.position
        start = origin
        let isNear = event.position.distance(to: origin) < GestureArena.slop
        setPressed(isNear && event.phase != .up)
        if !isNear { arena.withdraw(self) } else if event.phase == .up { arena.claim(self) }
    }

    func win() {
        action()
    }

    func lose() {
        setPressed(false)
    }
}
