import CoreGraphics
import SheenCore
import SheenSupport

/// A `#Preview`, or one view of a `PreviewProvider`, that is linked into the running program.
@MainActor package struct LinkedPreview {
    /// The given name; otherwise the file's, or the provider's. Names may repeat.
    package let name: String
    /// As `#fileID` gives it. A provider does not know its file.
    package let file: String?
    package let line: Int?
    package let makeView: @MainActor () -> AnyView
    private let settings: PreviewSettings

    /// Every `#Preview` by file and line, and then every provider's views by its name.
    ///
    /// This reads each provider's `previews`, but runs no `#Preview`'s body.
    package static func all() -> [LinkedPreview] { previews(of: registries) + providers.flatMap { $0.previews() } }

    /// What each `#Preview` has expanded to.
    package static var registries: [any _PreviewRegistry.Type] {
        ConformingTypes.all(toProtocolNamed: "_PreviewRegistry", as: (any _PreviewRegistry.Type).self)
    }

    package static var providers: [(name: String, previews: () -> [LinkedPreview])] {
        let providers = ConformingTypes.all(toProtocolNamed: "PreviewProvider").compactMap {
            $0 as? any PreviewProvider.Type
        }
        return providers.sorted { "\($0)" < "\($1)" }.map { provider in ("\(provider)", { previews(of: provider) }) }
    }

    package static func previews(of registries: [any _PreviewRegistry.Type]) -> [LinkedPreview] {
        registries.sorted { ($0.fileID, $0.line) < ($1.fileID, $1.line) }.map(preview)
    }

    package var layout: PreviewLayout { settings.layout ?? .device }

    /// The size to offer the view, given the screen of a preview that names no device.
    ///
    /// Under `.sizeThatFits` the picture is then cropped to the size that the view takes.
    package func proposedSize(screen: CGSize) -> CGSize {
        if case .fixed(let width, let height) = layout { return CGSize(width: width, height: height) }
        let size: CGSize = settings.device?.screenSize ?? screen
        guard let orientation = settings.orientation else { return size }
        let isLandscape: Bool = orientation == .landscapeLeft || orientation == .landscapeRight
        return size.turned(toLandscape: isLandscape)
    }

    /// The device whose safe area the preview has. One with a size of its own has none.
    package func device(otherwise standard: Device?) -> Device? {
        guard layout == .device else { return nil }
        return settings.device.map { Device.resembling($0.rawValue) } ?? standard
    }

    private static func preview(of registry: any _PreviewRegistry.Type) -> LinkedPreview {
        let preview: Preview = registry.preview
        let fileName: String = URL(fileURLWithPath: registry.fileID).deletingPathExtension().lastPathComponent
        return LinkedPreview(
            name: preview.settings.name ?? fileName, file: registry.fileID, line: registry.line,
            makeView: { AnyView(preview.body()) }, settings: preview.settings)
    }

    private static func previews<Provider: PreviewProvider>(of _: Provider.Type) -> [LinkedPreview] {
        PreviewPart.parts(of: Provider.previews).map { part in
            LinkedPreview(
                name: part.settings.name ?? "\(Provider.self)", file: nil, line: nil, makeView: { AnyView(part.view) },
                settings: part.settings)
        }
    }
}
