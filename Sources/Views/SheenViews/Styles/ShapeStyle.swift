/// What a shape or text is filled with.
@preconcurrency
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    /// The style that this one stands for in an environment.
    func resolve(in environment: EnvironmentValues) -> Resolved

    /// Sheen's hook for reducing a style to what can be drawn. Apps neither call nor implement it.
    func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle
}

extension ShapeStyle {
    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        resolve(in: environment)._resolveStyle(in: environment)
    }

    /// The style, made more transparent.
    public func opacity(_ opacity: Double) -> some ShapeStyle {
        AdjustedStyle(base: self, opacity: opacity)
    }
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never { neverBody("\(Self.self)") }
}

extension Never: ShapeStyle {}

package struct AdjustedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base
    let opacity: Double

    package func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        base._resolveStyle(in: environment).opacity(opacity)
    }
}

/// A style of a type that is known only at run time.
public struct AnyShapeStyle: ShapeStyle, CustomMatching {
    private let base: any ShapeStyle

    /// Erases the type of `style`.
    public init<Style: ShapeStyle>(_ style: Style) {
        base = style
    }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        base._resolveStyle(in: environment)
    }

    @MainActor package func matches(_ other: AnyShapeStyle) -> Bool {
        func compare<Style: ShapeStyle>(_ style: Style) -> Bool {
            (other.base as? Style).map { valuesMatch(style, $0) } ?? false
        }
        return compare(base)
    }

    /// Styles can be compared exactly only on the main thread; elsewhere their default looks are.
    static func areSame(_ a: AnyShapeStyle?, _ b: AnyShapeStyle?) -> Bool {
        guard let a, let b else { return a == nil && b == nil }
        if MainThread.isCurrent { return MainThread.assume { a.matches(b) } }
        return a._resolveStyle(in: EnvironmentValues()) == b._resolveStyle(in: EnvironmentValues())
    }
}

/// A style that is also a view fills its frame.
extension ShapeStyle where Self: View, Body == _ShapeView<Rectangle, Self, EmptyView> {
    @MainActor @preconcurrency public var body: _ShapeView<Rectangle, Self, EmptyView> { Rectangle().fill(self) }
}
