@_exported import CoreLocation
import SwiftUI

/// A button that would ask for the user's location once. Its action runs, and the location stays denied.
public struct LocationButton: View {
    /// What it says.
    public struct Title: Sendable {
        fileprivate let text: String

        public static let currentLocation: Title = Title(text: "Current Location")
        public static let sendCurrentLocation: Title = Title(text: "Send Current Location")
        public static let sendMyCurrentLocation: Title = Title(text: "Send My Current Location")
        public static let shareCurrentLocation: Title = Title(text: "Share Current Location")
        public static let shareMyCurrentLocation: Title = Title(text: "Share My Current Location")
    }

    private let title: Title?
    private let action: () -> Void

    /// With no title it shows only an arrow.
    public init(_ title: Title? = .currentLocation, action: @escaping () -> Void) {
        self.title = title
        self.action = action
    }

    public var body: some View {
        Button(title?.text ?? "", systemImage: "location.fill", action: action)
            .buttonStyle(.borderedProminent).buttonBorderShape(.roundedRectangle(radius: 0))
    }
}
