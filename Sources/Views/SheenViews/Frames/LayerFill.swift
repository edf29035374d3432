/// A style as a background or an overlay. It follows a `containerShape`, and is otherwise a plain rectangle.
struct LayerFill<Style: ShapeStyle>: View {
    @Environment(\.containerShape) private var container: (any Shape)?
    let style: Style

    var body: some View {
        if let container { fill(container) } else { Rectangle().fill(style) }
    }

    private func fill(_ shape: some Shape) -> AnyView { AnyView(shape.fill(style)) }
}

extension EnvironmentValues {
    private enum ContainerShapeKey: EnvironmentKey {
        static var defaultValue: (any Shape)? { nil }
    }

    /// The shape that follows the nearest container, if there is one.
    package var containerShape: (any Shape)? {
        get { self[ContainerShapeKey.self] }
        set { self[ContainerShapeKey.self] = newValue }
    }
}
