/// Marks a foreground style as a control's own choice, which any that the app sets overrides.
private struct DefaultInk: ShapeStyle {
    let style: AnyShapeStyle

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle { style }
}

private enum DefaultInkKey: EnvironmentKey {
    static var defaultValue: [AnyShapeStyle]? { nil }
}

extension View {
    /// Sets the foreground style beneath those that the app has set, in place of an outer control's.
    package func defaultForeground(_ style: some ShapeStyle) -> some View {
        let ink = [AnyShapeStyle(DefaultInk(style: AnyShapeStyle(style)))]
        return modifyingEnvironment { environment in
            var styles = environment.foregroundStyles
            if let outer = styles.first, valuesMatch(outer, environment[DefaultInkKey.self]) { styles.removeFirst() }
            environment.foregroundStyles = [ink] + styles
            environment[DefaultInkKey.self] = ink
        }
    }

    /// Sets the tint, unless it is `nil`.
    func overridingTint(_ tint: Color?) -> some View {
        modifyingEnvironment { if let tint { $0.tint = AnyShapeStyle(tint) } }
    }

    /// Sets the font, unless the app has set one.
    func defaultFont(_ font: Font?) -> some View {
        modifyingEnvironment { if let font, $0.font == nil { $0.font = font } }
    }
}
