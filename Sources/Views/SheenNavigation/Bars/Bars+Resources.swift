// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension View {
    /// Sets the screen's title.
    @_disfavoredOverload
    public func navigationTitle(_ title: LocalizedStringResource) -> some View {
        navigationTitle(LocalizedStringKey(showing: title))
    }

    /// Sets the screen's title, and a menu that opens from it.
    @_disfavoredOverload
    public func navigationTitle(_ title: LocalizedStringResource, @ViewBuilder actions: () -> some View) -> some View {
        navigationTitle(LocalizedStringKey(showing: title), actions: actions)
    }

    /// Sets a second line for the title.
    @_disfavoredOverload
    public func navigationSubtitle(_ subtitle: LocalizedStringResource) -> some View {
        navigationSubtitle(LocalizedStringKey(showing: subtitle))
    }

    /// Sets the screen's title and its size.
    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: LocalizedStringResource, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(LocalizedStringKey(showing: title), displayMode: displayMode)
    }
}
