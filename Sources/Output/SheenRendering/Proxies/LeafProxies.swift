import SheenViews

/// What a renderer can read of a `Text`.
@MainActor @preconcurrency
public struct _TextProxy {
    /// A stretch of text in one style.
    public struct Run {
        public let string: String
        public let fontSize: CGFloat
        /// From 100 to 900.
        public let fontWeight: Int
        public let isItalic: Bool
        public let isMonospaced: Bool
        /// `nil` for a gradient or shader.
        public let color: Color.Resolved?
    }

    public let runs: [Run]

    /// Reads `text` as it would be in an environment. Where that is redacted, every character is a block.
    public init(_ text: Text, in environment: EnvironmentValues = EnvironmentValues()) {
        let element = text.element(in: environment)
        runs = zip(element.text.runs, element.styles).map { run, style in
            Run(
                string: element.isRedacted ? run.string.masked() : run.string, fontSize: run.font.size,
                fontWeight: run.font.weight, isItalic: run.font.isItalic,
                isMonospaced: run.font.family == .monospaced, color: style.color.map(Color.Resolved.init))
        }
    }

    /// The characters alone.
    public var rawText: String { runs.map(\.string).joined() }
}

/// What a renderer can read of an `Image`.
public struct _ImageProxy {
    private let image: Image

    public init(_ image: Image) {
        self.image = image
    }

    /// The name of an image from a bundle.
    public var name: String? {
        if case .named(let name, _) = image.source { name } else { nil }
    }

    /// The name of a symbol.
    public var systemName: String? {
        if case .symbol(let name) = image.source { name } else { nil }
    }

    /// The file that holds the picture.
    public func url(in environment: EnvironmentValues = EnvironmentValues()) -> URL? {
        if case .file(let path) = image.asset(in: environment)?.picture.storage {
            URL(fileURLWithPath: path)
        } else {
            nil
        }
    }
}

/// What a renderer can read of a `Color`.
public struct _ColorProxy {
    private let color: Color

    public init(_ color: Color) {
        self.color = color
    }

    /// The colour's components in an environment.
    public func resolve(in environment: EnvironmentValues = EnvironmentValues()) -> Color.Resolved {
        color.resolve(in: environment)
    }
}

/// What a renderer can read of a filled or stroked shape.
@MainActor @preconcurrency
public struct _ShapeProxy {
    private let source: any ShapeSource

    /// `nil` unless the host shows a shape or a colour.
    public init?(_ host: MountedHost) {
        guard let source = host.box.anyElement as? any ShapeSource else { return nil }
        self.source = source
    }

    /// The shape's outline in a frame.
    public func path(in rect: CGRect) -> Path { source.anyShape.path(in: rect) }

    /// `nil` for a fill.
    public var stroke: StrokeStyle? {
        if case .stroke(let style) = source.mode { style } else { nil }
    }

    /// `nil` for a gradient or shader.
    public var color: Color.Resolved? { source.style.color.map(Color.Resolved.init) }
}

/// A shape's element, whatever the shape.
@MainActor
package protocol ShapeSource {
    var anyShape: any Shape { get }
    var style: ResolvedStyle { get }
    var mode: ShapeMode { get }
}

extension ShapeElement: ShapeSource {
    package var anyShape: any Shape { shape }
}

extension Color.Resolved {
    fileprivate init(_ color: RGBA) {
        self.init(red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }
}
