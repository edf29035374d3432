import SheenViews

extension UIImage {
    /// How large a symbol is beside text.
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    /// How heavy a symbol's lines are.
    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// The size and weight of a symbol.
    public final class SymbolConfiguration: Sendable {
        private let font: FontDescription?
        private let weight: SymbolWeight
        private let scale: SymbolScale

        private init(_ font: UIFont?, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified) {
            self.font = font?.fontDescription
            self.weight = weight
            self.scale = scale
        }

        /// As beside text of a size.
        public convenience init(
            pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
        ) {
            self.init(.systemFont(ofSize: pointSize), weight: weight, scale: scale)
        }

        /// As beside text in a font.
        public convenience init(font: UIFont, scale: SymbolScale = .unspecified) { self.init(font, scale: scale) }

        /// As beside text in a role.
        public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
            self.init(.preferredFont(forTextStyle: textStyle), scale: scale)
        }

        /// Only a weight.
        public convenience init(weight: SymbolWeight) { self.init(nil, weight: weight) }

        /// Only a scale.
        public convenience init(scale: SymbolScale) { self.init(nil, scale: scale) }

        func apply(to environment: inout EnvironmentValues) {
            var description: FontDescription = font ?? environment.textAttributes.fontDescription
            if weight != .unspecified { description.weight = weight.rawValue * 100 }
            environment.font = Font(description)
            if scale.rawValue > 0 {
                environment.imageScale = scale == .small ? .small : scale == .large ? .large : .medium
            }
        }
    }

    /// What says how an image is drawn.
    public typealias Configuration = SymbolConfiguration

    /// A symbol of some size and weight.
    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
        guard let plain = UIImage(systemName: name) else { return nil }
        self.init(Image(uiImage: plain), configuration: configuration)
    }

    /// An image or a custom symbol of the app's, if there is one of that name.
    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        guard let plain = UIImage(named: name, in: bundle) else { return nil }
        self.init(Image(uiImage: plain), configuration: configuration)
    }

    /// The image with another size and weight, if it is a symbol.
    public func withConfiguration(_ configuration: Configuration) -> UIImage {
        derived { $0.symbolConfiguration = configuration }
    }

    /// The same.
    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        withConfiguration(configuration)
    }

    @MainActor func view(resizable: Bool = false) -> AnyView {
        let stretched: Image = image.resizable(
            capInsets: capInsets.edgeInsets, resizingMode: resizingMode == .tile ? .tile : .stretch)
        return AnyView(
            (resizable ? stretched : image)
                .modifyingEnvironment { [symbolConfiguration] in symbolConfiguration?.apply(to: &$0) })
    }
}
