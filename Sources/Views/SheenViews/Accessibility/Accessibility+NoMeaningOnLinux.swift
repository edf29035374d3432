// What is here is about a part of iOS that a Linux desktop does not have, or does not leave to apps.

/// How a view takes touches while VoiceOver is on.
public struct AccessibilityDirectTouchOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    public static let silentOnTouch: Self = Self(rawValue: 1)
    public static let requiresActivation: Self = Self(rawValue: 2)
}

extension View {
    /// Every view gets its touches directly, since a screen reader takes none.
    public func accessibilityDirectTouch(
        _ isDirectTouchArea: Bool = true, options: AccessibilityDirectTouchOptions = []
    ) -> some View { self }

    /// The compositor inverts the whole screen, and an app cannot exempt a part.
    public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }

    /// AT-SPI knows a selection only by the views that are selected.
    public func accessibility(selectionIdentifier: AnyHashable) -> some View { self }

    /// The screen reader alone chooses its voice.
    public func speechAdjustedPitch(_ value: Double) -> some View { self }

    /// The screen reader alone decides what interrupts it.
    public func speechAnnouncementsQueued(_ value: Bool = true) -> some View { self }
}

extension Text {
    /// The screen reader alone chooses its voice.
    public func speechAdjustedPitch(_ value: Double) -> Text { self }

    /// The screen reader alone decides what interrupts it.
    public func speechAnnouncementsQueued(_ value: Bool = true) -> Text { self }
}
