import CoreGraphics
import SheenCore

/// What a `#Preview` declares.
@MainActor @preconcurrency public struct Preview {
    /// Marks the traits that suit views.
    public enum ViewTraits {}

    let settings: PreviewSettings
    package let body: @MainActor () -> any View

    /// Creates a preview of a view.
    public init(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) {
        (settings, self.body) = (PreviewSettings(name: name), body)
    }

    /// Creates a preview with traits. Where they disagree, the first wins.
    public init(
        _ name: String? = nil, traits: PreviewTrait<ViewTraits>, _ additionalTraits: PreviewTrait<ViewTraits>...,
        @ViewBuilder body: @escaping @MainActor () -> any View
    ) {
        let all: PreviewTrait<ViewTraits> = PreviewTrait(combining: [traits] + additionalTraits)
        settings = PreviewSettings(name: name).filled(from: all.settings)
        self.body = { all.wrappers.reversed().reduce(AnyView(body())) { $1($0) } }
    }
}

// Expansions use underscored names, which an app's own `Preview` type cannot hide.

/// The name that `#Preview` uses for ``Preview``.
public typealias _Preview = Preview

/// The name that `#Preview` uses for `View`.
public typealias _PreviewContent = View

/// What `#Preview` expands to. Nothing refers to such a type, so the optimiser must be told to keep it.
@_alwaysEmitConformanceMetadata
public protocol _PreviewRegistry {
    /// The module and file of the declaration.
    static var fileID: String { get }
    /// Its line.
    static var line: Int { get }
    /// What it declares.
    @MainActor static var preview: Preview { get }
}

/// A setting for a `#Preview`.
public struct PreviewTrait<T>: Sendable {
    let settings: PreviewSettings
    /// What modifiers put around the view, outermost first.
    var wrappers: [@MainActor (AnyView) -> AnyView] = []
}

extension PreviewTrait {
    /// Several traits as one. Where they disagree, the first wins.
    public init(_ traits: PreviewTrait<T>...) {
        self.init(combining: traits)
    }

    fileprivate init(combining traits: [PreviewTrait<T>]) {
        settings = traits.reduce(PreviewSettings()) { $0.filled(from: $1.settings) }
        wrappers = traits.flatMap(\.wrappers)
    }
}

extension PreviewTrait where T == Preview.ViewTraits {
    /// The size of the device.
    public static var defaultLayout: Self { Self(settings: PreviewSettings(layout: .device)) }
    /// The view's own size.
    public static var sizeThatFitsLayout: Self { Self(settings: PreviewSettings(layout: .sizeThatFits)) }
    /// The device held upright.
    public static var portrait: Self { Self(settings: PreviewSettings(orientation: .portrait)) }
    /// The device held upside down.
    public static var portraitUpsideDown: Self { Self(settings: PreviewSettings(orientation: .portraitUpsideDown)) }
    /// The device turned to the left.
    public static var landscapeLeft: Self { Self(settings: PreviewSettings(orientation: .landscapeLeft)) }
    /// The device turned to the right.
    public static var landscapeRight: Self { Self(settings: PreviewSettings(orientation: .landscapeRight)) }

    /// A fixed size.
    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
        Self(settings: PreviewSettings(layout: .fixed(width: width, height: height)))
    }
}
