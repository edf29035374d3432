/// Names the settings of a navigation bar.
public struct NavigationBarItem: Sendable {
    /// How a title is shown.
    public enum TitleDisplayMode: Hashable, Sendable {
        /// As on the screen beneath, and large on the root.
        case automatic
        case inline, large
    }
}

/// How a title is shown.
public struct ToolbarTitleDisplayMode: Sendable {
    fileprivate let mode: NavigationBarItem.TitleDisplayMode

    public static var automatic: Self { Self(mode: .automatic) }
    public static var large: Self { Self(mode: .large) }
    public static var inlineLarge: Self { large }
    public static var inline: Self { Self(mode: .inline) }
}

extension View {
    /// Sets the screen's title.
    public func navigationTitle(_ title: Text) -> some View { setting(Chrome.self) { $0.title = title } }

    /// Sets the screen's title.
    public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

    /// Sets the screen's title.
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    /// Sets the screen's title, and a menu that opens from it.
    public func navigationTitle(_ title: Text, @ViewBuilder actions: () -> some View) -> some View {
        navigationTitle(title).toolbarTitleMenu(content: actions)
    }

    /// Sets the screen's title, and a menu that opens from it.
    public func navigationTitle(_ titleKey: LocalizedStringKey, @ViewBuilder actions: () -> some View) -> some View {
        navigationTitle(Text(titleKey), actions: actions)
    }

    /// Sets the screen's title, and a menu that opens from it.
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol, @ViewBuilder actions: () -> some View) -> some View {
        navigationTitle(Text(title), actions: actions)
    }

    /// Sets the screen's title, which can be edited in the bar.
    public func navigationTitle(_ title: Binding<String>) -> some View {
        navigationTitle(title.wrappedValue).navigationBarTitleDisplayMode(.inline).toolbar {
            ToolbarItem(placement: .principal) {
                TextField("Title", text: title).textFieldStyle(.plain).font(.headline).multilineTextAlignment(.center)
            }
        }
    }

    /// Sets a second line for the title.
    public func navigationSubtitle(_ subtitle: Text) -> some View { setting(Chrome.self) { $0.subtitle = subtitle } }

    /// Sets a second line for the title.
    public func navigationSubtitle(_ subtitleKey: LocalizedStringKey) -> some View {
        navigationSubtitle(Text(subtitleKey))
    }

    /// Sets a second line for the title.
    @_disfavoredOverload
    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

    /// Sets the screen's title and its size.
    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
    }

    /// Sets the screen's title and its size.
    public func navigationBarTitle(
        _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(titleKey), displayMode: displayMode)
    }

    /// Sets the screen's title and its size.
    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    /// Sets the size of the screen's title.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
        setting(Chrome.self) { if displayMode != .automatic { $0.hasLargeTitle = displayMode == .large } }
    }

    /// Sets the size of the screen's title.
    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        navigationBarTitleDisplayMode(mode.mode)
    }

    /// Hides the back button, which also turns off Escape and the edge swipe.
    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
        setting(Chrome.self) { $0.hidesBackButton = hidesBackButton }
    }

    /// Hides the navigation bar.
    public func navigationBarHidden(_ hidden: Bool) -> some View {
        toolbar(hidden ? .hidden : .visible, for: .navigationBar)
    }

    /// Puts views at both ends of the navigation bar.
    public func navigationBarItems<Leading: View, Trailing: View>(leading: Leading, trailing: Trailing) -> some View {
        toolbar {
            ToolbarItem(placement: .topBarLeading) { leading }
            ToolbarItem(placement: .topBarTrailing) { trailing }
        }
    }

    /// Puts a view at the start of the navigation bar.
    public func navigationBarItems<Leading: View>(leading: Leading) -> some View {
        navigationBarItems(leading: leading, trailing: EmptyView())
    }

    /// Puts a view at the end of the navigation bar.
    public func navigationBarItems<Trailing: View>(trailing: Trailing) -> some View {
        navigationBarItems(leading: EmptyView(), trailing: trailing)
    }
}
