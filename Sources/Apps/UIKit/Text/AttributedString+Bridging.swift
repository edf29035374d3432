import QuartzCore
import SheenViews

extension NSAttributedString.Key {
    /// All that a run had in an `AttributedString`, so that the way back loses nothing.
    fileprivate static let container: Self = Self("SheenAttributeContainer")
}

extension AttributeContainer {
    /// SwiftUI's attributes for those of UIKit. A paragraph style has no counterpart.
    public init(_ dictionary: [NSAttributedString.Key: Any]) {
        func number(_ key: NSAttributedString.Key) -> CGFloat? {
            dictionary[key].flatMap { CGFloat(layerValue: LayerValue($0)) }
        }
        var run: AttributeContainer = dictionary[.container] as? AttributeContainer ?? AttributeContainer()
        if dictionary[.font] as? UIFont != run.font.map(UIFont.init) { run.font = dictionary.lettering.font }
        run.foregroundColor = dictionary.lettering.color
        run.backgroundColor = (dictionary[.backgroundColor] as? UIColor).color
        run.kern = number(.kern)
        run.baselineOffset = number(.baselineOffset)
        run.link = dictionary[.link] as? URL ?? (dictionary[.link] as? String).flatMap { URL(string: $0) }
        if let style = number(.underlineStyle) { run.underlineStyle = AttributedString.lineStyle(style) }
        if let style = number(.strikethroughStyle) { run.strikethroughStyle = AttributedString.lineStyle(style) }
        self = run
    }
}

extension [NSAttributedString.Key: Any] {
    /// UIKit's attributes for those of SwiftUI.
    public init(_ container: AttributeContainer) {
        self = [.container: container]
        self[.font] = container.font.map(UIFont.init)
        self[.foregroundColor] = container.foregroundColor.map { UIColor($0) }
        self[.backgroundColor] = container.backgroundColor.map { UIColor($0) }
        self[.kern] = container.kern
        self[.baselineOffset] = container.baselineOffset
        self[.link] = container.link
    }
}

extension AttributedString {
    /// The same text, with SwiftUI's attributes for those of UIKit.
    public init(_ source: NSAttributedString) {
        var result = AttributedString()
        source.enumerateAttributes(in: NSRange(location: 0, length: source.length)) { attributes, range, _ in
            let characters: String = source.attributedSubstring(from: range).string
            result += AttributedString(characters, attributes: AttributeContainer(attributes))
        }
        self = result
    }

    /// The same text, with SwiftUI's attributes for those of UIKit, whatever the scope.
    public init<Scope: AttributeScope>(
        _ source: NSAttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
    ) throws {
        self.init(source)
    }
}

extension AttributeScopes {
    /// UIKit's attributes, which become SwiftUI's here.
    public var uiKit: SwiftUIAttributes.Type { swiftUI }
}

extension NSAttributedString {
    /// The same text, with UIKit's attributes for those of SwiftUI.
    public convenience init(_ source: AttributedString) {
        let result = NSMutableAttributedString(string: "")
        for run in source.runs {
            result.append(
                NSAttributedString(string: String(source.characters[run.range]), attributes: Dictionary(run.attributes))
            )
        }
        self.init(attributedString: result)
    }

    /// The same text, with UIKit's attributes for those of SwiftUI, whatever the scope.
    public convenience init<Scope: AttributeScope>(
        _ source: AttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
    ) throws {
        self.init(source)
    }
}
