/// Whether something is shown.
public enum Visibility: Hashable, CaseIterable, Sendable {
    /// As the context suggests.
    case automatic
    case visible, hidden
}
