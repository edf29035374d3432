/// A modifier that becomes another, which it chooses from the environment.
@MainActor @preconcurrency
public protocol EnvironmentalModifier: ViewModifier {
    associatedtype ResolvedModifier: ViewModifier

    /// The modifier to apply in an environment.
    func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
    public func body(content: Content) -> some View { content.modifier(Resolving(base: self)) }
}

private struct Resolving<Base: EnvironmentalModifier>: ViewModifier {
    @Environment(\.self) private var environment: EnvironmentValues
    let base: Base

    func body(content: Content) -> some View { content.modifier(base.resolve(in: environment)) }
}
