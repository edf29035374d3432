import SheenCore

/// A type that offers previews, as was done before `#Preview`.
@_alwaysEmitConformanceMetadata
@MainActor @preconcurrency public protocol PreviewProvider {
    /// The type of the previews.
    associatedtype Previews: View

    /// The views to show. Each member of a `Group` or `ForEach` is a preview of its own.
    @ViewBuilder static var previews: Previews { get }
}

extension View {
    /// Sets how big this preview is.
    public func previewLayout(_ value: PreviewLayout) -> some View {
        modifier(PreviewSetter(settings: PreviewSettings(layout: value)))
    }

    /// Names this preview.
    public func previewDisplayName(_ value: String?) -> some View {
        modifier(PreviewSetter(settings: PreviewSettings(name: value)))
    }

    /// Gives this preview the size of a device.
    public func previewDevice(_ value: PreviewDevice?) -> some View {
        modifier(PreviewSetter(settings: PreviewSettings(device: value)))
    }

    /// Turns this preview's device.
    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
        modifier(PreviewSetter(settings: PreviewSettings(orientation: value)))
    }
}

/// Carries settings for ``PreviewPart`` to find.
struct PreviewSetter: ViewModifier {
    let settings: PreviewSettings

    func body(content: Content) -> some View { content }
}
