@MainActor
private final class RunningTask: ReloadedState {
    var task: Task<Void, Never>? {
        didSet { oldValue?.cancel() }
    }
}

private struct TaskModifier<ID: Equatable>: ViewModifier {
    @Retained({ _ in RunningTask() }) private var running: RunningTask
    let id: ID
    let name: String?
    let priority: TaskPriority
    let action: @isolated(any) @Sendable () async -> Void

    func body(content: Content) -> some View {
        content
            .onPresenceChange { running.task = $0 ? start() : nil }
            .onChange(of: id) { if running.task != nil { running.task = start() } }
    }

    private func start() -> Task<Void, Never> { Task(name: name, priority: priority, operation: action) }
}

extension View {
    /// Starts a task when the view appears, and cancels it when the view disappears.
    public func task(
        name: String? = nil, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @isolated(any) @Sendable () async -> Void
    ) -> some View {
        modifier(TaskModifier(id: 0, name: name, priority: priority, action: action))
    }

    /// Starts a task when the view appears, and starts it afresh whenever `id` changes.
    public func task<ID: Equatable>(
        id: ID, name: String? = nil, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @isolated(any) @Sendable () async -> Void
    ) -> some View {
        modifier(TaskModifier(id: id, name: name, priority: priority, action: action))
    }
}
