extension AttributeScopes {
    /// The attributes that `Text` shows.
    public struct SwiftUIAttributes: AttributeScope {
        /// The font.
        public let font: FontAttribute
        /// The letters' colour.
        public let foregroundColor: ForegroundColorAttribute
        /// The colour behind the letters.
        public let backgroundColor: BackgroundColorAttribute
        /// The line under the letters.
        public let underlineStyle: UnderlineStyleAttribute
        /// The line through the letters.
        public let strikethroughStyle: StrikethroughStyleAttribute
        /// The space between letters.
        public let kern: KerningAttribute
        /// The space after each letter.
        public let tracking: TrackingAttribute
        /// The height above the baseline.
        public let baselineOffset: BaselineOffsetAttribute
        /// Links, and what Markdown says.
        public let foundation: FoundationAttributes

        /// The key of `font`.
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        /// The key of `foregroundColor`.
        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        /// The key of `backgroundColor`.
        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }

        /// The key of `underlineStyle`.
        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        /// The key of `strikethroughStyle`.
        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }

        /// The key of `kern`.
        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kerning"
        }

        /// The key of `tracking`.
        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Tracking"
        }

        /// The key of `baselineOffset`.
        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }
    }

    /// The attributes that `Text` shows.
    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
    /// Lets SwiftUI's attributes be named as properties of a string.
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension AttributedString {
    func spans(inheriting outer: TextAttributes) -> [TextSpan] {
        typealias Keys = AttributeScopes.SwiftUIAttributes
        return runs.map { run in
            var own = TextAttributes()
            own.font = run[Keys.FontAttribute.self]
            own.underline = run[Keys.UnderlineStyleAttribute.self]
            own.strikethrough = run[Keys.StrikethroughStyleAttribute.self]
            own.tracking = run[Keys.TrackingAttribute.self] ?? run[Keys.KerningAttribute.self]
            own.baselineOffset = run[Keys.BaselineOffsetAttribute.self]
            var span = TextSpan(String(characters[run.range]), own.inheriting(outer))
            span.apply(run.inlinePresentationIntent ?? [], link: run.link)
            span.background = run[Keys.BackgroundColorAttribute.self]
            if let color = run[Keys.ForegroundColorAttribute.self] { span.attributes.style = AnyShapeStyle(color) }
            return span
        }
    }
}
