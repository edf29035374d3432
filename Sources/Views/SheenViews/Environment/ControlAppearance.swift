/// What an app has set through UIKit's `appearance()` proxies. A modifier always wins over it.
package struct ControlAppearance: Equatable {
    package struct Lettering: Equatable {
        package var font: Font?
        package var color: Color?

        package init(font: Font? = nil, color: Color? = nil) {
            (self.font, self.color) = (font, color)
        }
    }

    package struct Bar: Equatable {
        /// `nil` is the usual material.
        package var background: Color?
        /// Whether the background shows even while no content lies under it.
        package var isAlwaysFilled: Bool = false
        package var isHidden: Bool = false
        package var hasLine: Bool = true
        package var tint: Color?
        package var title: Lettering = Lettering()
        package var largeTitle: Lettering = Lettering()
        package var unselectedItem: Color?
        package var hidesBackTitle: Bool = false

        package init() {}
    }

    /// A body that reads it runs again when it changes.
    @MainActor package static let current: Cell<ControlAppearance> = Cell(ControlAppearance())

    package var navigationBar: Bar = Bar()
    package var tabBar: Bar = Bar()
    package var toolbar: Bar = Bar()
    package var barButton: Lettering = Lettering()
    package var tab: Lettering = Lettering()
    package var selectedTab: Lettering = Lettering()
    package var listBackground: Color?
    package var rowBackground: Color?
    package var rowSeparator: Color?
    package var editorBackground: Color?
    package var bounces: Bool = true
    package var switchTint: Color?
    package var sliderTrack: Color?
    package var sliderThumb: Color?
    package var minuteInterval: Int = 1
    package var segmentWell: Color?
    package var segmentThumb: Color?
    package var segment: Lettering = Lettering()
    package var selectedSegment: Lettering = Lettering()
    package var pageDot: Color?
    package var currentPageDot: Color?
}

extension EnvironmentValues {
    private enum OwnAppearanceKey: EnvironmentKey {
        static var defaultValue: ControlAppearance? { nil }
    }

    /// What has been set on the control of UIKit's that the views are the face of, in place of the proxies' values.
    package var ownAppearance: ControlAppearance? {
        get { self[OwnAppearanceKey.self] }
        set { self[OwnAppearanceKey.self] = newValue }
    }
}

extension View {
    /// Sets what `lettering` has, and leaves the rest to the environment.
    package func lettered(_ lettering: ControlAppearance.Lettering) -> some View {
        foregroundColor(lettering.color).modifyingEnvironment { if let font = lettering.font { $0.font = font } }
    }
}
