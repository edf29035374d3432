import SheenSupport

/// Records how to reverse changes, in groups that are undone and redone together.
@MainActor @preconcurrency open class UndoManager: NSObject {
    private struct Action {
        weak var target: AnyObject?
        let perform: @MainActor (AnyObject) -> Void
    }

    private struct Group {
        var name: String = ""
        var actions: [Action] = []
    }

    private var undoStack: [Group] = []
    private var redoStack: [Group] = []
    private var openGroup: Group = Group()
    private var hasEventGroup: Bool = false
    private var disabledDepth: Int = 0

    /// Whether all that is registered in one turn of the main queue forms a group.
    public var groupsByEvent: Bool = true
    /// How many groups are open.
    public private(set) var groupingLevel: Int = 0
    /// Whether an undo is running.
    public private(set) var isUndoing: Bool = false
    /// Whether a redo is running.
    public private(set) var isRedoing: Bool = false

    /// How many groups are kept; all when zero.
    public var levelsOfUndo: Int = 0 {
        didSet { dropOldest() }
    }

    /// Creates a manager with nothing to undo.
    public nonisolated override init() {}

    /// Whether there is something to undo.
    open var canUndo: Bool { !undoStack.isEmpty || !openGroup.actions.isEmpty }
    /// Whether there is something to redo.
    open var canRedo: Bool { !redoStack.isEmpty }
    /// How many closed groups can be undone.
    public var undoCount: Int { undoStack.count }
    /// How many groups can be redone.
    public var redoCount: Int { redoStack.count }
    /// Whether registering has an effect.
    public var isUndoRegistrationEnabled: Bool { disabledDepth == 0 }
    /// The name of what would be undone.
    public var undoActionName: String { openGroup.actions.isEmpty ? undoStack.last?.name ?? "" : openGroup.name }
    /// The name of what would be redone.
    public var redoActionName: String { redoStack.last?.name ?? "" }
    /// The title for an Undo menu item.
    public var undoMenuItemTitle: String { undoActionName.isEmpty ? "Undo" : "Undo \(undoActionName)" }
    /// The title for a Redo menu item.
    public var redoMenuItemTitle: String { redoActionName.isEmpty ? "Redo" : "Redo \(redoActionName)" }

    /// Records a closure that reverses a change. The target is not retained.
    public func registerUndo<Target: AnyObject>(
        withTarget target: Target, handler: @escaping @MainActor (Target) -> Void
    ) {
        guard isUndoRegistrationEnabled else { return }
        if !isUndoing, !isRedoing { redoStack = [] }
        openEventGroup()
        beginUndoGrouping()
        openGroup.actions.append(Action(target: target) { if let target = $0 as? Target { handler(target) } })
        endUndoGrouping()
    }

    /// Names the open group, or else the last.
    open func setActionName(_ actionName: String) {
        openEventGroup()
        if groupingLevel > 0 {
            openGroup.name = actionName
        } else if let last = undoStack.indices.last {
            undoStack[last].name = actionName
        }
    }

    /// Opens a group.
    open func beginUndoGrouping() {
        groupingLevel += 1
        if groupingLevel == 1 { post(.NSUndoManagerDidOpenUndoGroup) }
    }

    /// Closes the innermost group.
    open func endUndoGrouping() {
        guard groupingLevel > 0 else { return Log.warnOnce("UndoManager.endUndoGrouping: no group is open") }
        groupingLevel -= 1
        guard groupingLevel == 0 else { return }
        let group: Group = exchange(&openGroup, with: Group())
        guard !group.actions.isEmpty else { return }
        if isUndoing { redoStack.append(group) } else { undoStack.append(group) }
        dropOldest()
        post(.NSUndoManagerDidCloseUndoGroup)
    }

    /// Reverses the last group.
    open func undo() {
        guard closeForReplay(), let group = undoStack.popLast() else { return }
        post(.NSUndoManagerWillUndoChange)
        replay(group, flag: \.isUndoing)
        post(.NSUndoManagerDidUndoChange)
    }

    /// Reverses the last undo.
    open func redo() {
        guard closeForReplay(), let group = redoStack.popLast() else { return }
        post(.NSUndoManagerWillRedoChange)
        replay(group, flag: \.isRedoing)
        post(.NSUndoManagerDidRedoChange)
    }

    /// Ignores registrations until a matching ``enableUndoRegistration()``.
    open func disableUndoRegistration() { disabledDepth += 1 }

    /// Balances one ``disableUndoRegistration()``.
    open func enableUndoRegistration() { disabledDepth = max(disabledDepth - 1, 0) }

    /// Forgets everything, and enables registering.
    open func removeAllActions() { (undoStack, redoStack, openGroup, disabledDepth) = ([], [], Group(), 0) }

    /// Forgets the actions on one target.
    open func removeAllActions(withTarget target: Any) {
        func pruned(_ group: Group) -> Group {
            Group(name: group.name, actions: group.actions.filter { $0.target !== target as AnyObject })
        }
        openGroup = pruned(openGroup)
        undoStack = undoStack.map(pruned).filter { !$0.actions.isEmpty }
        redoStack = redoStack.map(pruned).filter { !$0.actions.isEmpty }
    }

    private func openEventGroup() {
        guard groupsByEvent, groupingLevel == 0 else { return }
        hasEventGroup = true
        beginUndoGrouping()
        Task { [weak self] in self?.closeEventGroup() }
    }

    private func closeEventGroup() { if exchange(&hasEventGroup, with: false) { endUndoGrouping() } }

    private func closeForReplay() -> Bool {
        closeEventGroup()
        if groupingLevel > 0 { Log.warnOnce("UndoManager: cannot undo or redo while a group is open") }
        return groupingLevel == 0
    }

    private func replay(_ group: Group, flag: ReferenceWritableKeyPath<UndoManager, Bool>) {
        self[keyPath: flag] = true
        beginUndoGrouping()
        openGroup.name = group.name
        for action in group.actions.reversed() { if let target = action.target { action.perform(target) } }
        endUndoGrouping()
        self[keyPath: flag] = false
    }

    private func dropOldest() { if levelsOfUndo > 0 { undoStack.removeFirst(max(undoStack.count - levelsOfUndo, 0)) } }

    private func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }
}

extension Notification.Name {
    /// An undo manager has opened a group.
    public static let NSUndoManagerDidOpenUndoGroup: Notification.Name = Self(
        "NSUndoManagerDidOpenUndoGroupNotification")
    /// An undo manager has closed a group.
    public static let NSUndoManagerDidCloseUndoGroup: Notification.Name = Self(
        "NSUndoManagerDidCloseUndoGroupNotification")
    /// An undo manager is about to undo.
    public static let NSUndoManagerWillUndoChange: Notification.Name = Self("NSUndoManagerWillUndoChangeNotification")
    /// An undo manager has undone.
    public static let NSUndoManagerDidUndoChange: Notification.Name = Self("NSUndoManagerDidUndoChangeNotification")
    /// An undo manager is about to redo.
    public static let NSUndoManagerWillRedoChange: Notification.Name = Self("NSUndoManagerWillRedoChangeNotification")
    /// An undo manager has redone.
    public static let NSUndoManagerDidRedoChange: Notification.Name = Self("NSUndoManagerDidRedoChangeNotification")
}
